import { detailOf } from '../detail.js';
import type { Effect, Report } from '../messages.js';
import type { Play } from '../play/play.js';
import { merge, NO_PROGRESS, type Progress } from '../progress/progress.js';
import type { State } from '../state.js';

/** A state in the middle of a step, with the effects that it has asked for so far. */
export interface Draft extends State {
  readonly effects: readonly Effect[];
}

export const withEffect = (draft: Draft, effect: Effect): Draft => ({ ...draft, effects: [...draft.effects, effect] });

/** Tells the interface. */
export const report = (draft: Draft, news: Report): Draft => withEffect(draft, { type: 'report', report: news });

/** Tells the host. */
export const fire = (draft: Draft, name: string, play: Play, more?: object): Draft =>
  withEffect(draft, { type: 'event', name, detail: { ...detailOf(draft, play), ...more } });

/** Adds to progress, and stores that. */
export const record = (draft: Draft, change: Progress): Draft =>
  change === NO_PROGRESS
    ? draft
    : withEffect({ ...draft, progress: merge(draft.progress, change) }, { type: 'save', change });

/** Changes the player's game, and leaves on show whatever is. */
export const withPlay = (draft: Draft, play: Play): Draft => ({
  ...draft,
  table: 'play' in draft.table ? { ...draft.table, play } : { kind: 'playing', play },
});

// What the player's own import would do, in numbers.

import { liveGames } from './copies.js';
import { isUnfinished } from './games.js';
import { merge, type Progress } from './progress.js';
import { ofRestoring } from './removal.js';
import { countsOf } from './statistics.js';

/** Under all rules together. */
export type Tally = Readonly<Record<'played' | 'won', number>>;

/** Where a reset in the text meets results here, or one here meets results in the text. */
export type ImportChoice = 'keep-own' | 'remove-own' | 'keep-all';

export interface ImportResult {
  /** What to merge in. There is none while the player has yet to say whether to remove anything. */
  readonly change?: Progress;
  /** `count` is of the unfinished games that are new, or have gone further. */
  readonly added?: Tally & { readonly count: number };
  readonly question?: Tally & { readonly about: 'removing' | 'restoring'; readonly progress: Progress };
}

function gain(before: Progress, after: Progress): Tally {
  const sum = ({ histories }: Progress, name: keyof Tally): number =>
    [...histories.values()].reduce((total, history) => total + countsOf(history)[name], 0);
  const gainIn = (name: keyof Tally): number => Math.max(0, sum(after, name) - sum(before, name));
  return { played: gainIn('played'), won: gainIn('won') };
}

function unfinishedGained(before: Progress, after: Progress): number {
  const known = new Map(liveGames(before).map(({ id, record }) => [id, record]));
  return liveGames(after).filter((game) => isUnfinished(game) && known.get(game.id) !== game.record).length;
}

export function planImport(ours: Progress, theirs: Progress, choice?: ImportChoice): ImportResult {
  const merged = merge(ours, theirs);
  const keepingOwn = merge(theirs, ofRestoring(merged, ours));
  const atRisk = gain(merged, merge(ours, keepingOwn));
  if (!choice && atRisk.played + atRisk.won) return { question: { ...atRisk, about: 'removing', progress: theirs } };

  const restoring = ofRestoring(merged, theirs);
  const change = choice === 'keep-own' ? keepingOwn : choice === 'keep-all' ? merge(keepingOwn, restoring) : theirs;
  const after = merge(ours, change);
  const restorable = gain(after, merge(after, restoring));
  // What the player has agreed to remove must not hide what has been added.
  const tally = gain(ours, choice === 'remove-own' ? merge(ours, keepingOwn) : after);
  return {
    change,
    added: { ...tally, count: unfinishedGained(ours, after) },
    question: restorable.played + restorable.won ? { ...restorable, about: 'restoring', progress: theirs } : undefined,
  };
}

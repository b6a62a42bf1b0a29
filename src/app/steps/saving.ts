// The game on the table is saved in one change with its result, what it shows of its cards, and the page's bookmark.

import { makeRulesCode } from '../../engine/rules-code.js';
import { isSameRules } from '../../engine/rules.js';
import { todaysSpec } from '../deals/deal-spec.js';
import { toSaved, type Play } from '../play/play.js';
import { gamesOn } from '../progress/games.js';
import { merge, mergeAll, NO_PROGRESS, ofGames, type Progress } from '../progress/progress.js';
import { nextSaveTime, ofKnowledge } from '../progress/recording.js';
import { keyOfCopy, latestAncestors, lineageOf } from '../progress/saved-game.js';
import { pageName } from '../setup.js';
import { isClockRunning, playOf } from '../state.js';
import { record, withPlay, type Draft } from './draft.js';

/** Makes a game the one that a reload opens. */
export function ofBookmark(
  { setup, progress, takenUp, openedLink, moment, pageId }: Draft,
  { id, spec }: Play,
): Progress {
  const page = pageName(setup);
  const old = progress.bookmarks.get(page);
  const { day } = takenUp;
  const link = openedLink ?? old?.link;
  if (old?.game === id && old.day === day && old.link === link && old.at >= takenUp.at) return NO_PROGRESS;
  const at = Math.max(moment.epoch, takenUp.at, (old?.at ?? 0) + 1);
  const bookmark = { game: id, rules: makeRulesCode(spec.rules), at, day, by: pageId, link };
  return { ...NO_PROGRESS, bookmarks: new Map([[page, bookmark]]) };
}

/** No page writes over another's copy, so two that part can both be kept. */
function takeOver(play: Play, writer: string): Play {
  const ancestors = play.writer ? latestAncestors(lineageOf(play)) : play.ancestors;
  return { ...play, writer, ancestors, steps: play.steps + 1, isWriter: true };
}

function write(draft: Draft, play: Play, more: Progress): Draft {
  const { progress, moment } = draft;
  const own = play.isWriter ? play : takeOver(play, moment.random.slice(0, 5));
  const saved = { ...own, savedAt: nextSaveTime(progress, moment.epoch) };
  return record(withPlay(draft, saved), mergeAll([ofGames([toSaved(saved)]), ofKnowledge(progress, play), more]));
}

export const save = (draft: Draft, play: Play, more = NO_PROGRESS): Draft =>
  write(draft, play, merge(more, ofBookmark(draft, play)));

/** A visitor who has done nothing leaves no trace. */
export function saveIfWanted(draft: Draft, play: Play, more = NO_PROGRESS): Draft {
  const { progress, setup, today } = draft;
  const own = todaysSpec(setup, today);
  const isWanted =
    play.started ||
    play.assisted ||
    play.spec.source === 'typed' ||
    !isSameRules(play.spec.rules, setup.rules) ||
    progress.bookmarks.has(pageName(setup)) ||
    (own && gamesOn(progress, own).length > 0);
  return isWanted ? save(draft, play, more) : withPlay(draft, play);
}

/** For a change that is no move, which must neither bring back a deleted game nor undo what another tab has done. */
export const amend = (draft: Draft, play: Play, more = NO_PROGRESS): Draft =>
  draft.progress.games.get(keyOfCopy(play))?.savedAt === play.savedAt
    ? write(draft, play, more)
    : record(withPlay(draft, play), more);

export function saveClock(draft: Draft): Draft {
  const play = playOf(draft);
  return play && isClockRunning(draft) ? amend(draft, play) : draft;
}

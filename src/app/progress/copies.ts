// Tabs and devices each keep their own copy of a game. This makes one game of them, and loses no line of play.

import { rewind } from '../../engine/game.js';
import { placesOf } from '../../engine/moves.js';
import { toRecord } from '../../engine/record.js';
import { filterMap, groupBy, mapBy, sortBy } from '../json.js';
import { memoize } from '../memoize.js';
import { historyOf, isPresent, type Progress } from './progress.js';
import { keyOfResult } from './result.js';
import {
  keyOfCopy,
  latestAncestors,
  lineageOf,
  MOST_DETOURS,
  MOST_EARLIER_TRIES,
  MOST_SENT,
  parseLine,
  replayGame,
  type SavedGame,
  type SavedLine,
} from './saved-game.js';
import { hasCountedWin } from './statistics.js';

/** The key of a won game's result. Practice has none, but a reset names it all the same. */
export const keyOfWin = ({ id, wonAt }: SavedGame): string => keyOfResult({ id, at: wonAt, outcome: 'won' });

/** Whether it was removed, or is a win that a reset took, or is a copy of a game that was won elsewhere. */
export function isObsolete(progress: Progress, copy: SavedGame): boolean {
  if (copy.wonAt) return !isPresent(historyOf(progress, copy.spec.rules), keyOfWin(copy));
  return copy.steps <= (progress.removed.get(keyOfCopy(copy)) ?? -1) || hasCountedWin(progress, copy);
}

const hasGrownFrom = (later: SavedGame, { id, writer, steps }: SavedGame): boolean =>
  later.id === id && later.ancestors[writer] >= steps;

/** Without the copies from which any of these has grown. */
export function withoutAncestorsOf({ games }: Progress, progress: Progress): Progress {
  const later = [...games.values()];
  return { ...progress, games: filterMap(progress.games, (copy) => !later.some((each) => hasGrownFrom(each, copy))) };
}

/** Each game's copies that no other has grown from, by its id. */
export const latestCopies = memoize((progress: Progress): Map<string, SavedGame[]> => {
  const wanted = [...progress.games.values()].filter((copy) => !isObsolete(progress, copy));
  const games = groupBy(wanted, ({ id }) => id);
  for (const [id, copies] of games) {
    const latest = copies.filter((copy) => !copies.some((other) => hasGrownFrom(other, copy)));
    if (latest.length) games.set(id, latest);
  }
  return games;
});

/** The first win leads, or else the copy with the most cards cleared. */
function precedenceOf(copy: SavedGame): (number | string)[] {
  const cleared = replayGame(copy)?.game.moves.flatMap(placesOf).length ?? -1;
  return [copy.wonAt || Infinity, -cleared, -copy.steps, -copy.savedAt, copy.writer];
}

/** Whether all the moves of a copy are among the leader's. */
function isOnLineOf(leader: SavedGame, copy: SavedGame): boolean {
  const [own, other] = [replayGame(leader)?.furthest, replayGame(copy)?.furthest];
  return !own || !other || toRecord(rewind(own, other.moveCount)) === copy.record;
}

/** One copy leads, and the lines of those that have parted from it become earlier tries. */
function combine(copies: SavedGame[]): SavedGame {
  if (copies.length === 1) return copies[0];
  const all = sortBy(copies, precedenceOf);
  const [leader, ...others] = all;
  const sent = [...new Set(all.flatMap((copy) => copy.sent))].slice(0, MOST_SENT);
  const ancestors = latestAncestors([...Object.entries(leader.ancestors), ...others.flatMap(lineageOf)]);
  const shared = { sent, ancestors, challenge: all.find(({ challenge }) => challenge)?.challenge };
  if (leader.wonAt) return { ...leader, ...shared };
  const parted = others.filter((copy) => !isOnLineOf(leader, copy)).map((copy) => parseLine({ ...copy }));
  const lines = mapBy<SavedLine>([...parted, ...all.flatMap(({ earlier }) => earlier)], ({ record }) => record);
  return {
    ...leader,
    ...shared,
    earlier: [...lines.values()].slice(0, MOST_EARLIER_TRIES),
    detours: [...new Set(all.flatMap(({ detours }) => detours))].slice(0, MOST_DETOURS),
    retried: all.some(({ retried }) => retried),
    peeked: all.some(({ peeked }) => peeked),
  };
}

/** The games that are still wanted, the last played first. */
export const liveGames = memoize((progress: Progress): SavedGame[] =>
  sortBy([...latestCopies(progress).values()].map(combine), ({ playedAt, id }) => [-playedAt, id]),
);

export const findGame = (progress: Progress, id: string | undefined): SavedGame | undefined =>
  liveGames(progress).find((game) => game.id === id && replayGame(game));

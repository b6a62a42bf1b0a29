// Forgetting is kept out of `merge`, whose laws it would break. It looks at no clock, so every device forgets alike.

import { filterMap, mapBy, sortBy } from '../json.js';
import { latestCopies, liveGames } from './copies.js';
import { isUnfinished, unratedEnding } from './games.js';
import { ofGames, type History, type Progress } from './progress.js';
import { keyOfResult } from './result.js';
import type { SavedGame } from './saved-game.js';
import { endingOf, resultsByGame } from './statistics.js';

/** How many of each are kept. The oldest go first. */
const LIMITS = {
  unfinished: 500,
  givenUp: 200,
  won: 36,
  dayWins: 20,
  shared: 100,
  unrated: 100,
  notBegun: 36,
  known: 1000,
  helped: 500,
  bookmarks: 200,
};

const keepLatest = <Value>(
  map: ReadonlyMap<string, Value>,
  most: number,
  orderOf: (value: Value) => number,
): Map<string, Value> => new Map(sortBy(map, ([key, value]) => [-orderOf(value), key]).slice(0, most));

/** Drops what a reset has removed. A game that has ended was begun, so that need not be said twice. */
function pruneHistory(history: History): History {
  const kept = [...resultsByGame(history).values()].flatMap((results) =>
    results.filter(({ outcome, inTotals }) => outcome !== 'begun' || inTotals || !endingOf(results)),
  );
  return kept.length === history.results.size ? history : { ...history, results: mapBy(kept, keyOfResult) };
}

function gamesToKeep(progress: Progress): SavedGame[] {
  const games = sortBy(liveGames(progress), ({ savedAt }) => [-savedAt]);
  const [unfinished, won] = [games.filter(isUnfinished), games.filter(({ wonAt }) => wonAt)];
  const days = won.filter(({ spec }) => spec.date);
  const isUnrated = (game: SavedGame): unknown =>
    unratedEnding(progress, game) ?? progress.ownWins.get(game.id) === false;
  return [
    ...unfinished.filter(({ givenUp }) => !givenUp).slice(0, LIMITS.unfinished),
    ...unfinished.filter(({ givenUp }) => givenUp).slice(0, LIMITS.givenUp),
    ...won.slice(0, LIMITS.won),
    // Today's win outlasts any amount of other play, and a shared one waits for a friend's answer.
    ...sortBy(days, ({ late }) => [+late]).slice(0, LIMITS.dayWins),
    ...won.filter(({ sent }) => sent.length).slice(0, LIMITS.shared),
    ...won.filter(isUnrated).slice(0, LIMITS.unrated),
    ...games.filter(({ started }) => !started).slice(0, LIMITS.notBegun),
  ];
}

export function prune(progress: Progress): Progress {
  const { histories, removed, knowledge, bookmarks, ownWins } = progress;
  const ids = new Set(gamesToKeep(progress).map(({ id }) => id));
  const helped = filterMap(knowledge, ({ isHelped }) => isHelped);
  return {
    histories: new Map([...histories].map(([code, history]) => [code, pruneHistory(history)])),
    games: ofGames([...ids].flatMap((id) => latestCopies(progress).get(id) ?? [])).games,
    removed,
    knowledge: new Map([
      ...keepLatest(knowledge, LIMITS.known, ({ order }) => order),
      ...keepLatest(helped, LIMITS.helped, ({ order }) => order),
    ]),
    bookmarks: keepLatest(bookmarks, LIMITS.bookmarks, ({ at }) => at),
    ownWins: filterMap(ownWins, (_, id) => ids.has(id)),
  };
}

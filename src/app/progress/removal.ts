// A removal names what it removes, so it reaches every copy of that and nothing else. Each of these gives a change to
// merge in.

import { makeRulesCode } from '../../engine/rules-code.js';
import type { Rules } from '../../engine/rules.js';
import { keyOfWin, liveGames } from './copies.js';
import {
  generationOf,
  isPresent,
  liveResults,
  liveTotals,
  mergeAll,
  NO_HISTORY,
  NO_PROGRESS,
  type Progress,
} from './progress.js';
import { keyOfResult, resultIdOf } from './result.js';
import { keyOfCopy, lineageOf, type SavedGame } from './saved-game.js';
import { keyOfTotals } from './totals.js';

const winsUnder = (progress: Progress, code: string): SavedGame[] =>
  liveGames(progress).filter(({ wonAt, spec }) => wonAt && makeRulesCode(spec.rules) === code);

/** All that a reset of these rules would take. */
function keysUnder(progress: Progress, code: string): string[] {
  const history = progress.histories.get(code) ?? NO_HISTORY;
  return [
    // Another device may still hold the beginning of a game whose ending has taken its place here.
    ...liveResults(history).flatMap((result) => [keyOfResult(result), resultIdOf(result.id)]),
    ...liveTotals(history).map(keyOfTotals),
    ...winsUnder(progress, code).map(keyOfWin),
  ];
}

/** Makes the keys present or removed, where they are not already. */
function ofPresence({ histories }: Progress, code: string, keys: string[], isWanted: boolean): Progress {
  const history = histories.get(code) ?? NO_HISTORY;
  const wrong = keys.filter((key) => isPresent(history, key) !== isWanted);
  const generations = new Map(wrong.map((key) => [key, generationOf(history, key) + 1]));
  return wrong.length ? { ...NO_PROGRESS, histories: new Map([[code, { ...NO_HISTORY, generations }]]) } : NO_PROGRESS;
}

/** Removes a game's unfinished copies, as far as this one holds them. */
export const ofRemoval = (game: SavedGame): Progress => ({
  ...NO_PROGRESS,
  removed: new Map(lineageOf(game).map(([writer, steps]) => [keyOfCopy({ id: game.id, writer }), steps])),
});

export function ofReset(progress: Progress, rules: Rules): Progress {
  const code = makeRulesCode(rules);
  // Otherwise a win that has gone would come back from another device as an unfinished game.
  return mergeAll([
    ofPresence(progress, code, keysUnder(progress, code), false),
    ...winsUnder(progress, code).map(ofRemoval),
  ]);
}

/** Brings back into `progress` whatever `source` holds that a reset has removed. */
export const ofRestoring = (progress: Progress, source: Progress): Progress =>
  mergeAll([...source.histories.keys()].map((code) => ofPresence(progress, code, keysUnder(source, code), true)));

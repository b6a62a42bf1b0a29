// From format 2, of version 0.3, to format 3. There a reset or a removal was a time. Each is applied here, once, to the
// data that came with it.

import { makeRulesCode } from '../../../engine/rules-code.js';
import { asCount, asStored, asTime, groupBy, hash, mapBy, sortBy, type Stored } from '../../json.js';
import { keyOfWin } from '../copies.js';
import { parseMap, parseProgress } from '../format.js';
import { NO_KNOWLEDGE } from '../knowledge.js';
import { merge, mergeAll, NO_PROGRESS, ofGames, type History, type Progress } from '../progress.js';
import { ofKnowledge } from '../recording.js';
import { keyOfResult, resultIdOf } from '../result.js';
import { replayGame, type SavedGame } from '../saved-game.js';
import { puzzleOf } from '../statistics.js';
import { keyOfTotals } from '../totals.js';

/** The names of the deals that had help, the earliest first. */
export const ofOlderHelp = (names: readonly string[]): Progress => ({
  ...NO_PROGRESS,
  knowledge: new Map(names.map((name, order) => [name, { ...NO_KNOWLEDGE, order, isHelped: true }])),
});

const latestOf = (times: unknown[]): number =>
  Math.max(-1, ...times.map((time) => (asCount(time) === null ? -1 : asTime(time))));

function upgradeHistory({ results, totals }: History, games: SavedGame[], resetAt: number): History {
  const byId = mapBy(games, ({ id }) => resultIdOf(id));
  // Only a win said which day or level its game was on.
  const named = [...results.values()].map((result) => {
    const game = result.outcome !== 'won' && byId.get(result.id);
    return game ? { ...result, ...puzzleOf(game.spec), late: game.late } : result;
  });
  const reset = [
    ...named.filter(({ at }) => at <= resetAt).map(keyOfResult),
    ...[...totals.values()].filter(({ at }) => at <= resetAt).map(keyOfTotals),
    ...games.filter(({ wonAt }) => wonAt && wonAt <= resetAt).map(keyOfWin),
  ];
  return { results: mapBy(named, keyOfResult), totals, generations: new Map(reset.map((key) => [key, 2])) };
}

function withKnowledgeOf(progress: Progress, saved: SavedGame): Progress {
  const replay = replayGame(saved);
  return replay ? merge(progress, ofKnowledge(progress, { ...saved, ...replay })) : progress;
}

/** `parts` are in format 2. `older` is what versions 0.1 and 0.2 left beside them, which their resets also reach. */
export function upgrade(parts: readonly Stored[], older = NO_PROGRESS): Progress {
  const helped = parts.flatMap(({ assisted }) => [...parseMap(assisted, asTime)]);
  const { histories, games, ...rest } = mergeAll([
    ...parts.map((part) => parseProgress({ ...part, removed: undefined })),
    ofOlderHelp(sortBy(helped, ([name, time]) => [time, name]).map(([name]) => name)),
    older,
  ]);
  const removedAt = (id: string): number => latestOf(parts.map(({ removed }) => asStored(removed)[id]));
  const resetAt = (code: string): number =>
    latestOf(parts.map((part) => asStored(asStored(part.histories)[code]).resetAt));

  // Nothing says which of two such copies grew from the other, so each is taken for its own.
  const copies = [...games.values()].map((game) => ({ ...game, writer: hash(game.record, game.moves).slice(0, 5) }));
  const byRules = groupBy(copies, ({ spec }) => makeRulesCode(spec.rules));
  const upgraded = [...histories].map(([code, history]): [string, History] => [
    code,
    upgradeHistory(history, byRules.get(code) ?? [], resetAt(code)),
  ]);
  const kept = copies.filter(({ id, wonAt, playedAt }) => wonAt || playedAt > removedAt(id));
  const progress = { ...rest, histories: new Map(upgraded), games: ofGames(kept).games };
  return sortBy(kept, ({ playedAt, id }) => [playedAt, id]).reduce(withKnowledgeOf, progress);
}

// All that one player keeps under one `storage-key`, as a value that never changes. A move, another tab, a file and a host's
// server each give another such value, and `merge` is the only way in for all of them.

import { makeRulesCode } from '../../engine/rules-code.js';
import type { Rules } from '../../engine/rules.js';
import { compareInTurn, filterMap, mapBy, toJson } from '../json.js';
import { memoize } from '../memoize.js';
import { mergeKnowledge, type Knowledge } from './knowledge.js';
import { keyOfResult, packResult, type Result } from './result.js';
import { keyOfCopy, packGame, type SavedGame } from './saved-game.js';
import { keyOfTotals, type Totals } from './totals.js';

/** What has been earned under one set of rules. */
export interface History {
  readonly results: ReadonlyMap<string, Result>;
  /** By device. */
  readonly totals: ReadonlyMap<string, Totals>;
  /**
   * By the key of a result or of totals. Odd is present and even is removed, and an absent one is 1. A reset adds one
   * to what it sees, and so does bringing that back.
   */
  readonly generations: ReadonlyMap<string, number>;
}

/** What the player last took up on one page. */
export interface Bookmark {
  readonly game: string;
  readonly rules: string;
  /** When they took it up, and the page's date then. */
  readonly at: number;
  readonly day: string;
  /** The `pageId` of the tab. */
  readonly by: string;
  /** The mark of the last link that was opened. A reload finds it in the address still, and must not open it again. */
  readonly link?: string;
}

export interface Progress {
  /** By the rules' code. */
  readonly histories: ReadonlyMap<string, History>;
  /** By `keyOfCopy`. */
  readonly games: ReadonlyMap<string, SavedGame>;
  /** The steps up to which a copy has been removed, by its key. One that is played on elsewhere comes back. */
  readonly removed: ReadonlyMap<string, number>;
  /** By `nameOfCards`. */
  readonly knowledge: ReadonlyMap<string, Knowledge>;
  /** By `pageName`. These stay on their device. */
  readonly bookmarks: ReadonlyMap<string, Bookmark>;
  /** The games won on this device, by id, and whether a host has been told their stars. These stay on it too. */
  readonly ownWins: ReadonlyMap<string, boolean>;
}

const NONE = new Map<string, never>();

export const NO_HISTORY: History = { results: NONE, totals: NONE, generations: NONE };

export const NO_PROGRESS: Progress = {
  histories: NONE,
  games: NONE,
  removed: NONE,
  knowledge: NONE,
  bookmarks: NONE,
  ownWins: NONE,
};

type Merge<Value> = (ours: Value, theirs: Value) => Value;

function mergeMaps<Value>(mergeValues: Merge<Value>): Merge<ReadonlyMap<string, Value>> {
  return (ours, theirs) => {
    let merged: Map<string, Value> | undefined;
    for (const [key, value] of theirs) {
      const known = ours.get(key);
      const kept = known === undefined ? value : mergeValues(known, value);
      if (kept !== known) (merged ??= new Map(ours)).set(key, kept);
    }
    return merged ?? ours;
  };
}

function mergeFields<Value extends object>(merges: { [Name in keyof Value]: Merge<Value[Name]> }): Merge<Value> {
  const names = Object.keys(merges) as (keyof Value)[];
  return (ours, theirs) => {
    const merged = { ...ours };
    for (const name of names) merged[name] = merges[name](ours[name], theirs[name]);
    return names.every((name) => merged[name] === ours[name]) ? ours : merged;
  };
}

/** Keeps the value of higher rank. Text settles a tie, so that every device settles it alike. */
function keepHigher<Value>(rankOf: (value: Value) => number[], textOf: (value: Value) => string): Merge<Value> {
  return (ours, theirs) => {
    if (ours === theirs) return ours;
    const order = compareInTurn(rankOf(ours), rankOf(theirs)) || compareInTurn([textOf(ours)], [textOf(theirs)]);
    return order < 0 ? theirs : ours;
  };
}

/** Commutative, associative and idempotent. Where `theirs` adds nothing, it gives `ours` itself. */
export const merge = mergeFields<Progress>({
  histories: mergeMaps(
    mergeFields<History>({
      results: mergeMaps(keepHigher(() => [], packResult)),
      totals: mergeMaps(keepHigher<Totals>(({ counted, at }) => [counted, -at], toJson)),
      generations: mergeMaps(Math.max),
    }),
  ),
  games: mergeMaps(
    keepHigher(
      ({ steps, savedAt }) => [steps, savedAt],
      (game) => toJson(packGame(game)),
    ),
  ),
  removed: mergeMaps(Math.max),
  knowledge: mergeMaps(mergeKnowledge),
  bookmarks: mergeMaps(keepHigher<Bookmark>(({ at }) => [at], toJson)),
  ownWins: mergeMaps((ours, theirs) => ours || theirs),
});

export const mergeAll = (parts: readonly Progress[]): Progress => parts.reduce(merge, NO_PROGRESS);

/** Without what stays on its device. */
export const portable = (progress: Progress): Progress => ({
  ...progress,
  games: filterMap(progress.games, ({ started }) => started),
  bookmarks: NONE,
  ownWins: NONE,
});

const changedIn = <Value>(now: ReadonlyMap<string, Value>, before: ReadonlyMap<string, Value>): Map<string, Value> =>
  filterMap(now, (value, key) => value !== before.get(key));

/** What merges have added to `before`, less what stays on its device. */
export function addedSince(before: Progress, progress: Progress): Progress {
  const histories = [...changedIn(progress.histories, before.histories)].map(([code, history]): [string, History] => {
    const { results, totals, generations } = before.histories.get(code) ?? NO_HISTORY;
    return [
      code,
      {
        results: changedIn(history.results, results),
        totals: changedIn(history.totals, totals),
        generations: changedIn(history.generations, generations),
      },
    ];
  });
  return portable({
    ...NO_PROGRESS,
    histories: new Map(histories),
    games: changedIn(progress.games, before.games),
    removed: changedIn(progress.removed, before.removed),
    knowledge: changedIn(progress.knowledge, before.knowledge),
  });
}

export const generationOf = ({ generations }: History, key: string): number => generations.get(key) ?? 1;

export const isPresent = (history: History, key: string): boolean => generationOf(history, key) % 2 === 1;

/** Those that no reset has removed. */
export const liveResults = memoize((history: History): Result[] => [
  ...(history.generations.size
    ? filterMap(history.results, (_, key) => isPresent(history, key))
    : history.results
  ).values(),
]);

export const liveTotals = (history: History): Totals[] =>
  [...history.totals.values()].filter((totals) => isPresent(history, keyOfTotals(totals)));

const codeOf = memoize(makeRulesCode);

export const historyOf = ({ histories }: Progress, rules: Rules): History => histories.get(codeOf(rules)) ?? NO_HISTORY;

export const ofHistory = (rules: Rules, history: Partial<History>): Progress => ({
  ...NO_PROGRESS,
  histories: new Map([[makeRulesCode(rules), { ...NO_HISTORY, ...history }]]),
});

export const ofResults = (rules: Rules, results: readonly Result[]): Progress =>
  ofHistory(rules, { results: mapBy(results, keyOfResult) });

export const ofGames = (games: readonly SavedGame[]): Progress => ({
  ...NO_PROGRESS,
  games: mapBy(games, keyOfCopy),
});

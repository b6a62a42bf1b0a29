// Progress as JSON, for storage and exports alike. Reading leaves out whatever is damaged, and keeps the rest.

import { parseRulesCode } from '../../engine/rules-code.js';
import { asCount, asList, asStored, asText, asTime, filterMap, mapBy, sortBy, type Stored } from '../json.js';
import { memoize } from '../memoize.js';
import { packKnowledge, parseKnowledge } from './knowledge.js';
import { ofGames, type Bookmark, type History, type Progress } from './progress.js';
import { keyOfResult, packResult, parseResult } from './result.js';
import { keyOfCopy, packGame, parseGame } from './saved-game.js';
import { parseTotals } from './totals.js';

export const FORMAT = 3;

const packMap = (map: ReadonlyMap<string, unknown>): Stored | undefined =>
  map.size ? Object.fromEntries(map) : undefined;

const packHistory = ({ results, totals, generations }: History): Stored => ({
  results: [...results.values()].map(packResult).sort().join(';'),
  totals: totals.size ? sortBy(totals.values(), ({ device }) => [device]) : undefined,
  generations: packMap(generations),
});

export const packProgress = ({ histories, games, removed, knowledge, bookmarks, ownWins }: Progress): Stored => ({
  histories: Object.fromEntries([...histories].map(([code, history]) => [code, packHistory(history)])),
  games: sortBy(games.values(), (game) => [keyOfCopy(game)]).map(packGame),
  removed: packMap(removed),
  knowledge: [...knowledge]
    .map(([name, known]) => `${name}:${packKnowledge(known)}`)
    .sort()
    .join(';'),
  bookmarks: packMap(bookmarks),
  ownWins: packMap(ownWins),
});

export const parseMap = <Value>(stored: unknown, parseValue: (value: unknown) => Value): Map<string, Value> =>
  new Map(Object.entries(asStored(stored)).map(([key, value]) => [key, parseValue(value)]));

export const rowsOf = (text: unknown): string[] => asText(text)?.split(';').filter(Boolean) ?? [];

function parseHistory(value: unknown): History {
  const { results, totals, generations } = asStored(value);
  // Version 0.3 kept every state of a device's totals, and the last of them holds the others.
  const states = sortBy(asList(totals).map(asStored).map(parseTotals), ({ counted }) => [counted]);
  let parsed: History['results'] | undefined;
  return {
    // A page seldom needs those of more than one set of rules.
    get results() {
      return (parsed ??= mapBy(
        rowsOf(results)
          .map(parseResult)
          .filter((result) => !!result),
        keyOfResult,
      ));
    },
    totals: mapBy(states, ({ device }) => device),
    generations: parseMap(generations, (generation) => asCount(generation) ?? 1),
  };
}

function parseBookmark(value: unknown): Bookmark {
  const stored = asStored(value);
  const [game = '', rules = '', day = '', by = '', link] = ['game', 'rules', 'day', 'by', 'link'].map((name) =>
    asText(stored[name]),
  );
  return { game, rules, at: asTime(stored.at), day, by, link };
}

export const parseProgress = memoize((stored: Stored): Progress => ({
  histories: filterMap(parseMap(stored.histories, parseHistory), (_, code) => parseRulesCode(code)),
  games: ofGames(asList(stored.games).flatMap((game) => parseGame(asStored(game)) ?? [])).games,
  removed: parseMap(stored.removed, (steps) => asCount(steps) ?? 0),
  knowledge: new Map(
    rowsOf(stored.knowledge)
      .map((row) => row.split(':'))
      .map(([name, known = '']) => [name, parseKnowledge(known)]),
  ),
  bookmarks: parseMap(stored.bookmarks, parseBookmark),
  ownWins: parseMap(stored.ownWins, Boolean),
}));

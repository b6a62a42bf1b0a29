// What versions 0.1 and 0.2 wrote, in storage or in an export, as progress for `upgrade`. The same data always converts
// alike, so merging it again adds nothing.

import { isDate } from '../../../engine/dates.js';
import { openRecord } from '../../../engine/record.js';
import { isSameRules, type Rules } from '../../../engine/rules.js';
import { DIFFICULTIES } from '../../../solver/choose.js';
import { DAY_MILLISECONDS, dayOfDate, MINUTE_MILLISECONDS } from '../../daily/calendar.js';
import { seriesOf } from '../../daily/series.js';
import { isPlayersOwn, pageSpec, specFor } from '../../deals/deal-spec.js';
import { asCount, asList, asStored, asText, asTime, mapBy, type Stored } from '../../json.js';
import { mergeAll, NO_PROGRESS, ofGames, ofHistory, ofResults, type Progress } from '../progress.js';
import { asStars, makeResult, type Result } from '../result.js';
import { packSpec, parseGame, replayLine, type SavedGame } from '../saved-game.js';
import { parseTotals, type Totals } from '../totals.js';
import type { OldSpec } from './keys.js';
import { ofOlderHelp } from './upgrade.js';

export interface OldSave {
  readonly game: SavedGame;
  readonly isPractice: boolean;
}

export interface OldStatistics {
  readonly rules: Rules;
  readonly totals: readonly Totals[];
  /** Each date's row: moves, seconds, assisted, late, stars, and the minutes from two days before the date. */
  readonly days: Stored;
}

/** What a save says of its own deal. One of version 0.1 says enough only for a game that the player chose. */
export function specOfSave({ source, record, ticket }: Stored): OldSpec | undefined {
  const { seed, date, practice, winnable, difficulty } = asStored(ticket);
  try {
    const { start } = openRecord(record as string);
    if (isPlayersOwn(source)) return specFor(source, start);
    const asked = {
      rules: start.options,
      storageKey: '',
      deal: source === 'deal' ? start.deal : undefined,
      daily: isDate(date),
      seed: asText(seed),
      winnable: !!winnable,
      difficulty: DIFFICULTIES.find((level) => level === difficulty),
    };
    const spec = pageSpec(asked, date as string);
    return spec && { ...asked, ...spec, practice: !!practice };
  } catch {
    return undefined;
  }
}

export function convertSave(stored: Stored, old: OldSpec | undefined, maxMoves?: number): OldSave | undefined {
  if (!old || old.source !== stored.source) return undefined;
  const { rules, date = '' } = old;
  const spec = isPlayersOwn(old.source) ? old : (pageSpec({ ...old, storageKey: '', daily: !!date }, date) ?? old);
  const game = parseGame({ ...stored, ...packSpec(spec), earlier: stored.shelved && [stored.shelved] });
  const replay = game && replayLine(game, rules, maxMoves);
  if (!replay) return undefined;
  // Version 0.1 kept no times.
  const wonAt = replay.game.status === 'won' ? game.playedAt || asTime(Date.parse(date)) || 1 : 0;
  const steps = asCount(stored.steps) ?? replay.furthest.moveCount;
  return { game: { ...game, wonAt, steps, retried: game.attempt > 1 }, isPractice: !!old.practice };
}

/** Version 0.1 did not note when a streak changed, so `now` stands in. */
export const convertTotals = (stored: Stored, device: string, now: number): Totals =>
  parseTotals({ ...stored, device, at: stored.streakAt || (stored.won ? now : 0) });

function convertDay(date: string, row: unknown): Result {
  const [moves, seconds, assisted, late, stars, minutes] = asList(row).map(asCount);
  const day = dayOfDate(date);
  const at = asTime((day - 2) * DAY_MILLISECONDS + (minutes ?? 0) * MINUTE_MILLISECONDS);
  const figures = { moves: moves ?? null, seconds: seconds ?? null, stars: asStars(stars) };
  const flags = { inTotals: true, assisted: !!assisted, late: !!late };
  return makeResult({ id: date.replaceAll('-', ''), at, outcome: 'won', day, ...figures, ...flags });
}

/** Notes that the totals have counted the game, so that going on with it does not count it again. */
function resultsOfSave({ game, isPractice }: OldSave, days: Stored): Result[] {
  const { id, spec, started, playedAt, wonAt, moves, milliseconds, assisted, late } = game;
  if (!started || isPractice) return [];
  const counted = makeResult({ id, at: wonAt || playedAt, outcome: wonAt ? 'won' : 'begun', inTotals: true });
  if (!wonAt || !spec.date) return [counted];
  // Version 0.2 left a day's save behind when it reset the day.
  if (playedAt && !days[spec.date]) return [];
  // Only the save says in which series the day was won.
  const day = { ...convertDay(spec.date, days[spec.date]), series: seriesOf(spec) };
  if (day.moves === moves) return [day, { ...day, id: counted.id }];
  return [
    { ...day, id: counted.id, at: wonAt, moves, seconds: Math.floor(milliseconds / 1000), assisted, late, stars: null },
  ];
}

export function convert(
  statistics: readonly OldStatistics[],
  saves: readonly OldSave[],
  assisted: readonly string[],
): Progress {
  const ofStatistics = statistics.flatMap(({ rules, totals, days }) => {
    const results = Object.keys(days).flatMap((date) => (isDate(date) ? convertDay(date, days[date]) : []));
    return totals.length + results.length
      ? [ofHistory(rules, { totals: mapBy(totals, ({ device }) => device) }), ofResults(rules, results)]
      : [];
  });
  const ofSaves = saves.flatMap((save) => {
    const { rules } = save.game.spec;
    const results = resultsOfSave(save, statistics.find((each) => isSameRules(each.rules, rules))?.days ?? {});
    return [ofGames([save.game]), results.length ? ofResults(rules, results) : NO_PROGRESS];
  });
  return mergeAll([...ofSaves, ...ofStatistics, ofOlderHelp(assisted)]);
}

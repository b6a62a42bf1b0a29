import type { Rules } from '../../engine/rules.js';
import { DIFFICULTIES } from '../../solver/choose.js';
import { difficultyOn } from '../../solver/weekly.js';
import { dateOfDay, dayOfDate } from '../daily/calendar.js';
import { seriesOf } from '../daily/series.js';
import { compareInTurn } from '../json.js';
import { memoize } from '../memoize.js';
import { seriesUnder, type Setup } from '../setup.js';
import { historyOf, liveResults, type History, type Progress } from './progress.js';
import type { Result } from './result.js';

export interface Day {
  /** The first win of the day's deal. Its figures are `null` where version 0.1 kept only the date. */
  readonly win: Result;
  /** The days in a row that end with this one. It is 0 where every game on it was begun late. */
  readonly run: number;
}

/** By the day, counted from 1970. */
export type Days = ReadonlyMap<number, Day>;

const DAYS_IN_WEEK = 7;

/** Whether a result is of the page's own deal for its day. A page with no daily deal takes those of every series. */
function belongsTo({ daily, seed, difficulty: option }: Setup): (result: Result, day: number) => boolean {
  const byDifficulty = new Map(
    [undefined, ...DIFFICULTIES].map((difficulty) => [difficulty, seriesOf({ seed, difficulty })]),
  );
  const byWeekday = [...Array(DAYS_IN_WEEK).keys()].map((day) =>
    byDifficulty.get(difficultyOn(option, dateOfDay(day))),
  );
  return ({ series }, day) => !daily || !series || series === byWeekday.at(day % DAYS_IN_WEEK);
}

const precedenceOf = ({ moves, at, stars, id }: Result): (number | string)[] => [
  +(moves === null),
  at,
  -(stars ?? 0),
  id,
];

function findDays(history: History, setup: Setup): Days {
  const wins = new Map<number, Result>();
  const onTime = new Set<number>();
  const isOwn = belongsTo(setup);
  for (const result of liveResults(history)) {
    const { day, late, outcome } = result;
    if (day === null || !isOwn(result, day)) continue;
    if (!late) onTime.add(day);
    const other = wins.get(day);
    const isFirst = !other || compareInTurn(precedenceOf(result), precedenceOf(other)) < 0;
    if (outcome === 'won' && isFirst) wins.set(day, result);
  }
  const days = new Map<number, Day>();
  for (const day of [...wins.keys()].sort((one, other) => one - other)) {
    days.set(day, { win: wins.get(day) as Result, run: onTime.has(day) ? (days.get(day - 1)?.run ?? 0) + 1 : 0 });
  }
  return days;
}

const daysOfHistory = memoize((history: History) => memoize((setup: Setup) => findDays(history, setup)));

/** The days that have been won in a page's series. */
export function daysOf(progress: Progress, setup: Setup, rules: Rules = setup.rules): Days {
  const history = historyOf(progress, rules);
  return history.results.size ? daysOfHistory(history)(setup) : new Map();
}

/** Those of the series that the page offers under these rules. */
export const daysUnder = (progress: Progress, setup: Setup, rules: Rules): Days =>
  daysOf(progress, seriesUnder(setup, rules) ?? setup, rules);

export const winOn = (days: Days, date: string | undefined): Result | undefined =>
  date ? days.get(dayOfDate(date))?.win : undefined;

/** How many days in a row the daily deal has been won, up to today or yesterday. */
export const daysInARow = (days: Days, today: string): number =>
  days.get(dayOfDate(today))?.run || (days.get(dayOfDate(today) - 1)?.run ?? 0);

export const longestRun = (days: Days): number => [...days.values()].reduce((most, { run }) => Math.max(most, run), 0);

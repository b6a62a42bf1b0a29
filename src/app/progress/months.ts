import { addDays, addMonths, dateOfDay, dayOfDate, monthOf } from '../daily/calendar.js';
import type { Setup } from '../setup.js';
import type { Days } from './days.js';

export interface MonthCount {
  readonly won: number;
  /** The month's deals, those still to come among them. A series may have begun in mid-month. */
  readonly total: number;
}

export function countMonth(days: Days, { firstDate = '' }: Setup, month: string): MonthCount {
  const [, first] = [`${month}-01`, firstDate].sort();
  const [from, to] = [first, addDays(addMonths(`${month}-01`, 1), -1)].map(dayOfDate);
  return { won: [...days.keys()].filter((day) => day >= from && day <= to).length, total: Math.max(0, to - from + 1) };
}

export const isFull = ({ won, total }: MonthCount): boolean => total > 0 && won === total;

/** The months in which every deal has been won, on its day or later. */
export const trophiesIn = (days: Days, series: Setup): string[] =>
  [...new Set([...days.keys()].map((day) => monthOf(dateOfDay(day))))].filter((month) =>
    isFull(countMonth(days, series, month)),
  );

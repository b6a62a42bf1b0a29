// A page's run of daily deals: which day it is there, what a day's number is, and how far back the days go.

import { hash } from '../json.js';
import type { Moment } from '../platform.js';
import type { Demand, Setup } from '../setup.js';
import { addMonths, dayOfDate, MINUTE_MILLISECONDS } from './calendar.js';

/** No day is longer, even where the clocks go back. */
const LONGEST_DAY_MINUTES = 27 * 60;

/** Tells apart the deals that one date can have under one set of rules. Results are stored with it. */
export const seriesOf = ({ seed, difficulty }: Demand & { seed?: string }): string =>
  hash(seed, difficulty).slice(0, 4);

export const todayOf = ({ epoch, dateAt }: Moment, { timeZone }: Pick<Setup, 'timeZone'>): string =>
  dateAt(epoch, timeZone);

export const numberOf = ({ firstDate }: Setup, date: string | undefined): number | null =>
  firstDate && date && date >= firstDate ? dayOfDate(date) - dayOfDate(firstDate) + 1 : null;

/** The earliest day in the archive. */
export function firstDayOf({ firstDate }: Setup, today: string): string {
  if (!firstDate) return addMonths(today, -12);
  return firstDate < today ? firstDate : today;
}

/** Found by halving, which needs no knowledge of a zone's offsets or its daylight saving. */
export function minutesToNextDay(moment: Moment, setup: Setup): number {
  const minute = Math.floor(moment.epoch / MINUTE_MILLISECONDS);
  const today = todayOf(moment, setup);
  let [tooSoon, enough] = [0, LONGEST_DAY_MINUTES];
  while (enough - tooSoon > 1) {
    const middle = (tooSoon + enough) >> 1;
    if (moment.dateAt((minute + middle) * MINUTE_MILLISECONDS, setup.timeZone) > today) enough = middle;
    else tooSoon = middle;
  }
  return enough;
}

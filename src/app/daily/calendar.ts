export const MINUTE_MILLISECONDS = 60_000;
export const DAY_MILLISECONDS = 86_400_000;

/** The day, counted from 1970, of a date given as `2031-01-31`. */
export const dayOfDate = (date: string): number => Date.parse(date) / DAY_MILLISECONDS;

export const dateOfDay = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dateOfDay(dayOfDate(date) + days);

export const monthOf = (date: string): string => date.slice(0, 7);

/** The same day of another month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number);
  const [same, last] = [Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)];
  return dateOfDay(Math.min(same, last) / DAY_MILLISECONDS);
}

/** The seven dates of a date's week. `firstDay` is 1 for Monday, and 7 for Sunday. */
export function weekOf(date: string, firstDay: number): string[] {
  const daysIn = (new Date(date).getUTCDay() + 7 - firstDay) % 7;
  return [...Array(7).keys()].map((day) => addDays(date, day - daysIn));
}

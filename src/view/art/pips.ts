import { place } from './paths.js';

/** The traditional layout of a 2 to a 10, with the pips below the middle upside-down. */
export function pips(shape: string, value: number): string {
  // Rows are distances from the card's middle; each is repeated above and below it.
  const sideRows = value > 8 ? [45, 15] : value > 5 ? [42, 0] : value > 3 ? [42] : [];
  const centreRows = { 2: [42], 3: [42, 0], 5: [0], 7: [21], 8: [21], 9: [0], 10: [30] }[value] ?? [];
  const scale = value > 8 ? 0.48 : value > 3 ? 0.53 : 0.66;
  const column = (x: number, rows: number[], repeat = true): string =>
    rows
      .map((row) => place(shape, x, 70 - row, scale) + (row && repeat ? place(shape, x, 70 + row, -scale) : ''))
      .join('');
  return column(37, sideRows) + column(63, sideRows) + column(50, centreRows, value !== 7);
}

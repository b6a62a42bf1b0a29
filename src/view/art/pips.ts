import { place } from './paths.js';

/** The middle of the panel that holds the pips. */
export const PANEL_Y = 89;

// A row is an offset from the middle of the panel. These are the centre column's, from the Ace to the 10.
const CENTRE_ROWS = [[0], [-22, 22], [-29, 0, 29], [], [0], [], [-15], [-15, 15], [0], [-22, 22]];

/** Pip sizes in per cent: the more pips, the smaller. */
const SCALES = [100, 70, 54, 58, 54, 50, 48, 48, 42, 42];

/** The traditional layout of an Ace to a 10, with the pips below the middle upside-down. */
export function pips(shape: string, value: number): string {
  const sideRows = value > 8 ? [-32, -11, 11, 32] : value > 5 ? [-29, 0, 29] : value > 3 ? [-26, 26] : [];
  const scale = SCALES[value - 1] / 100;
  const column = (x: number, rows: number[]): string =>
    rows.map((row) => place(shape, x, PANEL_Y + row, row > 0 ? -scale : scale)).join('');
  return column(26, sideRows) + column(50, CENTRE_ROWS[value - 1]) + column(74, sideRows);
}

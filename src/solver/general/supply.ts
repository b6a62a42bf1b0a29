import type { Board } from '../../engine/board.js';
import { quotaFor } from '../bag.js';
import type { Node } from '../node.js';
import { isBlocked, valueIn, type Row } from '../row.js';
import type { Shape, Shapes } from '../shapes.js';
import { excess, HIGH, LOW, type Tally } from '../tally.js';

/** The cards of a row that are in play: the reserve's up to `reserved`, and those that can be reached up to `end`. */
export interface Supply {
  readonly row: Row;
  readonly reserved: number;
  readonly end: number;
}

/**
 * How many pairs of each kind the pyramid must make within itself, as the other cards that it can use are too few,
 * or -1 where the goal is every card and one of them can never leave.
 */
export function quotaWith(
  { row, reserved, end }: Supply,
  { cursor, redeals }: Node,
  shape: Shape,
  shapes: Shapes,
  board: Board,
  takesAll: boolean,
): Tally {
  let lows = row.lows[end];
  let highs = row.highs[end];
  // Several wastes can dig each other out, so nothing more is certain of them.
  if (board.wastes.length !== 1) return quotaFor(shape, lows, highs);

  // Digging takes partners: from the pyramid, the reserve and an open stock.
  const partnerLows = shape.lows + row.lows[reserved] + (board.hand ? lows - row.lows[cursor] : 0);
  const partnerHighs = shape.highs + row.highs[reserved] + (board.hand ? highs - row.highs[cursor] : 0);
  const mustDig = board.hand ? (redeals ? reserved : cursor) : end;
  if (takesAll && isBlocked(row, reserved, mustDig, partnerLows, partnerHighs)) return -1;

  // Some cards lie on the same others whenever they are in the waste: all of it in the last pass, and before that the
  // first draw's. Such a card is no use if those cannot be dug off without the pyramid cards that must outlast it.
  const fixed = redeals ? Math.min(end, reserved + board.drawsTo.length) : cursor;
  for (let buried = reserved; buried < fixed - 1; buried++) {
    const value = valueIn(row.cards[buried]);
    const staying = shapes.outlasting[value];
    const top = buried < cursor ? Math.min(cursor, fixed) : fixed;
    if (
      staying &&
      isBlocked(row, buried + 1, top, excess(partnerLows, staying.lows), excess(partnerHighs, staying.highs))
    ) {
      lows -= LOW[value];
      highs -= HIGH[value];
    }
  }
  return quotaFor(shape, lows, highs);
}

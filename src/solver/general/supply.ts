import type { Board } from '../../engine/board.js';
import { quotaFor } from '../bag.js';
import { isBlocked, valueIn, type Row } from '../row.js';
import type { Shape, Shapes } from '../shapes.js';
import { excess, HIGH, LOW, type Tally } from '../tally.js';

/**
 * How many pairs of each kind the pyramid must make within itself, given the row's cards up to `end`.
 * Its first `reserved` cards are the reserve's.
 */
export function quotaWith(
  row: Row,
  reserved: number,
  cursor: number,
  end: number,
  shape: Shape,
  shapes: Shapes,
  board: Board,
): Tally {
  let lows = row.lows[end];
  let highs = row.highs[end];

  // Where a draw lays several cards on one pile, the first draw of every pass buries the same ones. Such a card is
  // no use if those on it cannot be dug off without the pyramid cards that must outlast it.
  const firstDraw = Math.min(end, reserved + (board.wastes.length === 1 ? board.drawsTo.length : 0));
  for (let buried = reserved; buried < firstDraw - 1; buried++) {
    const value = valueIn(row.cards[buried]);
    const staying = shapes.outlasting[value];
    if (!staying) continue;
    const partnerLows = excess(shape.lows, staying.lows) + row.lows[reserved];
    const partnerHighs = excess(shape.highs, staying.highs) + row.highs[reserved];
    // In this pass, the cards after the cursor do not lie on those before it.
    const covered = buried < cursor ? Math.min(cursor, firstDraw) : firstDraw;
    if (!isBlocked(row, buried + 1, covered, partnerLows, partnerHighs)) continue;
    lows -= LOW[value];
    highs -= HIGH[value];
  }
  return quotaFor(shape, lows, highs);
}

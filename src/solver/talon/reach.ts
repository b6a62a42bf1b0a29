import type { Rules } from '../../engine/rules.js';
import { quotaFor } from '../bag.js';
import type { Node } from '../node.js';
import { isBlocked, valueIn } from '../row.js';
import type { Shape, Shapes } from '../shapes.js';
import { excess, HIGH, LOW, type Tally } from '../tally.js';

/**
 * How many pairs of each kind the pyramid must make within itself, as the talon cards still in reach are too few,
 * or -1 where the goal is every card and one of them can never leave.
 * `advance` is the most that the cursor can still move, a redeal counting as one.
 */
export function quotaOf(node: Node, size: number, shape: Shape, advance: number, shapes: Shapes, rules: Rules): Tally {
  const { row: talon, cursor, redeals } = node;
  const { cards, lows, highs } = talon;
  const { apexWants, outlasting } = shapes;
  const isOpen = rules.stock === 'open';

  // In reach are the stock as far as `end`, and after a redeal the waste as far as `again`.
  const next = cursor + cards.length - size;
  let end = Math.min(cards.length, next + advance);
  const again = redeals ? Math.max(0, Math.min(cursor, next + advance - cards.length - 1)) : 0;

  // Digging takes partners: from the pyramid, and from an open stock.
  const partnerLows = shape.lows + (isOpen ? lows[end] - lows[next] : 0);
  const partnerHighs = shape.highs + (isOpen ? highs[end] - highs[next] : 0);

  if (rules.goal === 'all') {
    // From a closed stock, every card needs a partner in the pyramid.
    const isOutnumbered = !isOpen && excess(lows[cursor] + lows[end] - lows[next], shape.highs);
    if (isOutnumbered || end < cards.length || isBlocked(talon, again, cursor, partnerLows, partnerHighs)) return -1;
  }

  // The apex goes last, so in the last pass whatever is drawn after its last partner must be dug off again.
  if (apexWants && !redeals && !isOpen && !rules.overlap) {
    let after = end;
    while (after > next && valueIn(cards[after - 1]) !== apexWants) after--;
    while (end > after && isBlocked(talon, after, end, partnerLows - HIGH[apexWants], partnerHighs - LOW[apexWants]))
      end--;
  }

  let reachedLows = lows[again] + lows[end] - lows[next];
  let reachedHighs = highs[again] + highs[end] - highs[next];
  for (let buried = cursor - 1; buried >= again; buried--) {
    // A waste card counts if those on it can be dug off without the pyramid cards that must outlast them.
    const value = valueIn(cards[buried]);
    const staying = outlasting[value];
    if (
      !staying ||
      isBlocked(talon, buried + 1, cursor, excess(partnerLows, staying.lows), excess(partnerHighs, staying.highs))
    ) {
      if (isBlocked(talon, buried, cursor, partnerLows, partnerHighs)) break;
      continue;
    }
    reachedLows += LOW[value];
    reachedHighs += HIGH[value];
  }

  return quotaFor(shape, reachedLows, reachedHighs);
}

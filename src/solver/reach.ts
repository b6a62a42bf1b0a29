import type { Node } from './node.js';
import type { Shape } from './shapes.js';
import { excess, type Tally } from './tally.js';

/**
 * How many pairs of each kind the pyramid must make within itself, as the talon cards still in reach are too few,
 * or -1 where the goal is every card and one of them can never leave.
 * `advance` is the most that the cursor can still move, a redeal counting as one.
 */
export function quotaOf(node: Node, shape: Shape, advance: number, isOpen: boolean, takesAll: boolean): Tally {
  const { cursor, talon } = node;
  const { cards, lows, highs } = talon;

  // In reach are the stock as far as `end`, and after a redeal the waste as far as `again`.
  const next = cursor + node.taken;
  const end = Math.min(cards.length, next + advance);
  const again = node.redeals ? Math.max(0, Math.min(cursor, next + advance - cards.length - 1)) : 0;
  const stockLows = lows[end] - lows[next];
  const stockHighs = highs[end] - highs[next];

  // So is the waste from its top down to `dug`, for as long as there are partners left to dig with.
  const diggingLows = shape.lows + (isOpen ? stockLows : 0);
  const diggingHighs = shape.highs + (isOpen ? stockHighs : 0);
  let dug = again;
  while (excess(lows[cursor] - lows[dug], diggingHighs) | excess(highs[cursor] - highs[dug], diggingLows)) dug++;

  const reachedLows = lows[again] + lows[cursor] - lows[dug] + stockLows;
  const reachedHighs = highs[again] + highs[cursor] - highs[dug] + stockHighs;
  // From a closed stock, every card needs a partner in the pyramid.
  if (takesAll && (dug > again || end < cards.length || (!isOpen && excess(reachedLows, shape.highs)))) return -1;

  // For each kind, the larger of the two shortfalls.
  const shortfall = excess(shape.highs, reachedLows);
  return shortfall + excess(excess(shape.lows, reachedHighs), shortfall);
}

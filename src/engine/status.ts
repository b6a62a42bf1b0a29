import { KING, valueOf } from './cards.js';
import { removals, type Position, type Status } from './moves.js';
import { isFree } from './pyramid.js';

/** Draws change no order, so one more pass shows everything that any number of passes would. */
function redealWouldHelp({ pyramid, waste, options }: Position): boolean {
  const free = pyramid.flatMap((card, place) => (card && isFree(pyramid, place) ? valueOf(card) : []));
  return waste.some((card, index) => {
    const needed = KING - valueOf(card);
    const pairsWithNeighbour = options.stock === 'open' && index > 0 && valueOf(waste[index - 1]) === needed;
    return !needed || free.includes(needed) || pairsWithNeighbour;
  });
}

export function statusOf(position: Position): Status {
  const { pyramid, stock, waste, redealsLeft, options } = position;
  // The apex is the last card that can leave the pyramid.
  if (!pyramid[0] && (options.goal === 'pyramid' || !(stock.length + waste.length))) return 'won';
  const canGoOn = stock.length || (redealsLeft && redealWouldHelp(position)) || removals(position).length;
  return canGoOn ? 'playing' : 'stuck';
}

// The rules once more, slowly and sharing no code with the engine, for the engine to be checked against.
import type { Card, Game, Place } from '../../src/engine/index.js';

type Table = Pick<Game, 'pyramid' | 'stock' | 'waste' | 'options'>;

const value = (card: Card): number => ' A23456789TJQK'.indexOf(card[0]);

function shownCards({ pyramid, stock, waste, options }: Table): { place: Place; card: Card; under: Place[] }[] {
  const shown = [];
  for (let row = 0, place = 0; row < options.rows; row++) {
    for (let column = 0; column <= row; column++, place++) {
      const below = ((row + 1) * (row + 2)) / 2 + column;
      const card = pyramid[place];
      if (card) shown.push({ place, card, under: [below, below + 1].filter((other) => pyramid[other]) });
    }
  }
  if (options.stock === 'open' && stock.length) shown.push({ place: 'stock' as const, card: stock[0], under: [] });
  if (waste.length) shown.push({ place: 'waste' as const, card: waste[waste.length - 1], under: [] });
  return shown;
}

/** The places of every King and pair that could leave. */
export function possibleRemovals(table: Table): Place[][] {
  const shown = shownCards(table);
  const found = new Map<string, Place[]>();
  for (const free of shown.filter(({ under }) => !under.length)) {
    if (value(free.card) === 13) found.set(`${free.place}`, [free.place]);
    for (const { place, card, under } of shown) {
      const isReachable = !under.length || (table.options.overlap && under.length === 1 && under[0] === free.place);
      const places = [free.place, place].sort();
      if (isReachable && value(free.card) + value(card) === 13) found.set(`${places}`, places);
    }
  }
  return [...found.values()];
}

/** Turns the stock over, card by card, as often as is allowed or until the table repeats. */
function anyRemovalToCome({ pyramid, stock, waste, options, redealsLeft }: Game): boolean {
  const table = { pyramid, options, stock: [...stock], waste: [...waste] };
  let redeals = redealsLeft === 'unlimited' ? Infinity : redealsLeft;
  const seen = new Set<number>();
  while (!seen.has(table.stock.length)) {
    seen.add(table.stock.length);
    if (possibleRemovals(table).length) return true;
    if (table.stock.length) table.waste.push(table.stock.shift()!);
    else if (redeals-- > 0) table.stock = table.waste.splice(0);
  }
  return false;
}

export function statusByBruteForce(game: Game): Game['status'] {
  const mustGo = game.options.goal === 'all' ? [...game.pyramid, ...game.stock, ...game.waste] : game.pyramid;
  if (mustGo.every((card) => card === null)) return 'won';
  return game.stock.length || anyRemovalToCome(game) ? 'playing' : 'stuck';
}

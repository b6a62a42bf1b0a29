// What a draw and a redeal do to the cards, and how each is undone.

import { boardOf } from './board.js';
import { countIn, describePlace, type Holdings, type Position } from './position.js';

type Turned = Pick<Holdings, 'stock' | 'wastes'>;

/** How many cards each waste pile has. From those before it, a draw or a redeal can be undone. */
export type Heights = readonly number[];

export const heightsOf = ({ wastes }: Holdings): Heights => wastes.map(({ length }) => length);

/** The waste pile that each card of a draw goes to. */
const pilesDrawnTo = (position: Position, count: number): number[] =>
  boardOf(position.options)
    .drawsTo.slice(0, count)
    .map((place) => describePlace(position, place).index);

export function afterDraw(position: Position): Turned {
  const { stock } = position;
  const wastes = [...position.wastes];
  const piles = pilesDrawnTo(position, stock.length);
  piles.forEach((pile, turn) => (wastes[pile] = [...wastes[pile], stock[turn]]));
  return { stock: stock.slice(piles.length), wastes };
}

export function beforeDraw(position: Position, heights: Heights): Turned {
  const wastes = position.wastes.map((pile, index) => pile.slice(0, heights[index]));
  const next = [...heights];
  const piles = pilesDrawnTo(position, countIn(position.wastes) - countIn(wastes));
  return { stock: [...piles.map((pile) => position.wastes[pile][next[pile]++]), ...position.stock], wastes };
}

/** The last pile is drawn first, and each from its bottom card. */
export const afterRedeal = ({ wastes }: Holdings): Turned => ({
  stock: wastes.reduce((stock, pile) => [...pile, ...stock], []),
  wastes: wastes.map(() => []),
});

export function beforeRedeal({ stock }: Holdings, heights: Heights): Turned {
  let end = stock.length;
  return { stock: [], wastes: heights.map((height) => stock.slice((end -= height), end + height)) };
}

import type { Place } from '../../engine/board.js';
import { KING } from '../../engine/cards.js';
import { DRAW, REDEAL, removalOf, type Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Node } from '../node.js';
import { NONE, valueIn, type RowCard } from '../row.js';
import { cardsOf } from '../spread.js';

/** Spells out the moves that lead to a win. `sweepsKings` takes, as they turn up, the Kings that the search left out. */
export function spellOut(win: Node, position: Position, sweepsKings: boolean): Move[] {
  const { stock, goal } = position.options;
  const cards = cardsOf(position);
  const moves: Move[] = [];
  let cursor = position.wastes[0].length;

  const pileOf = (card: RowCard): Place | false =>
    card === cards[cursor - 1] ? 'waste' : stock === 'open' && card === cards[cursor] && 'stock';

  const take = (places: readonly Place[], taken: RowCard[]): void => {
    while (!taken.every(pileOf)) advance();
    moves.push(removalOf([...places, ...(taken.map(pileOf) as Place[])]));
    if (taken.length) cards.splice((cursor = cards.indexOf(taken[0])), taken.length);
  };

  const advance = (): void => {
    const king =
      sweepsKings && [cards[cursor - 1], cards[cursor]].find((card) => valueIn(card) === KING && pileOf(card));
    if (king) return take([], [king]);
    cursor = (cursor + 1) % (cards.length + 1);
    moves.push(cursor ? DRAW : REDEAL);
  };

  const follow = (node: Node): void => {
    if (!node.before) return;
    follow(node.before);
    take(
      node.step.places,
      [node.one, node.other].flatMap((index) => (index === NONE ? [] : node.row.cards[index])),
    );
  };

  follow(win);
  while (goal === 'all' && cards.length) advance();
  return moves;
}

// How a position's cards are laid in a row, and laid again by a redeal.

import { boardOf, type Board, type Place } from '../engine/board.js';
import { valueOf } from '../engine/cards.js';
import { pileAt, type Position } from '../engine/position.js';
import { NONE, pileIn, Row, rowCard, valueIn, type RowCard } from './row.js';

export const indexOfPile = ({ piles }: Board, place: Place | undefined): number =>
  piles.findIndex(({ id }) => id === place);

/** Numbers cards that lie on piles, and then a stock of these values, each with the pile that it will be drawn to. */
function numbered(board: Board, laid: readonly RowCard[], stock: number[]): RowCard[] {
  const piles = board.drawsTo.map((place) => indexOfPile(board, place));
  return [
    ...laid.map((card, index) => rowCard(index, pileIn(card), valueIn(card))),
    ...stock.map((value, turn) => rowCard(laid.length + turn, piles[turn % piles.length], value)),
  ];
}

export function cardsOf(position: Position): RowCard[] {
  const board = boardOf(position.options);
  const laid = board.piles.flatMap((pile, at) => pileAt(position, pile).map((card) => rowCard(0, at, valueOf(card))));
  return numbered(board, laid, position.stock.map(valueOf));
}

const wordsFor = (cards: number, cardsPerWord: number): number => Math.ceil(cards / cardsPerWord);

/** The first row of a search, whose cards are numbered below `count`. */
export function firstRow(board: Board, cards: readonly RowCard[], count: number): Row {
  const row = new Row();
  row.fill(cards, NONE, NONE);
  const words = wordsFor(count, 32) + (board.wastes.length > 1 ? wordsFor(count, 4) : 0);
  while (row.key.length < words) row.key.push(0);
  return row;
}

/**
 * The row after a redeal, which leaves its first `reserved` cards. One waste comes back as it was. Several come back
 * in a new order, so the end of the key spells that out, a byte for each card.
 */
export function redealt(board: Board, before: Row, reserved: number): Row {
  if (board.wastes.length < 2) return before;
  const gathered = before.cards.slice(reserved).sort((one, other) => pileIn(other) - pileIn(one));
  const row = new Row();
  row.fill(numbered(board, before.cards.slice(0, reserved), gathered.map(valueIn)), NONE, NONE);
  const last = row.key.push(...before.key.map(() => 0)) - 1;
  row.cards.forEach((card, index) => (row.key[last - (index >> 2)] |= (card & 255) << (8 * (index & 3))));
  return row;
}

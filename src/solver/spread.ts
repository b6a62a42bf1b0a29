// How a position's cards are laid in a row, and laid again by a redeal.

import { boardOf, type Board, type Place } from '../engine/board.js';
import { valueOf } from '../engine/cards.js';
import { pileAt, type Position } from '../engine/position.js';
import { pileIn, Row, rowCard, valueIn, type RowCard } from './row.js';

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

/** A search's first row. Its key needs each card's pile only where there are several. */
export function firstRow({ reserve, wastes }: Board, cards: readonly RowCard[]): Row {
  const bits = reserve.length + wastes.length > 1 ? 8 : 4;
  return new Row(bits, Math.ceil((cards.length * bits) / 32)).lay(cards);
}

/** The row after a redeal, which leaves its first `reserved` cards. One waste comes back as it was. */
export function redealt(board: Board, row: Row, reserved: number): Row {
  if (board.wastes.length < 2) return row;
  const gathered = row.cards.slice(reserved).sort((one, other) => pileIn(other) - pileIn(one));
  return new Row(row.bits, row.key.length).lay(numbered(board, row.cards.slice(0, reserved), gathered.map(valueIn)));
}

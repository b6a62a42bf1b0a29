import { excess, HIGH, LOW, type Tally } from './tally.js';

/** A card of a row: its index when the row was laid, then four bits for its pile and four of value. */
export type RowCard = number;

export const rowCard = (index: number, pile: number, value: number): RowCard => (index << 8) | (pile << 4) | value;

export const indexIn = (card: RowCard): number => card >> 8;
/** The pile that it lies on or will be drawn to, as an index into the board's `piles`. */
export const pileIn = (card: RowCard): number => (card >> 4) & 15;
export const valueIn = (card: RowCard): number => card & 15;

/** In place of an index into a row. */
export const NONE = -1;

/**
 * The cards outside the pyramid: each pile from its bottom, the reserve first, and then the stock from its top.
 * A draw never changes that order. It only moves a cursor, which is the number of cards that are not in the stock.
 */
export class Row {
  readonly cards: RowCard[] = [];
  /** Running totals of the cards before each index, so that any stretch is tallied by one subtraction. */
  readonly lows: Tally[] = [0];
  readonly highs: Tally[] = [0];
  /** What tells it from any other row of its search. It starts with a bit for each card that has gone, by its index. */
  readonly key: number[] = [];

  /** Takes on the key of `from` less the cards at two indexes, which is enough to look it up. */
  mark(from: Row, one: number, other: number): void {
    for (let word = 0; word < from.key.length; word++) this.key[word] = from.key[word];
    this.#markGone(from.cards[one]);
    if (other !== NONE) this.#markGone(from.cards[other]);
  }

  /** Takes on the cards, less those at two indexes. A row is only ever refilled to the same length. */
  fill(cards: readonly RowCard[], one: number, other: number): void {
    let lows = 0;
    let highs = 0;
    for (let from = 0, index = 0; from < cards.length; from++) {
      if (from === one || from === other) continue;
      const value = valueIn((this.cards[index++] = cards[from]));
      this.lows[index] = lows += LOW[value];
      this.highs[index] = highs += HIGH[value];
    }
  }

  #markGone(card: RowCard): void {
    this.key[indexIn(card) >> 5] |= 1 << (indexIn(card) & 31);
  }
}

/** Whether the partners fall short of the row's cards from `from` up to `to`. */
export const isBlocked = (
  { lows, highs }: Row,
  from: number,
  to: number,
  partnerLows: Tally,
  partnerHighs: Tally,
): boolean => (excess(lows[to] - lows[from], partnerHighs) | excess(highs[to] - highs[from], partnerLows)) > 0;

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
  readonly cards: RowCard[];
  /** Running totals of the cards before each index, so that any stretch is tallied by one subtraction. */
  readonly lows: Tally[];
  readonly highs: Tally[];
  /**
   * The row spelt out with the low `bits` of each card. That leaves out which card of a value is which, so rows that
   * play alike have one key.
   */
  readonly key: Int32Array;
  readonly bits: number;

  constructor(size: number, bits: number, words: number) {
    this.cards = Array<RowCard>(size);
    this.lows = Array<Tally>(size + 1);
    this.highs = Array<Tally>(size + 1);
    this.lows[0] = this.highs[0] = 0;
    this.bits = bits;
    this.key = new Int32Array(words);
  }

  /** Takes on the cards and their key. */
  lay(cards: readonly RowCard[]): this {
    const { bits, key } = this;
    cards.forEach((card, index) => (key[(index * bits) >> 5] |= (card & ((1 << bits) - 1)) << (index * bits)));
    this.fill(cards, NONE, NONE);
    return this;
  }

  /** Takes on the key of `from` less the cards at two indexes, the higher first, which is enough to look it up. */
  mark(from: Row, one: number, other: number): void {
    this.#closeUp(from.key, one);
    if (other !== NONE) this.#closeUp(this.key, other);
  }

  /** Takes on the cards, less those at two indexes. */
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

  /** Copies a key, moving down every card after the one at `index`. */
  #closeUp(from: Int32Array, index: number): void {
    const { bits, key } = this;
    for (let word = 0, before = index * bits; word < key.length; word++, before -= 32) {
      const moved = (from[word] >>> bits) | (word + 1 < key.length ? from[word + 1] << (32 - bits) : 0);
      const moves = before >= 32 ? 0 : -1 << Math.max(0, before);
      key[word] = (from[word] & ~moves) | (moved & moves);
    }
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

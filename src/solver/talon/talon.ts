import { valueOf } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { HIGH, LOW, type Tally } from '../tally.js';

/** A card of the talon: its index when the search began, then four bits of value. */
export type TalonCard = number;

export const valueIn = (card: TalonCard): number => card & 15;
export const indexIn = (card: TalonCard): number => card >> 4;

export const talonOf = ({ wastes: [waste], stock }: Position): TalonCard[] =>
  [...waste, ...stock].map((card, index) => (index << 4) | valueOf(card));

/**
 * The waste from its bottom and then the stock from its top, as one row. Draws and redeals never change that order:
 * they only move a cursor, which is the number of cards in the waste.
 */
export class Talon {
  readonly cards: TalonCard[] = [];
  /** Running totals of the cards before each index, so that any stretch is tallied by one subtraction. */
  readonly lows: Tally[] = [0];
  readonly highs: Tally[] = [0];
  /** A bit for each card that has gone, by its index. */
  readonly gone: number[] = [];

  /** Takes on the identity of `from` less its `taken` cards at `at`, which is enough to look it up. */
  mark(from: Talon, at: number, taken: number): void {
    for (let word = 0; word < from.gone.length; word++) this.gone[word] = from.gone[word];
    while (taken--) {
      const index = indexIn(from.cards[at + taken]);
      this.gone[index >> 5] |= 1 << (index & 31);
    }
  }

  /** Takes on the cards, less the `taken` ones at `at`. A talon is only ever refilled to the same length. */
  fill(cards: readonly TalonCard[], at: number, taken: number): void {
    let lows = 0;
    let highs = 0;
    for (let index = 0; index < cards.length - taken; index++) {
      const value = valueIn((this.cards[index] = cards[index < at ? index : index + taken]));
      this.lows[index + 1] = lows += LOW[value];
      this.highs[index + 1] = highs += HIGH[value];
    }
  }
}

import { valueOf, type Card } from '../../engine/cards.js';
import { HIGH, LOW, type Tallies } from '../tally.js';

/** A pile, as its top card on the rest. It never changes, so positions share it. The tallies are of the whole pile. */
export interface Stack extends Tallies {
  /** Of the top card, or 0 where the pile is empty. */
  readonly value: number;
  readonly under: Stack;
  readonly size: number;
}

export const EMPTY = { value: 0, under: null as unknown, size: 0, lows: 0, highs: 0 } as Stack;

export const put = (under: Stack, value: number): Stack => ({
  value,
  under,
  size: under.size + 1,
  lows: under.lows + LOW[value],
  highs: under.highs + HIGH[value],
});

/** From cards with the top one last. */
export const stackOf = (cards: readonly Card[]): Stack => cards.map(valueOf).reduce(put, EMPTY);

const DIGITS_PER_WORD = 8;

/** How many words `spell` needs for these piles, and so for any that follow from them. */
export const wordsFor = (stacks: readonly Stack[]): number =>
  Math.ceil(stacks.reduce((digits, { size }) => digits + size + 1, 0) / DIGITS_PER_WORD);

/** Writes out the piles exactly: four bits for each card, and a 0 after each pile. */
export function spell(stacks: readonly Stack[], words: number[]): void {
  words.fill(0);
  let digit = 0;
  for (let stack of stacks) {
    for (; stack.value; stack = stack.under, digit++) words[digit >> 3] |= stack.value << (4 * digit);
    digit++;
  }
}

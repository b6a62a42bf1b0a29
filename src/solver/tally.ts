import { KING } from '../engine/cards.js';

/**
 * A count from 0 to 15 for each of the six kinds of pair (A+Q, 2+J … 6+7), five bits apiece in one integer.
 * The spare bit stops a borrow, so all six are subtracted or compared at once.
 */
export type Tally = number;

const SPARE_BITS = 0b10000_10000_10000_10000_10000_10000;

/** A tally of one pair of the kind that this value belongs to. A King belongs to none. */
export const oneOfKind = (value: number): Tally => (value < KING ? 1 << (5 * (Math.min(value, KING - value) - 1)) : 0);

/** By how much each count of `tally` exceeds that of `other`, or 0 where it does not. */
export function excess(tally: Tally, other: Tally): Tally {
  const difference = (tally | SPARE_BITS) - other;
  const unborrowed = difference & SPARE_BITS;
  return difference & (unborrowed - (unborrowed >> 4));
}

// What the two searches have in common.

import { KING, valueOf } from '../engine/cards.js';
import type { Move } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Task } from './task.js';

export interface Search {
  /** The next win, shorter than the last, or `null` if there is none or the budget is spent. */
  nextWin(): Task<Move[] | null>;
}

/** Longer than any win without idle draws. */
export const ANY_LENGTH = 1e6;

/** Stands for unlimited redeals, so that the count stays a small integer. */
export const UNLIMITED = 127;

export const redealsOf = ({ redealsLeft }: Position): number => (redealsLeft === 'unlimited' ? UNLIMITED : redealsLeft);

/** The removals that it takes to clear every card, which no order of play changes. */
export function removalsForAll({ pyramid, stock, wastes, reserve }: Position): number {
  let halves = 0;
  for (const card of [pyramid, stock, ...wastes, ...reserve].flat()) if (card) halves += valueOf(card) < KING ? 1 : 2;
  return halves / 2;
}

import type { Shape, Step } from '../shapes.js';
import type { Talon } from './talon.js';

/** A position in the search: the one before it, some draws, and then one removal. */
export interface Node {
  readonly before: Node | null;
  /** The pyramid before the removal, and what leaves it. */
  readonly shape: Shape;
  readonly step: Step;
  /** The talon before the removal. `taken` cards leave it at index `cursor`, which is where that puts the cursor. */
  readonly talon: Talon;
  readonly cursor: number;
  readonly taken: number;
  readonly redeals: number;
  /** Since the search began: all moves, and those that were removals. */
  readonly cost: number;
  readonly depth: number;
}

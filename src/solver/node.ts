import { NONE, type Row, type RowCard } from './row.js';
import type { Shape, Step } from './shapes.js';

/** Stands for unlimited redeals, so that the count stays a small integer. */
export const UNLIMITED = 127;

/** A position in a search: the one before it, some draws, and then one removal or, in the general search, a redeal. */
export interface Node {
  readonly before: Node | null;
  /** The pyramid before the removal, and what leaves it. */
  readonly shape: Shape;
  readonly step: Step;
  /** The row before the removal, and the indexes of the cards that leave it, or `NONE`. `one` is the higher. */
  readonly row: Row;
  readonly one: number;
  readonly other: number;
  /** After the removal. */
  readonly cursor: number;
  readonly redeals: number;
  /** Since the search began: all moves, and those that were removals. */
  readonly cost: number;
  readonly depth: number;
}

/** The nodes from the first move to this one. */
export function pathTo(node: Node): Node[] {
  const path: Node[] = [];
  for (; node.before; node = node.before) path.push(node);
  return path.reverse();
}

/** The cards that leave the row, in its order. */
export const takenBy = ({ row: { cards }, one, other }: Node): RowCard[] =>
  one === NONE ? [] : other === NONE ? [cards[one]] : [cards[other], cards[one]];

import { KING, valueOf } from '../engine/cards.js';
import { DRAW, REDEAL, removalOf, type Move, type Place, type Position } from '../engine/moves.js';
import { Shapes, type Shape } from './shapes.js';
import { excess, oneOfKind } from './tally.js';
import type { Task } from './task.js';

export type Verdict = 'winnable' | 'lost' | 'unknown';
export interface Solution {
  verdict: Verdict;
  moves: Move[];
}
interface Node {
  before?: Node;
  shape: Shape;
  talon: string;
  cursor: number;
  redeals: number;
  cost: number;
  draws: number;
  places: Place[];
}

export function* search(position: Position, limit: number, under = Infinity): Task<Solution> {
  if (position.status !== 'playing') return { verdict: position.status === 'won' ? 'winnable' : 'lost', moves: [] };
  const { options } = position;
  const open = options.stock === 'open';
  const shapes = new Shapes(options.overlap);
  const clears = (shape: Shape, need: number): boolean => {
    if (!need) return true;
    if (excess(need, shape.lows) || excess(need, shape.highs)) return false;
    let known = (shape.bag ??= new Map()).get(need);
    if (known === undefined) {
      known = shapes
        .steps(shape)
        .some((step) =>
          clears(shapes.after(shape, step), step.places.length > 1 ? excess(need, oneOfKind(step.value)) : need),
        );
      shape.bag.set(need, known);
    }
    return known;
  };
  const seen = new Map<string, number>();
  const stack: Node[] = [
    {
      shape: shapes.of(position.pyramid.map((card) => (card ? valueOf(card) : 0))),
      talon: String.fromCharCode(...[...position.waste, ...position.stock].map(valueOf)),
      cursor: position.waste.length,
      redeals: position.redealsLeft === 'unlimited' ? Infinity : position.redealsLeft,
      cost: 0,
      draws: 0,
      places: [],
    },
  ];
  for (let node; (node = stack.pop());) {
    const { shape, talon, cost } = node;
    if (cost >= under) continue;
    if (!shape.values[0] && (options.goal === 'pyramid' || !talon)) {
      const moves: Move[] = [];
      for (let at = node; at.before; at = at.before) {
        const size = at.before.talon.length;
        moves.push(removalOf(at.places));
        for (let draw = at.draws; draw--;) moves.push(at.before.cursor + draw === size ? REDEAL : DRAW);
      }
      return { verdict: 'winnable', moves: moves.reverse() };
    }
    if (limit-- <= 0) return { verdict: 'unknown', moves: [] };
    if (limit % 64 === 0 || limit === Infinity) yield;
    let lows = 0;
    for (let index = 0; index < talon.length; index++)
      if (talon.charCodeAt(index) < 7) lows += oneOfKind(talon.charCodeAt(index));
    if (!clears(shape, excess(shape.highs, lows))) continue;
    const key = [shape.id, talon, node.cursor, node.redeals].join();
    if (seen.has(key) && (under === Infinity || seen.get(key)! <= cost)) continue;
    seen.set(key, cost);
    const children: Node[] = [];
    let { cursor, redeals } = node;
    const steps = shapes.steps(shape);
    for (let draws = 0; draws <= talon.length && redeals >= 0; draws++) {
      const add = (next: Shape, places: Place[], at: number, taken: number): number =>
        children.push({
          before: node,
          shape: next,
          talon: talon.slice(0, at) + talon.slice(at + taken),
          cursor: at,
          redeals,
          cost: cost + draws + 1,
          draws,
          places,
        });
      const waste = talon.charCodeAt(cursor - 1);
      const stock = open ? talon.charCodeAt(cursor) : NaN;
      for (const step of steps) {
        if (step.places.length > 1 || step.value === KING) {
          if (!draws) add(shapes.after(shape, step), step.places, cursor, 0);
        } else {
          if (step.value + waste === KING) add(shapes.after(shape, step), [...step.places, 'waste'], cursor - 1, 1);
          if (step.value + stock === KING) add(shapes.after(shape, step), [...step.places, 'stock'], cursor, 1);
        }
      }
      if (waste === KING) add(shape, ['waste'], cursor - 1, 1);
      if (stock === KING) add(shape, ['stock'], cursor, 1);
      if (stock + waste === KING) add(shape, ['stock', 'waste'], cursor - 1, 2);
      if (cursor++ === talon.length) {
        cursor = 0;
        redeals--;
      }
    }
    stack.push(...children.reverse());
  }
  return { verdict: 'lost', moves: [] };
}

import { boardOf, type Board } from '../../engine/board.js';
import { KING } from '../../engine/cards.js';
import { DRAW, REDEAL, removalOf, type Move } from '../../engine/moves.js';
import { pileAt, type Position } from '../../engine/position.js';
import { canMeet, quotaFor } from '../bag.js';
import type { Budget } from '../budget.js';
import { ANY_LENGTH, redealsOf, removalsForAll, UNLIMITED, type Search } from '../search.js';
import { NO_STEP, type Shape, type Shapes, type Step } from '../shapes.js';
import type { Task } from '../task.js';
import { Visited } from '../visited.js';
import { EMPTY, put, spell, stackOf, wordsFor, type Stack } from './stacks.js';

interface Node {
  readonly before: Node | null;
  readonly shape: Shape;
  readonly stacks: readonly Stack[];
  readonly step: Step;
  readonly taken: number;
  readonly cursor: number;
  readonly redeals: number;
  readonly cost: number;
  readonly depth: number;
}

export class GeneralSearch implements Search {
  readonly #board: Board;
  readonly #shapes: Shapes;
  readonly #budget: Budget;
  readonly #countsMoves: boolean;
  readonly #takesAll: boolean;
  readonly #removalsForAll: number;
  readonly #visited: Visited;
  readonly #key: number[];
  readonly #stock: number;
  readonly #wastes: number[];
  readonly #drawsTo: number[];
  readonly #waiting: Node[];
  #under: number;

  constructor(position: Position, shapes: Shapes, budget: Budget, under = ANY_LENGTH) {
    const board = (this.#board = boardOf(position.options));
    const ids = board.piles.map(({ id }) => id);
    this.#shapes = shapes;
    this.#budget = budget;
    this.#under = under;
    this.#countsMoves = under < ANY_LENGTH;
    this.#takesAll = position.options.goal === 'all';
    this.#removalsForAll = removalsForAll(position);
    this.#stock = board.hand ? ids.indexOf(board.hand) : ids.length;
    this.#wastes = board.wastes.map(({ id }) => ids.indexOf(id));
    this.#drawsTo = board.drawsTo.map((id) => ids.indexOf(id));
    const stacks = board.piles.map((pile) => stackOf(pileAt(position, pile)));
    stacks[this.#stock] = stackOf(position.stock.toReversed());
    this.#key = Array<number>(wordsFor(stacks)).fill(0);
    this.#visited = new Visited(this.#key.length);
    const redeals = redealsOf(position);
    this.#waiting = [
      { before: null, shape: shapes.start, stacks, step: NO_STEP, taken: 0, cursor: 0, redeals, cost: 0, depth: 0 },
    ];
  }

  *nextWin(): Task<Move[] | null> {
    const budget = this.#budget;
    for (let node; !budget.isSpent && (node = this.#waiting.pop());) {
      budget.spend();
      if (this.#visit(node)) {
        this.#under = node.cost;
        return this.#lineTo(node);
      }
      if (budget.isPauseDue) yield* budget.pause();
      if (this.#visited.isCrowded) yield* this.#visited.grow();
    }
    return null;
  }

  #lineTo(node: Node): Move[] {
    const moves: Move[] = [];
    for (; node.before; node = node.before) {
      const piles = this.#board.piles.filter((_, at) => node.taken & (1 << at));
      const places = [...node.step.places, ...piles.map(({ id }) => id)];
      moves.unshift(places.length ? removalOf(places) : node.before.stacks[this.#stock].size ? DRAW : REDEAL);
    }
    return moves;
  }

  #visit(node: Node): boolean {
    const { stacks, cost, depth } = node;
    let { redeals } = node;
    const shape = this.#shapes.after(node.shape, node.step);
    const removals = this.#takesAll ? this.#removalsForAll - depth : shape.removals;
    if (cost + removals >= this.#under) return false;
    const steps = this.#shapes.stepsOf(shape);
    if (!steps.length && !(this.#takesAll && removals)) return true;
    let lows = 0;
    let highs = 0;
    for (const stack of stacks) {
      lows += stack.lows;
      highs += stack.highs;
    }
    if (!canMeet(this.#shapes, shape, quotaFor(shape, lows, highs), this.#budget)) return false;
    spell(stacks, this.#key);
    if (!this.#visited.add(shape.outline, this.#key, node, this.#countsMoves ? 1 : 0)) return false;

    const add = (
      step: Step,
      taken: number,
      next = stacks.map((stack, at) => (taken & (1 << at) ? stack.under : stack)),
    ): void => {
      const isRemoval = step !== NO_STEP || taken;
      this.#waiting.push({
        before: node,
        shape,
        stacks: next,
        step,
        taken,
        cursor: 0,
        redeals,
        cost: cost + 1,
        depth: depth + (isRemoval ? 1 : 0),
      });
    };
    if (steps.length === 1 && !steps[0].wants) return (add(steps[0], 0), false);
    const next = [...stacks];
    const stock = this.#stock;
    if (stacks[stock].size) {
      for (const to of this.#drawsTo) {
        if (!next[stock].size) break;
        next[to] = put(next[to], next[stock].value);
        next[stock] = next[stock].under;
      }
      add(NO_STEP, 0, next);
    } else if (redeals && this.#wastes.length) {
      for (const from of this.#wastes) {
        for (let pile = stacks[from]; pile.size; pile = pile.under) next[stock] = put(next[stock], pile.value);
        next[from] = EMPTY;
      }
      if (redeals < UNLIMITED) redeals--;
      if (next[stock].size) add(NO_STEP, 0, next);
      redeals = node.redeals;
    }
    for (const step of steps) if (!step.wants) add(step, 0);
    for (let at = 0; at < this.#board.piles.length; at++) {
      const { value } = stacks[at];
      if (!value) continue;
      if (value === KING) add(NO_STEP, 1 << at);
      for (let other = 0; other < at; other++)
        if (value < KING && stacks[other].value + value === KING) add(NO_STEP, (1 << at) | (1 << other));
      for (const step of steps) if (step.wants === value) add(step, 1 << at);
    }
    return false;
  }
}

import { KING } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { canMeet } from '../bag.js';
import type { Budget } from '../budget.js';
import { lineTo } from './line.js';
import { canNest } from './nesting.js';
import type { Node } from './node.js';
import { ANY_LENGTH, redealsOf, removalsForAll, UNLIMITED, type Search } from '../search.js';
import { quotaOf } from './reach.js';
import { NO_STEP, type Shape, type Shapes, type Step } from '../shapes.js';
import { excess } from '../tally.js';
import { indexIn, Talon, talonOf, valueIn } from './talon.js';
import type { Task } from '../task.js';
import { Visited } from '../visited.js';

/** A depth-first search for wins, which branches on "draw until this removal" and tries the nearest removal first. */
export class TalonSearch implements Search {
  readonly #position: Position;
  readonly #shapes: Shapes;
  readonly #budget: Budget;
  readonly #pace: number;
  readonly #countsMoves: boolean;
  readonly #isOpen: boolean;
  readonly #takesAll: boolean;
  /** The removals that it takes to clear every card, which no order of play changes. */
  readonly #removalsForAll: number;
  readonly #visited: Visited;
  readonly #stack: Node[];
  /** One talon for each length: along a line they only get shorter, so none is needed twice at once. */
  readonly #talons: Talon[] = [];
  #under: number;

  /**
   * With `under`, looks only for wins of fewer moves than that, and `shapes` must have their removals counted.
   * A `pace` sets aside that many draws for each removal to come, which finds short wins early but may miss some.
   */
  constructor(position: Position, shapes: Shapes, budget: Budget, under = ANY_LENGTH, pace = 0) {
    const {
      options,
      wastes: [waste],
      stock,
    } = position;
    this.#position = position;
    this.#shapes = shapes;
    this.#budget = budget;
    this.#under = under;
    this.#pace = pace;
    this.#countsMoves = under < ANY_LENGTH;
    this.#isOpen = options.stock === 'open';
    this.#takesAll = options.goal === 'all';
    this.#removalsForAll = this.#takesAll ? removalsForAll(position) : 0;

    // A King in the talon costs moves, but can never stand in the way of a win.
    const cards = talonOf(position).filter((card) => this.#countsMoves || valueIn(card) < KING);
    const talon = new Talon();
    talon.fill(cards, 0, 0);
    for (let bits = waste.length + stock.length; bits > 0; bits -= 32) talon.gone.push(0);
    this.#visited = new Visited(talon.gone.length);

    const cursor = cards.filter((card) => indexIn(card) < waste.length).length;
    const redeals = redealsOf(position);
    this.#stack = [
      { before: null, shape: shapes.start, step: NO_STEP, talon, cursor, taken: 0, redeals, cost: 0, depth: 0 },
    ];
  }

  /** The next win, shorter than the last, or `null` if there is none or the budget is spent. */
  *nextWin(): Task<Move[] | null> {
    const budget = this.#budget;
    for (let node; !budget.isSpent && (node = this.#stack.pop());) {
      budget.spend();
      if (this.#visit(node)) {
        this.#under = node.cost;
        return lineTo(node, this.#position, !this.#countsMoves);
      }
      if (budget.isPauseDue) yield* budget.pause();
      if (this.#visited.isCrowded) yield* this.#visited.grow();
    }
    return null;
  }

  /** Says whether the node is a win. If it may yet lead to one, stacks what can follow it. */
  #visit(node: Node): boolean {
    const { cursor, taken } = node;
    const shape = this.#shapes.after(node.shape, node.step);
    const size = node.talon.cards.length - taken;
    const removals = this.#takesAll ? this.#removalsForAll - node.depth : shape.removals;
    const spareDraws = this.#under - 1 - node.cost - removals - Math.floor(this.#pace * removals);
    if (spareDraws < 0) return false;
    if (!this.#shapes.stepsOf(shape).length && !(this.#takesAll && size)) return true;

    // Taking the top of an open stock moves on through it as a draw does.
    const advance = spareDraws + (this.#isOpen ? removals : 0);
    const quota = quotaOf(node, shape, advance, this.#shapes, this.#position.options);
    if (quota < 0 || !canMeet(this.#shapes, shape, quota, this.#budget)) return false;

    const talon = taken ? (this.#talons[size] ??= new Talon()) : node.talon;
    if (taken) talon.mark(node.talon, cursor, taken);
    if (!this.#visited.add(shape.outline, talon.gone, node, this.#countsMoves ? size + 1 : 0)) return false;
    if (taken) talon.fill(node.talon.cards, cursor, taken);

    // Where every card must go, those that the pyramid has no partners for must pair with each other.
    if (this.#takesAll && !canNest(talon, excess(talon.lows[size], shape.highs), this.#budget)) return false;

    const next = this.#branch(node, shape, talon, spareDraws);
    while (next.length) this.#stack.push(next.pop() as Node);
    return false;
  }

  /** Each removal at its first chance, the nearest first. Waiting a whole turn of the talon gains nothing. */
  #branch(before: Node, shape: Shape, talon: Talon, spareDraws: number): Node[] {
    const { cards } = talon;
    const steps = this.#shapes.stepsOf(shape);
    const nodes: Node[] = [];
    let { cursor, redeals } = before;
    const add = (step: Step, taken: number, draws: number): void => {
      const cost = before.cost + Math.max(0, draws) + 1;
      nodes.push({ before, shape, step, talon, cursor, taken, redeals, cost, depth: before.depth + 1 });
    };

    let wanted = 0;
    for (const step of steps) {
      if (step.wants) wanted |= 1 << step.wants;
      else add(step, 0, 0);
    }
    const hasFreeKing = steps.length && !wanted;
    if (hasFreeKing) return nodes;

    // From the top of the waste, if there is one. An open stock shows each card one draw sooner.
    let draws = (cursor ? 0 : 1) - (this.#isOpen ? 1 : 0);
    if (cursor) cursor--;
    for (let left = cards.length; left-- && draws <= spareDraws; cursor++, draws++) {
      if (cursor === cards.length) {
        if (!redeals) break;
        if (redeals < UNLIMITED) redeals--;
        cursor = 0;
        draws++;
      }
      const value = valueIn(cards[cursor]);
      if (value === KING) {
        add(NO_STEP, 1, draws);
        // No use in passing a King that must go anyway, or that costs no more to take than to draw.
        if (this.#takesAll || (this.#isOpen && draws >= 0)) break;
      }
      if (wanted & (1 << value)) for (const step of steps) if (step.wants === value) add(step, 1, draws);
      if (this.#isOpen && cursor + 1 < cards.length && value + valueIn(cards[cursor + 1]) === KING)
        add(NO_STEP, 2, draws + 1);
    }
    return nodes;
  }
}

import { KING } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import { canMeet } from '../bag.js';
import { UNLIMITED, type Node } from '../node.js';
import { NONE, valueIn, type Row } from '../row.js';
import { Search, type Quest } from '../search.js';
import { NO_STEP, type Shape, type Step } from '../shapes.js';
import { excess } from '../tally.js';
import { spellOut } from './line.js';
import { canNest } from './nesting.js';
import { quotaOf } from './reach.js';

/** The search for a board whose row is one talon: a stock drawn singly onto one waste, so that any card can come up. */
export class TalonSearch extends Search {
  readonly #isOpen = !!this.board.hand;

  constructor(quest: Quest) {
    // A King in the talon costs moves, but can never stand in the way of a win.
    super(quest, (card) => !!quest.under || valueIn(card) < KING);
  }

  protected lineTo(win: Node): Move[] {
    return spellOut(win, this.position, !this.countsMoves);
  }

  protected follow(node: Node, shape: Shape, size: number, removals: number, spareDraws: number): Node[] {
    const { shapes, budget } = this;
    // Taking the top of an open stock moves on through it as a draw does.
    const advance = spareDraws + (this.#isOpen ? removals : 0);
    const quota = quotaOf(node, size, shape, advance, shapes, this.position.options);
    if (quota < 0 || !canMeet(shapes, shape, quota, budget)) return [];

    const talon = this.markedRow(node, size);
    if (!this.visited.add(shape.outline, talon.key, node.cursor, node, size + 1)) return [];
    if (talon !== node.row) talon.fill(node.row.cards, node.one, node.other);

    // Where every card must go, those that the pyramid has no partners for must pair with each other.
    if (this.takesAll && !canNest(talon, excess(talon.lows[size], shape.highs), budget)) return [];
    return this.#branch(node, shape, talon, spareDraws);
  }

  /** Each removal at its first chance. Waiting a whole turn of the talon gains nothing. */
  #branch(before: Node, shape: Shape, row: Row, spareDraws: number): Node[] {
    const { cards } = row;
    const steps = this.shapes.stepsOf(shape);
    const nodes: Node[] = [];
    let { cursor, redeals } = before;
    const add = (step: Step, one: number, other: number, draws: number): void => {
      const cost = before.cost + Math.max(0, draws) + 1;
      nodes.push({ before, shape, step, row, one, other, cursor, redeals, cost, depth: before.depth + 1 });
    };

    let wanted = 0;
    for (const step of steps) {
      if (step.wants) wanted |= 1 << step.wants;
      else add(step, NONE, NONE, 0);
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
        add(NO_STEP, cursor, NONE, draws);
        // No use in passing a King that must go anyway, or that costs no more to take than to draw.
        if (this.takesAll || (this.#isOpen && draws >= 0)) break;
      }
      if (wanted & (1 << value)) for (const step of steps) if (step.wants === value) add(step, cursor, NONE, draws);
      if (this.#isOpen && cursor + 1 < cards.length && value + valueIn(cards[cursor + 1]) === KING)
        add(NO_STEP, cursor, cursor + 1, draws + 1);
    }
    return nodes;
  }
}

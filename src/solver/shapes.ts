import { KING, valueOf } from '../engine/cards.js';
import type { Position } from '../engine/moves.js';
import { placesIn } from '../engine/pyramid.js';
import { HIGH, LOW, type Tally } from './tally.js';

/** One or two cards that leave the pyramid in one move. */
export interface Step {
  readonly places: readonly number[];
  /** The value that must come from the stock or waste, or 0 for a King or a pair within the pyramid. */
  readonly wants: number;
  /** What the step subtracts from a shape's outline and tallies. */
  readonly outline: number;
  readonly lows: Tally;
  readonly highs: Tally;
}

/** What is left of a pyramid. Seven rows have only 1,430 shapes, so what is learned about one is kept on it. */
export interface Shape {
  /**
   * One set bit for each column (the cards that run down and to the left from the right edge), the leftmost highest.
   * Each card in a column lifts its bit by one, so its last card is free exactly when the next lower bit is clear.
   */
  readonly outline: number;
  readonly lows: Tally;
  readonly highs: Tally;
  steps: readonly Step[] | null;
  /** The fewest moves that clear it, were every partner at hand; -1 until counted. */
  removals: number;
  /** Quotas of pairs within the pyramid that are known to be possible, and impossible. */
  met: Quotas | null;
  missed: Quotas | null;
}

/** A list. Most hold one quota, for which an array would cost several times as much to make. */
interface Quotas {
  readonly quota: Tally;
  readonly next: Quotas | null;
}

/** The step of a move that takes nothing from the pyramid. */
export const NO_STEP: Step = { places: [], wants: 0, outline: 0, lows: 0, highs: 0 };

/** The shapes that one position's pyramid can take, each made when it is first reached. */
export class Shapes {
  readonly start: Shape;
  readonly #known = new Map<number, Shape>();
  /** Each card as a step, by its column and then by the outline bit that it clears. */
  readonly #columns: Step[][] = [];
  readonly #overlap: boolean;

  constructor({ pyramid, options: { rows, overlap } }: Position) {
    let outline = 0;
    let lows = 0;
    let highs = 0;
    for (let column = 0; column < rows; column++) {
      const cards: Step[] = (this.#columns[column] = []);
      let bit = rows - 1 - column;
      for (let row = column, place, card; (card = pyramid[(place = placesIn(row) + column)]); row++, bit++) {
        const value = valueOf(card);
        cards[bit] = { places: [place], wants: KING - value, outline: 1 << bit, lows: LOW[value], highs: HIGH[value] };
        lows += LOW[value];
        highs += HIGH[value];
      }
      outline |= 1 << bit;
    }
    this.#overlap = overlap;
    this.start = this.#add(outline, lows, highs);
  }

  after(shape: Shape, step: Step): Shape {
    const outline = shape.outline - step.outline;
    return this.#known.get(outline) ?? this.#add(outline, shape.lows - step.lows, shape.highs - step.highs);
  }

  stepsOf(shape: Shape): readonly Step[] {
    return (shape.steps ??= this.#listSteps(shape.outline));
  }

  #add(outline: number, lows: Tally, highs: Tally): Shape {
    const shape = { outline, lows, highs, steps: null, removals: -1, met: null, missed: null };
    this.#known.set(outline, shape);
    return shape;
  }

  #freeCards(outline: number): Step[] {
    const free: Step[] = [];
    for (let column = 0; outline > 1; column++) {
      const bit = 30 - Math.clz32(outline);
      outline ^= 2 << bit;
      if (!(outline >> bit)) free.push(this.#columns[column][bit]);
    }
    return free;
  }

  /** Free cards, then the pairs among them. A free King stands alone, as taking it first never harms. */
  #listSteps(outline: number): Step[] {
    const steps = this.#freeCards(outline);
    for (let index = 0, count = steps.length; index < count; index++) {
      const card = steps[index];
      if (!card.wants) return [card];
      for (const other of this.#overlap ? this.#freeCards(outline - card.outline) : steps) {
        // Of two free cards only the later makes the pair, and a covered card is always the earlier.
        if (card.wants + other.wants === KING && other.places[0] < card.places[0]) {
          const kind = card.lows + card.highs;
          const places = [card.places[0], other.places[0]];
          steps.push({ places, wants: 0, outline: card.outline + other.outline, lows: kind, highs: kind });
        }
      }
    }
    return steps;
  }
}

import { KING } from '../engine/cards.js';
import { rowOf } from '../engine/pyramid.js';
import { oneOfKind, type Tally } from './tally.js';

/** What is left of a pyramid. Seven rows have only 1,430 shapes, so what is known about each is kept. */
export interface Shape {
  readonly id: number;
  /** The value at each place, or 0. */
  readonly values: readonly number[];
  readonly lows: Tally;
  readonly highs: Tally;
  steps?: Step[];
  bag?: Map<Tally, boolean>;
  removals: number;
}

export interface Step {
  readonly places: number[];
  readonly value: number;
  next?: Shape;
}

export class Shapes {
  readonly all = new Map<number, Shape>();
  readonly #overlap: boolean;
  constructor(overlap: boolean) {
    this.#overlap = overlap;
  }
  of(values: number[]): Shape {
    let key = 0,
      lows = 0,
      highs = 0;
    for (const value of values) {
      key = key * 2 + (value ? 1 : 0);
      if (value > 6) highs += oneOfKind(value);
      else if (value) lows += oneOfKind(value);
    }
    let shape = this.all.get(key);
    if (!shape) this.all.set(key, (shape = { id: this.all.size + 1, values, lows, highs, removals: 0 }));
    return shape;
  }
  after(shape: Shape, step: Step): Shape {
    return (step.next ??= this.of(shape.values.map((value, place) => (step.places.includes(place) ? 0 : value))));
  }
  steps(shape: Shape): Step[] {
    if (shape.steps) return shape.steps;
    const { values } = shape;
    const pairs: Step[] = [];
    const singles: Step[] = [];
    for (let place = values.length; place--;) {
      const value = values[place];
      if (!value) continue;
      const left = place + rowOf(place) + 1;
      const covers = [left, left + 1].filter((below) => values[below]);
      if (!covers.length && value === KING) return (shape.steps = [{ places: [place], value }]);
      for (const single of singles) {
        const excused = !covers.length || (this.#overlap && covers.length < 2 && covers[0] === single.places[0]);
        if (excused && single.value + value === KING) pairs.push({ places: [single.places[0], place], value });
      }
      if (!covers.length) singles.push({ places: [place], value });
    }
    return (shape.steps = [...pairs, ...singles]);
  }
}

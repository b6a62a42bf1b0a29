import { UNLIMITED } from './search.js';
import type { Task } from './task.js';

const FIRST_BITS = 7;
const PROBES = 12;

// A table this large grows fourfold once more, to 32 MB at most. After that, new entries push old ones out.
const LAST_GROWTH_WORDS = 2.1e6;

/** Where in the talon, in which pass and at what cost some cards were met, packed into one integer. */
type Moment = number;

const cursorAt = (moment: Moment): number => moment & 127;
const redealsAt = (moment: Moment): number => (moment >> 7) & 127;
const costAt = (moment: Moment): number => moment >> 14;

/** Whether draws alone lead from one moment to the other, or to a better one. With no `lap`, cost is ignored. */
function leadsTo(from: Moment, to: Moment, lap: number): boolean {
  const draws = cursorAt(to) - cursorAt(from);
  const laps = draws < 0 ? 1 : 0;
  return (
    (redealsAt(from) === UNLIMITED || redealsAt(from) - laps >= redealsAt(to)) &&
    (!lap || costAt(from) + draws + laps * lap <= costAt(to))
  );
}

/**
 * The positions searched so far, in an open-addressed hash table. An entry is an outline, a moment and the talon's
 * `gone` bits. Keys are kept whole, so a collision or a lost entry costs time but never changes an answer.
 */
export class Visited {
  readonly #stride: number;
  #bits = FIRST_BITS;
  #words: Int32Array;
  #count = 0;

  constructor(goneWords: number) {
    this.#stride = 2 + goneWords;
    this.#words = this.#allocate();
  }

  get isCrowded(): boolean {
    return this.#count > 1 << (this.#bits - 1) && this.#words.length < LAST_GROWTH_WORDS;
  }

  /** Notes a position, unless one already noted leads to it. `lap` is the number of moves in one turn of the talon. */
  add(
    outline: number,
    gone: readonly number[],
    { cursor, redeals, cost }: Record<'cursor' | 'redeals' | 'cost', number>,
    lap: number,
  ): boolean {
    const words = this.#words;
    const moment = cursor | (redeals << 7) | (cost << 14);
    let slot = this.#home(outline, gone, 0);
    for (let at = slot, left = PROBES; left--; at += this.#stride) {
      let isSame = words[at] === outline;
      for (let word = 0; isSame && word < gone.length; word++) isSame = words[at + 2 + word] === gone[word];
      if (isSame && leadsTo(words[at + 1], moment, lap)) return false;
      if (!words[at] || (isSame && leadsTo(moment, words[at + 1], lap))) {
        slot = at;
        break;
      }
    }
    if (!words[slot]) this.#count++;
    words[slot] = outline;
    words[slot + 1] = moment;
    for (let word = 0; word < gone.length; word++) words[slot + 2 + word] = gone[word];
    return true;
  }

  *grow(): Task<void> {
    const old = this.#words;
    this.#bits += 2;
    this.#words = this.#allocate();
    for (let from = 0, batch = 512 * this.#stride; from < old.length; from += batch) {
      this.#copy(old, from, from + batch);
      yield;
    }
  }

  #copy(old: Int32Array, from: number, end: number): void {
    const words = this.#words;
    const stride = this.#stride;
    for (; from < Math.min(end, old.length); from += stride) {
      if (!old[from]) continue;
      let to = this.#home(old[from], old, from + 2);
      while (words[to]) to += stride;
      for (let word = 0; word < stride; word++) words[to + word] = old[from + word];
    }
  }

  #allocate(): Int32Array {
    return new Int32Array(((1 << this.#bits) + PROBES) * this.#stride);
  }

  #home(outline: number, gone: ArrayLike<number>, from: number): number {
    let hash = Math.imul(outline, 0x9e3779b1);
    for (let word = 0; word < this.#stride - 2; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ gone[from + word], 0x9e3779b1);
    }
    return (hash >>> (32 - this.#bits)) * this.#stride;
  }
}

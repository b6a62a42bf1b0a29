import { UNLIMITED, type Node } from './node.js';
import type { Task } from './task.js';

const FIRST_BITS = 7;
const PROBES = 12;

// A table this large grows fourfold once more, to 44 MB at most. After that, new entries push old ones out.
const LAST_GROWTH_WORDS = 2.7e6;

/** After how many draws, in which pass and at what cost some cards were met, packed into one integer. */
type Moment = number;

const drawsAt = (moment: Moment): number => moment & 127;
const redealsAt = (moment: Moment): number => (moment >> 7) & 127;
const costAt = (moment: Moment): number => moment >> 14;

/**
 * The positions searched so far, in an open-addressed hash table. An entry is an outline, a moment and a row's
 * key. Keys are kept whole, so a collision or a lost entry costs time but never changes an answer.
 */
export class Visited {
  readonly #stride: number;
  readonly #countsMoves: boolean;
  #bits = FIRST_BITS;
  #words: Int32Array;
  #count = 0;

  constructor(keyWords: number, countsMoves: boolean) {
    this.#countsMoves = countsMoves;
    this.#stride = 2 + keyWords;
    this.#words = this.#allocate();
  }

  get isCrowded(): boolean {
    return this.#count > 1 << (this.#bits - 1) && this.#words.length < LAST_GROWTH_WORDS;
  }

  /**
   * Notes a position, unless one already noted leads to it. `lap` is the number of moves that bring its cards round
   * again, or 0 where a redeal is not to be looked past.
   */
  add(outline: number, key: Int32Array, draws: number, { redeals, cost }: Node, lap: number): boolean {
    const words = this.#words;
    const moment = draws | (redeals << 7) | (cost << 14);
    let slot = this.#home(outline, key, 0);
    for (let at = slot, left = PROBES; left--; at += this.#stride) {
      let isSame = words[at] === outline;
      for (let word = 0; isSame && word < key.length; word++) isSame = words[at + 2 + word] === key[word];
      if (isSame && this.#leadsTo(words[at + 1], moment, lap)) return false;
      if (!words[at] || (isSame && this.#leadsTo(moment, words[at + 1], lap))) {
        slot = at;
        break;
      }
    }
    if (!words[slot]) this.#count++;
    words[slot] = outline;
    words[slot + 1] = moment;
    for (let word = 0; word < key.length; word++) words[slot + 2 + word] = key[word];
    return true;
  }

  /** Whether draws alone lead from one moment to the other, or to a better one. */
  #leadsTo(from: Moment, to: Moment, lap: number): boolean {
    const draws = drawsAt(to) - drawsAt(from);
    const laps = draws < 0 ? 1 : 0;
    return (
      (!laps || lap > 0) &&
      (redealsAt(from) === UNLIMITED || redealsAt(from) - laps >= redealsAt(to)) &&
      (!this.#countsMoves || costAt(from) + draws + laps * lap <= costAt(to))
    );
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

  #home(outline: number, key: Int32Array, from: number): number {
    let hash = Math.imul(outline, 0x9e3779b1);
    for (let word = 0; word < this.#stride - 2; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ key[from + word], 0x9e3779b1);
    }
    return (hash >>> (32 - this.#bits)) * this.#stride;
  }
}

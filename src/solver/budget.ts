import type { Task } from './task.js';

// Few enough that a pause comes soon even before the JavaScript engine has compiled the search.
const POSITIONS_PER_PAUSE = 200;

/** Counts positions, never time, so that a search gives the same answer on every device. */
export class Budget {
  #left: number;
  #sincePause = 0;

  constructor(limit: number) {
    this.#left = limit;
  }

  get isSpent(): boolean {
    return this.#sincePause >= this.#left;
  }

  get isPauseDue(): boolean {
    return this.#sincePause >= POSITIONS_PER_PAUSE;
  }

  spend(): void {
    this.#sincePause++;
  }

  *pause(): Task<void> {
    this.#left -= this.#sincePause;
    this.#sincePause = 0;
    yield;
  }
}

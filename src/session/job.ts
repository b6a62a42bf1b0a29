import type { Task } from '../solver/task.js';
import type { Platform } from './platform.js';

// A slice ends at the first yield after this, which keeps it under 8 ms on a slow phone too.
const SLICE_MILLISECONDS = 4;

/** Runs one solver task at a time, in slices that leave the page responsive. */
export class Job {
  readonly #platform: Platform;
  #slice: (() => void) | undefined;
  #cancelWait: (() => void) | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  get busy(): boolean {
    return !!this.#slice;
  }

  /** Drops any earlier task. The first slice runs at once, so `done` may be called before this returns. */
  start<Result>(task: Task<Result>, done: (result: Result) => void): void {
    this.#slice = (): void => {
      const deadline = this.#platform.now() + SLICE_MILLISECONDS;
      let step = task.next();
      while (!step.done && this.#platform.now() < deadline) step = task.next();
      if (step.done) {
        this.stop();
        done(step.value);
      } else {
        this.#cancelWait = this.#platform.later(() => this.resume(), 0);
      }
    };
    this.resume();
  }

  pause(): void {
    this.#cancelWait?.();
  }

  resume(): void {
    this.pause();
    this.#slice?.();
  }

  stop(): void {
    this.pause();
    this.#slice = undefined;
  }
}

import type { Task } from '../solver/task.js';
import type { Platform } from './platform.js';

// A slice ends at the first yield after this, which keeps it under 8 ms on a slow phone too.
const SLICE_MILLISECONDS = 4;

/**
 * Runs a solver's task in slices that leave the page responsive. The first runs at once, and gives the result if that is
 * enough. Otherwise the result goes to `done`.
 */
export function runInSlices<Result extends object>(
  platform: Platform,
  task: Task<Result>,
  done: (result: Result) => void,
): { result?: Result; cancel: () => void } {
  let cancelWait: (() => void) | undefined;
  function slice(): Result | undefined {
    const deadline = platform.now() + SLICE_MILLISECONDS;
    let step = task.next();
    while (!step.done && platform.now() < deadline) step = task.next();
    if (step.done) return step.value;
    cancelWait = platform.later(() => {
      const result = slice();
      if (result) done(result);
    }, 0);
  }
  return { result: slice(), cancel: () => cancelWait?.() };
}

/** Work that pauses every fraction of a millisecond, so that a page can run it in slices or drop it midway. */
export type Task<T> = Generator<void, T, void>;

/** Runs a task to its end. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** What the session needs of the world outside, handed in so that it stays free of the DOM. */
export interface Platform {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** The local date, as `2031-01-31`. */
  today(): string;
  /** Runs `work` after a delay, unless the function returned is called first. */
  later(work: () => void, milliseconds: number): () => void;
  /** Runs `work` while no other tab does, as far as the browser can promise that. */
  exclusively(work: () => void): void;
}

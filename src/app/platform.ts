import { freshSeed } from '../engine/shuffle.js';

export const freshId = (): string => freshSeed() + freshSeed();

/** What the game needs of the world outside, handed in so that it stays free of the DOM. */
export interface Platform {
  /** The same for every game on one page until it is reloaded, and different in each tab. */
  readonly pageId: string;
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Milliseconds since 1970, by the visitor's own clock. */
  epoch(): number;
  /** The date at that moment, as `2031-01-31`: in a time zone, or else where the visitor is. */
  dateAt(epoch: number, timeZone?: string): string;
  /** Runs `work` after a delay, unless the function returned is called first. */
  later(work: () => void, milliseconds: number): () => void;
  /** Tells the other games on the page that storage has changed. A browser tells only other tabs. */
  tellNeighbours(): void;
}

/** All that a step is told of the world outside, so that it can be a pure function. */
export interface Moment extends Pick<Platform, 'dateAt'> {
  readonly now: number;
  readonly epoch: number;
  /** Fresh for each message. New ids and shuffles are made from it. */
  readonly random: string;
}

export function momentOn(platform: Platform): Moment {
  let random: string | undefined;
  return {
    now: platform.now(),
    epoch: platform.epoch(),
    dateAt: platform.dateAt,
    // Few messages need it.
    get random() {
      return (random ??= freshId());
    },
  };
}

import { freshId, type Platform } from '../app/platform.js';

export type PageWindow = Window & typeof globalThis;

/** What each game on the page does when another has written to storage. */
export const neighbours = new Set<() => void>();

let pageId: string | undefined;
let isNewsDue = false;

const calendars = new Map<string, Intl.DateTimeFormat>();

/** Throws for a time zone that the browser does not know. */
export function calendarIn(timeZone: string): Intl.DateTimeFormat {
  const fields = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, ...fields });
  calendars.set(timeZone, calendar);
  return calendar;
}

/** A chain of timers is held to one every 4 ms, which would leave the solver idle for half of its time. */
function inNextTask(owner: PageWindow, work: () => void): () => void {
  const { port1, port2 } = new owner.MessageChannel();
  const cancel = (): void => {
    port1.onmessage = null;
    port1.close();
  };
  port1.onmessage = (): void => {
    cancel();
    work();
  };
  port2.postMessage(null);
  return cancel;
}

/** Returns a function that calls the work off. */
export function afterNextPaint(owner: PageWindow, work: () => void): () => void {
  let cancelTask: (() => void) | undefined;
  const frame = owner.requestAnimationFrame(() => (cancelTask = inNextTask(owner, work)));
  return () => {
    owner.cancelAnimationFrame(frame);
    cancelTask?.();
  };
}

/** `windowNow` gives the window that the game is in, whose timers are not slowed while another is hidden. */
export const browserFor = (windowNow: () => PageWindow): Platform => ({
  get pageId() {
    return (pageId ??= freshId());
  },

  now: () => performance.now(),

  epoch: () => new Date().getTime(),

  dateAt: (epoch, timeZone) => {
    if (!timeZone) return new Date(epoch - new Date(epoch).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const parts = calendarIn(timeZone).formatToParts(epoch);
    return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
  },

  later: (work, milliseconds) => {
    const owner = windowNow();
    if (!milliseconds) return inNextTask(owner, work);
    const timer = owner.setTimeout(work, milliseconds);
    return () => owner.clearTimeout(timer);
  },

  tellNeighbours: () => {
    if (isNewsDue || neighbours.size < 2) return;
    isNewsDue = true;
    // Once for all the writes of a move, and only when the last is done.
    queueMicrotask(() => {
      isNewsDue = false;
      for (const hear of neighbours) hear();
    });
  },
});

export const windowOf = ({ ownerDocument }: Element): PageWindow => ownerDocument.defaultView ?? window;

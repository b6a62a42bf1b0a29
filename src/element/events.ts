import type { GameDetail } from '../app/detail.js';
import type { SyncStatus } from '../app/effects/sync.js';
import type { HostEvent } from '../app/messages.js';
import type { DealReason } from '../app/play/analysis.js';
import type { Stars } from '../app/progress/result.js';
import type { Move } from '../engine/moves.js';
import type { BeforeDealEvent } from './before-deal-event.js';

export interface PyramidEventMap {
  beforedeal: BeforeDealEvent;
  deal: CustomEvent<GameDetail & { reason: DealReason }>;
  start: CustomEvent<GameDetail>;
  move: CustomEvent<GameDetail & { move: Move }>;
  undo: CustomEvent<GameDetail>;
  hint: CustomEvent<GameDetail>;
  pausechange: CustomEvent<GameDetail & { paused: boolean; by: 'player' | 'host' }>;
  abandon: CustomEvent<GameDetail>;
  win: CustomEvent<GameDetail>;
  rated: CustomEvent<GameDetail & { stars: Stars; par: number | null; slips: number }>;
  stuck: CustomEvent<GameDetail>;
  share: CustomEvent<GameDetail & { text: string; url: string }>;
  progresschange: CustomEvent<Record<string, never>>;
  syncchange: CustomEvent<{ status: SyncStatus; error: string | null }>;
}

/** Gives what fires a store's events on its element. */
export function eventFirer(target: EventTarget): (event: HostEvent) => void {
  let isProgressDue = false;
  const fire = ({ name, detail }: HostEvent): void => {
    if (name === 'progresschange') isProgressDue = false;
    target.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
  };
  return (event) => {
    const isProgress = event.name === 'progresschange';
    if (!isProgress && event.name !== 'syncchange') return fire(event);
    // These follow the game's own events, and one `progresschange` does for all that an action changes.
    if (!(isProgress && isProgressDue)) queueMicrotask(() => fire(event));
    isProgressDue ||= isProgress;
  };
}

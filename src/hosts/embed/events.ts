import type { PyramidEventMap } from '../../element/events.js';

export const EVENT_TYPES: readonly (keyof PyramidEventMap)[] = [
  'beforedeal',
  'deal',
  'start',
  'move',
  'undo',
  'hint',
  'pausechange',
  'abandon',
  'win',
  'rated',
  'stuck',
  'share',
  'progresschange',
  'syncchange',
];

/** Passes the game's events to the page around the frame. They hold nothing private, so any origin may hear them. */
export function forwardEvents(game: HTMLElement): void {
  for (const type of EVENT_TYPES) {
    game.addEventListener(type, (event) => {
      parent.postMessage({ from: 'pyramid-solitaire', type, detail: (event as CustomEvent<unknown>).detail }, '*');
    });
  }
}

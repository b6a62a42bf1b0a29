import type { Suit } from '../../engine/cards.js';

/** About 40 units tall and centred on the origin, ready for `place`. */
export const SUIT_SHAPES: Record<Suit, string> = {
  c: 'M-7 20Q-2 16-2 8C-6 17-20 15-20 5C-20-3-12-7-6-3C-14-10-9-20 0-20S14-10 6-3C12-7 20-3 20 5C20 15 6 17 2 8Q2 16 7 20Z',
  d: 'M0-21Q7-9 17 0Q7 9 0 21Q-7 9-17 0Q-7-9 0-21Z',
  h: 'M0 20C-5 10-19 3-19-8C-19-21-3-22 0-10C3-22 19-21 19-8C19 3 5 10 0 20Z',
  s: 'M-7 20Q-2 16-2 8C-6 16-18 15-18 5C-18-5-5-11 0-21C5-11 18-5 18 5C18 15 6 16 2 8Q2 16 7 20Z',
};

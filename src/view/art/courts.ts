import type { TemplateResult } from 'lit';
import { mirrored, path } from './paths.js';

// Each bust is 100 units tall and centred on x = 0, painted from the back to the front.

const collar = [
  path('ink', 'M-37 72 0 62l37 10c-6 38-68 38-74 0z'),
  path('gold line bold', 'M-23 70c4 21 42 21 46 0M-37 72c6 38 68 38 74 0'),
  path('gold line bold beads', 'M-30 73c7 27 53 27 60 0'),
];

/** Anubis in profile: the striped wig, the jackal's head, then its ear and eye. */
const jack = [
  path('gold', 'M5 25c17-1 22 20 23 44l-14-3v22H1V50z'),
  path('line bold', 'M9 36l11-3M9 44l14-2M9 52l16-1M4 60h22M3 68h9m-9 7h9m-9 7h9'),
  path(
    'ink',
    'M-35 43l19-8q2-7 6-9-4-12-1-24 6 8 8 17 1-12 7-20 8 15 5 31 3 20-8 28v14q-7 1-12-4 5-10 1-15l-20-4q-5-1-5-6z',
  ),
  path('gold', 'M3 9q3 9 1 17l-3-2zM-13 37q5-5 11-2-5 4-11 2z'),
  path('gold line', 'M-29 46l14 1 4-2M-2 35h5M-9 63q4 3 9 2'),
];

/** A queen in profile: the face and neck, the tall crown and its bands, then her features. */
const queen = [
  path('skin', 'M-17 28q-2 5-1 9l-5 10 4 2-1 3 2 2-1 2 1 2c-1 8 9 5 14 3q3 5-6 9c0 12 22 11 23-3q-7-10-3-25z'),
  path('ink', 'M-18 29-11 0q24-2 44 15L11 46Q2 32-18 29z'),
  path('gold line bold', 'M-17 28Q2 31 11 45M-14 14q20 1 37 14M-15 19c-9-2-1-7-6-11M4 47v7'),
  path('dark', 'M-14 39q4-4 10 0-6 3-10 0zM-19 52l5 2-3 2z'),
  path('dark line', 'M-15 35q6-3 13 1M-4 39h4'),
];

/** A pharaoh, full face: the nemes and its stripes, the face, then the cobra, eyes and beard. */
const king = [
  path('gold', mirrored('M0 4C12 4 20 7 24 15Q34 36 36 58L22 67 21 87 10 87 10 62 0 62Z')),
  path(
    'line bold',
    mirrored(
      'M6 22 8 7M12 24 18 11M16 28 25 21M17 35 28 31M17 43 31 41M15 51 33 50M12 59 31 59M12 67 20 67M12 74 20 74M12 81 19 81',
    ),
  ),
  path('skin', mirrored('M0 25Q9 25 16 28C17 48 11 60 0 61Z')),
  path('dark line', mirrored('M3 34Q8 30 14 34M0 47 3 46M0 53 5 52M12 38 15 38')),
  path('dark', mirrored('M4 38Q8 34 12 38Q8 41 4 38M0 61 3 61 4 78 0 80ZM0 12Q6 14 1 24L0 24Z')),
];

/** The Jack, Queen or King of an Egyptian court. */
export const court = (value: number): TemplateResult[] => [...collar, ...[jack, queen, king][value - 11]];

import type { TemplateResult } from 'lit';
import { mirrored, path } from './paths.js';

// Each bust is 100 units tall and centred on x = 0, painted from the back to the front.

const collar = [
  path('ink', 'M-37 72 0 65l37 7c-6 36-68 36-74 0z'),
  path('gold line bold', 'M-22 70c4 20 40 20 44 0M-37 72c6 36 68 36 74 0'),
  path('gold line bold beads', 'M-29 74c8 24 50 24 58 0'),
];

/** Anubis in profile: the striped wig, the jackal's head, then its ear, eye and mouth. */
const jack = [
  path('gold', 'M5 25c17-1 22 20 23 45l-14-2v20H1V50z'),
  path('line bold', 'M9 36l10-3M9 44l13-2M9 52l15-1M4 60h21M4 68h7m-7 7h7m-7 7h7'),
  path(
    'ink',
    'M-35 43l19-8q2-7 6-9-4-12-1-24 6 8 8 17 1-12 7-20 8 15 5 31 3 20-8 28v14q-7 1-12-4 5-10 1-15l-20-4q-5-1-5-6z',
  ),
  path('gold', 'M4 9q2 9 0 17l-3-2zM-13 37q5-5 11-2-5 4-11 2z'),
  path('gold line', 'M-29 46l14 1 4-2M-2 35h5M-8 64q4 2 8 2'),
];

/** A queen in profile: the face and neck, the tall crown, its bands and cobra, then her lips and eye. */
const queen = [
  path('skin', 'M-17 28q-2 5-1 9l-5 9q0 2 4 2l-1 4 2 2-1 2 1 2c-1 8 9 5 14 3q3 7-7 9c1 12 23 12 25-1q-8-12-5-27z'),
  path('ink', 'M-18 29-12 1q24-2 45 15L11 46Q2 32-18 29zM-20 52l5 1-4 2z'),
  path('gold line bold', 'M-17 28Q2 31 11 45M-14 14q20 1 38 14M-18 27c-7-3 1-7-4-10'),
  path('gold', 'M4 45l3 9q-3 3-6 0z'),
  path('dark', 'M-14 40q4-4 9 0-5 2-9 0z'),
  path('dark line', 'M-15 35q6-2 12 1M-5 40h4'),
];

/** A pharaoh, full face: the nemes and its stripes, the face and neck, his features, then the cobra and beard. */
const king = [
  path('gold', mirrored('M0 0C12 0 20 5 24 15Q34 36 36 58L22 67 21 85 10 85 10 62 0 62')),
  path(
    'line bold',
    mirrored(
      'M7 20 8 4M13 22 18 10M18 27 24 21M17 35 28 31M17 43 30 41M15 51 32 50M14 59 30 59M13 67 19 67M13 74 18 74M13 81 18 81',
    ),
  ),
  path('skin', mirrored('M0 26Q9 26 16 29Q17 48 9 56L9 72 0 76')),
  path('gold line', mirrored('M15 46Q11 59 0 61M3 38 3 46')),
  path('dark line', mirrored('M4 34Q9 32 14 34M0 48 3 47M0 53 4 53M12 39 15 39')),
  path('dark', mirrored('M5 39Q8 35 12 39Q8 41 5 39M0 61 2 61 4 79 0 80Z')),
  path('ink', mirrored('M0 11Q6 13 1 21L0 28Z')),
];

/** The Jack, Queen or King of an Egyptian court. */
export const court = (value: number): TemplateResult[] => [...collar, ...[jack, queen, king][value - 11]];

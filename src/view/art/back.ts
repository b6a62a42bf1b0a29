import { html, type TemplateResult } from 'lit';
import { path } from './paths.js';

/** Courses of little pyramids, each set on the gaps of the one below. */
const courses = Array.from(
  { length: 12 },
  (_, row) => `M${row % 2 ? 16 : 10} ${20 + row * 10}` + 'l6.67-10 6.67 10z m13.33 0'.repeat(6 - (row % 2)),
).join('');

/** The pattern of a card's back: the Eye of Horus on a field of pyramids. */
export const cardBack = (): TemplateResult =>
  html`<svg class="art reverse" viewBox="0 0 100 140" aria-hidden="true">
    ${[
      path('faint', courses),
      path('line', 'M10 6h80q4 0 4 4v120q0 4-4 4H10q-4 0-4-4V10q0-4 4-4'),
      path('medal', 'M50 41a29 29 0 0 0 0 58 29 29 0 0 0 0-58'),
      path(
        'line bold',
        'M32 59q16-10 36 0M31 68q16-13 38 0-22 10-38 0M44 73v12m4-12c6 13 20 13 17 5M48 65a2 2 0 0 0 0 5 2 2 0 0 0 0-5',
      ),
    ]}
  </svg>`;

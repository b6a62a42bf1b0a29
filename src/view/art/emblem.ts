import { html, type TemplateResult } from 'lit';
import { mirrored, path } from './paths.js';

/** The win screen's picture: the sun rising behind three pyramids. */
export const winEmblem = (): TemplateResult =>
  html`<svg class="emblem" viewBox="0 0 200 120" aria-hidden="true">
    <g transform="translate(100 60)">
      ${[
        path('rays', mirrored('M0-43 0-57M13-41 16-49M25-35 33-46M35-25 42-30M41-13 54-18M43 0 52 0')),
        path('sun', 'M0-36a36 36 0 0 0 0 72 36 36 0 0 0 0-72'),
        path('lit', 'M-92 48l38-38 38 38zM24 48l36-32 32 32z'),
        path('shade', 'M-54 10l38 38h-30zM60 16l32 32H68z'),
        path('lit', 'M-62 54 0-16l62 70z'),
        path('shade', 'M0-16l62 70H16z'),
      ]}
    </g>
  </svg>`;

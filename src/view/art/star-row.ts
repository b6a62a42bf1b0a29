import type { TemplateResult } from 'lit';
import { html } from '../html.js';
import { icon } from './icons.js';

/** Three stars, of which the first `count` are lit. Without a label they are only a picture. */
export const starRow = (count: number, label = ''): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${label} aria-hidden=${!label}>
    ${[1, 2, 3].map((star) => html`<span class=${star > count ? '' : 'lit'}>${icon('star')}</span>`)}
  </span>`;

import { html, nothing, type TemplateResult } from 'lit';
import type { Best } from '../../session/statistics.js';
import type { Presenter } from '../presenter.js';
import { BEST_OF } from '../text/narration.js';

/** Score, moves and time, with a badge on each that is a new best. */
export const figures = ({ text, figures }: Presenter, bests: readonly Best[] = []): TemplateResult =>
  html`<dl class="figures" part="status">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${text.say(name)}</dt>
          <dd>${value}</dd>
          ${bests.includes(BEST_OF[name]) ? html`<dd class="best">${text.say('newBest')}</dd>` : nothing}
        </div>`,
    )}
  </dl>`;

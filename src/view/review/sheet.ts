import { nothing, type TemplateResult } from 'lit';
import type { Review } from '../../app/state.js';
import type { Send } from '../actions.js';
import { button } from '../button.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import { shortMoveName, shortName } from '../text/names.js';
import { mistakeHeading, tellCost } from '../text/review.js';
import { graph } from './graph.js';

/** Each is marked as its cards are on the board. */
function twoMoves({ text }: Model, { game, mistake }: Review): unknown {
  if (!mistake) return nothing;
  return html`<p class="two-moves">
    <span class="played">${text.say('youPlayed', { move: shortMoveName(text, game, mistake.move) })}</span>
    <span class="better">${text.say('betterMove', { move: shortMoveName(text, game, mistake.better) })}</span>
  </p>`;
}

export const reviewSheet = (model: Model, send: Send, review: Review): TemplateResult =>
  html`<div class="sheet review" part="sheet review" role="dialog" aria-labelledby="ending" tabindex="-1" data-home>
    ${graph(review, send)}
    <div class="verdict">
      <h2 id="ending">${mistakeHeading(model.text, review)}</h2>
      <p>${tellCost(model, review, shortName)}</p>
    </div>
    ${twoMoves(model, review)}
    <div class="actions">
      ${button(model, send, 'practise', 'pill primary')}${button(model, send, 'watch', 'quiet')}
    </div>
  </div>`;

import type { TemplateResult } from 'lit';
import type { Send } from '../actions.js';
import { buttons } from '../button.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import { tellProblem } from '../text/findings.js';

/** Stands in for the board while there is no game. */
export function noGame(model: Model, send: Send): TemplateResult {
  const { problem } = model.app;
  return html`<div class="screen" part="message" role="group" aria-labelledby="problem" tabindex="-1" data-home>
    <p id="problem" class="problem">${tellProblem(model.text, problem)}</p>
    ${buttons(model, send, 'pill primary', problem && problem !== 'platformChanged' && 'ordinaryDeal')}
  </div>`;
}

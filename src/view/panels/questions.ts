import type { TemplateResult } from 'lit';
import type { Send } from '../actions.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import type { Question } from '../state.js';
import { consequenceOf } from '../text/questions.js';

export function question(model: Model, send: Send, asked: Question): TemplateResult {
  const { text } = model;
  const [consequence, answer] = consequenceOf(model, asked);
  return html`<p id="consequence">${consequence}</p>
    <div class="answers">
      <button class="pill" part="button" data-first @click=${() => send({ type: 'command', name: 'close' })}>
        ${text.say('cancel')}
      </button>
      <button class="pill primary" part="button" @click=${() => send({ type: 'confirm' })}>${text.say(answer)}</button>
    </div>`;
}

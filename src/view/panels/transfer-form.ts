import { nothing, type TemplateResult } from 'lit';
import type { ImportChoice } from '../../app/progress/importing.js';
import type { Send } from '../actions.js';
import { buttons } from '../button.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import type { Transfer } from '../state.js';
import { tellTransfer } from '../text/transfer.js';

const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

function pasteField({ text }: Model, send: Send): TemplateResult {
  const load = ({ target }: Event): void => {
    const { value } = (target as Element).closest('.contents')?.querySelector('textarea') as HTMLTextAreaElement;
    send({ type: 'load-progress', from: value });
  };
  return html`<label class="field"
      >${text.say('pasteHere')}<textarea
        rows="3"
        dir="ltr"
        spellcheck="false"
        autocapitalize="off"
        data-first
      ></textarea>
    </label>
    <div class="answers">
      <button class="pill primary" part="button" @click=${load}>${text.say('addPasted')}</button>
    </div>`;
}

function answers({ text }: Model, send: Send, { about, progress }: Required<Transfer>['question']): TemplateResult {
  const add = (choice: ImportChoice) => () => send({ type: 'add-progress', progress, choice });
  const [other, main] =
    about === 'removing' ? (['removeResults', 'keepResults'] as const) : (['leaveResults', 'restoreResults'] as const);
  const decline = about === 'removing' ? add('remove-own') : () => send({ type: 'command', name: 'transfer' });
  return html`<div class="ways">
    <button class="pill" part="button" @click=${decline}>${text.say(other)}</button>
    <button class="pill primary" part="button" data-first @click=${add(about === 'removing' ? 'keep-own' : 'keep-all')}>
      ${text.say(main)}
    </button>
  </div>`;
}

/** Text is offered beside a file, since a sandboxed frame or an app's own browser may drop a download without a word. */
export function transferForm(model: Model, send: Send, transfer: Transfer): TemplateResult {
  const { text } = model;
  const { toCopy, isPasting, question } = transfer;
  const words = tellTransfer(text, transfer);
  if (question)
    return html`<p>${words}</p>
      ${answers(model, send, question)}`;
  const load = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) send({ type: 'load-progress', from: file });
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  };
  const copyField = html`<label class="field"
    >${text.say('copyProgressByHand')}<textarea
      rows="3"
      dir="ltr"
      readonly
      data-first
      .value=${toCopy ?? ''}
      @focus=${selectAll}
    ></textarea>
  </label>`;
  return html`<p>${text.say('transferWhy')}</p>
    <div class="ways">${buttons(model, send, 'pill', 'saveFile', 'loadFile', 'copyProgress', 'pasteProgress')}</div>
    ${toCopy ? copyField : nothing} ${isPasting ? pasteField(model, send) : nothing}
    ${words ? html`<p><b>${words}</b></p>` : nothing}
    <input type="file" hidden @change=${load} />`;
}

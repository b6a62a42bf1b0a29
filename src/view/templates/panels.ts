import { html, nothing, type TemplateResult } from 'lit';
import { runCommand } from '../commands.js';
import type { Presenter } from '../presenter.js';
import { dealName } from '../text/result.js';
import { button, buttons, pageDealCommand } from './button.js';
import { help } from './help.js';
import { seedEntry } from './seed.js';
import { settings } from './settings.js';
import { statistics } from './statistics.js';

/** A panel's name is also the message that titles it. */
export type Panel =
  | { name: PlainPanel }
  | { name: 'share'; text: string; copied: boolean }
  | { name: 'confirmLeave' | 'confirmReset'; confirm: () => void };

export type PlainPanel = keyof typeof PLAIN_PANELS;

function menu(view: Presenter): TemplateResult {
  const { text, table, host } = view;
  const { session } = table;
  return html`<p class="aside">${session && dealName(text, session)}</p>
    <div class="items">
      ${buttons(
        view,
        'item',
        table.isAwayFromPageDeal && pageDealCommand(view),
        'restart',
        'chooseDeal',
        !!session && session.game.status !== 'playing' && 'share',
        'help',
        'statistics',
        'settings',
        host.ownerDocument.fullscreenEnabled && 'fullScreen',
        'readCards',
        'readStatus',
      )}
    </div>`;
}

const PLAIN_PANELS = { menu, help, statistics, settings, chooseDeal: seedEntry };

function contents(view: Presenter, panel: Panel): unknown {
  const { text } = view;
  if ('copied' in panel) {
    return html`<label class="field"
      >${text.say(panel.copied ? 'copied' : 'copyByHand')}<textarea rows="6" readonly .value=${panel.text}></textarea>
    </label>`;
  }
  if (!('confirm' in panel)) return PLAIN_PANELS[panel.name](view);
  return html`<p id="consequence">${text.say(`${panel.name}Why`)}</p>
    <div class="answers">
      <button class="pill" part="button" data-first @click=${() => runCommand(view, 'close')}>
        ${text.say('cancel')}
      </button>
      <button class="pill primary" part="button" @click=${() => view.perform(panel.confirm)}>
        ${text.say(panel.name === 'confirmReset' ? 'reset' : 'newGame')}
      </button>
    </div>`;
}

/** Not `aria-modal`: the rest of the game is inert, but the host's page must stay within reach. */
export const panel = (view: Presenter, open: Panel): TemplateResult =>
  html`<div class="scrim" aria-hidden="true" @click=${() => runCommand(view, 'close')}></div>
    <div
      class="panel ${open.name}"
      part="panel"
      role="dialog"
      aria-labelledby="title"
      aria-describedby=${'confirm' in open ? 'consequence' : nothing}
      tabindex="-1"
    >
      <div class="heading">
        <h2 id="title">${view.text.say(open.name)}</h2>
        ${button(view, 'close', 'bare')}
      </div>
      <div class="contents" tabindex=${open.name === 'help' ? 0 : nothing}>${contents(view, open)}</div>
    </div>`;

import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { hintOf } from '../app/state.js';
import type { Send } from './actions.js';
import { icon } from './art/icons.js';
import { COMMANDS, isEnabled, isOffered, type CommandName } from './commands.js';
import { html } from './html.js';
import type { Model } from './model.js';

export type ButtonKind = 'tool' | 'bare' | 'item' | 'quiet' | 'pill' | 'pill primary';

/** A command's button. It is never `disabled`, since that would drop the focus. */
export function button(model: Model, send: Send, name: CommandName, kind: ButtonKind): unknown {
  if (!isOffered(model, name)) return nothing;
  const { key, icon: iconName } = COMMANDS[name];
  const label = model.text.say(name);
  const pressed = name === 'mute' ? model.muted : nothing;
  const isDisabled = !isEnabled(model, name);
  const isBusy = name === 'hint' ? !!hintOf(model.app).isWanted : name === 'review' && isDisabled;
  const draw = (): TemplateResult =>
    html`<button
      class=${kind}
      part="button"
      data-command=${name}
      title=${kind === 'bare' ? label : nothing}
      aria-keyshortcuts=${key?.toUpperCase() ?? nothing}
      aria-disabled=${isDisabled}
      aria-pressed=${pressed}
      aria-haspopup=${name === 'menu' ? 'dialog' : nothing}
      aria-busy=${isBusy || nothing}
      @click=${() => send({ type: 'command', name })}
    >
      ${icon(pressed === true ? 'muted' : iconName)}<span class=${kind === 'bare' ? 'unseen' : 'label'}>${label}</span>
    </button>`;
  return guard([name, kind, label, pressed, isDisabled, isBusy], draw);
}

/** A row of buttons. A name may be `false`, which keeps its place in the row without showing it. */
export const buttons = (
  model: Model,
  send: Send,
  kind: ButtonKind,
  ...names: (CommandName | false | undefined)[]
): unknown[] => names.map((name) => (name ? button(model, send, name, kind) : nothing));

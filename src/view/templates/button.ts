import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../art/icons.js';
import { COMMANDS, isEnabled, isOffered, runCommand, type CommandName } from '../commands.js';
import type { Presenter } from '../presenter.js';

export type ButtonKind = 'tool' | 'bare' | 'item' | 'pill' | 'pill primary';

/** A command's button. It is never `disabled`, since that would drop the focus. */
export function button(view: Presenter, name: CommandName, kind: ButtonKind): TemplateResult | typeof nothing {
  if (!isOffered(view, name)) return nothing;
  const { key, icon: iconName } = COMMANDS[name];
  const label = view.text.say(name);
  const pressed = name === 'mute' ? view.muted : nothing;
  return html`<button
    class=${kind}
    part="button"
    data-command=${name}
    title=${kind === 'bare' ? label : nothing}
    aria-keyshortcuts=${key?.toUpperCase() ?? nothing}
    aria-disabled=${!isEnabled(view, name)}
    aria-pressed=${pressed}
    aria-haspopup=${name === 'menu' ? 'dialog' : nothing}
    aria-busy=${(name === 'hint' && view.coach.isThinking) || nothing}
    @click=${() => runCommand(view, name)}
  >
    ${icon(pressed === true ? 'muted' : iconName)}<span class=${kind === 'bare' ? 'unseen' : 'label'}>${label}</span>
  </button>`;
}

/** A row of buttons. A name may be `false`, which keeps its place in the row without showing it. */
export const buttons = (view: Presenter, kind: ButtonKind, ...names: (CommandName | false | undefined)[]): unknown[] =>
  names.map((name) => (name ? button(view, name, kind) : nothing));

export const pageDealCommand = ({ table }: Presenter): CommandName => (table.setup.daily ? 'todaysDeal' : 'pageDeal');

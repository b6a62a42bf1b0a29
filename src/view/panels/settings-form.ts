import { nothing, type TemplateResult } from 'lit';
import { DISPLAY_SWITCHES, type Settings, type Switch } from '../../app/settings.js';
import { canWarn } from '../../app/state.js';
import { DIFFICULTIES } from '../../solver/choose.js';
import type { Send } from '../actions.js';
import { button } from '../button.js';
import { isOffered } from '../commands.js';
import { html } from '../html.js';
import { mayChooseTheme, themeFor } from '../look.js';
import type { Model } from '../model.js';
import { THEMES, type Theme } from '../styles/themes.js';
import type { MessageKey } from '../text/messages.js';

const THEME_NAMES: Record<Theme, MessageKey> = {
  auto: 'themeAuto',
  light: 'themeLight',
  dark: 'themeDark',
  felt: 'themeFelt',
  desert: 'themeDesert',
  'high-contrast': 'themeContrast',
};

const themePicker = ({ text, look, settings }: Model, send: Send): TemplateResult =>
  html`<div class="themes" role="radiogroup" aria-label=${text.say('theme')}>
    ${THEMES.map(
      (theme) =>
        html`<label
          ><input
            type="radio"
            name="theme"
            data-theme=${theme}
            .checked=${theme === themeFor(look, settings.theme)}
            @change=${() => send({ type: 'choose', choice: { theme } })}
          />${text.say(THEME_NAMES[theme])}</label
        >`,
    )}
  </div>`;

/** Not a list, since Orca jumps to one as it appears, and then loses the focus. */
const difficultyPicker = ({ text, settings }: Model, send: Send): TemplateResult =>
  html`<div class="setting difficulties" role="radiogroup" aria-label=${text.say('difficulty')}>
    <span aria-hidden="true">${text.say('difficulty')}</span>
    ${[undefined, ...DIFFICULTIES].map(
      (difficulty) =>
        html`<label
          ><input
            type="radio"
            name="difficulty"
            value=${difficulty ?? ''}
            .checked=${difficulty === settings.difficulty}
            @change=${() => send({ type: 'choose', choice: { difficulty, ...(difficulty && { winnable: true }) } })}
          />${text.say(difficulty ?? 'any')}</label
        >`,
    )}
  </div>`;

export function settingsForm(model: Model, send: Send): unknown[] {
  const { text, settings, app } = model;
  const { setup } = app;
  const choose = (choice: Settings): void => send({ type: 'choose', choice });
  // Every difficulty is winnable, so the two settings move together.
  const switchOf = (name: Exclude<Switch, 'muted'>): TemplateResult =>
    html`<label class="setting"
      >${text.say(name)}<input
        type="checkbox"
        .checked=${!!settings[name]}
        @change=${() => choose({ [name]: !settings[name], ...(name === 'winnable' && { difficulty: undefined }) })}
    /></label>`;

  return [
    mayChooseTheme(model.look) ? themePicker(model, send) : nothing,
    switchOf('oneTap'),
    canWarn(setup) ? switchOf('guardian') : nothing,
    DISPLAY_SWITCHES.map(switchOf),
    setup.difficulty || !isOffered(model, 'newGame')
      ? nothing
      : html`${setup.winnable ? nothing : switchOf('winnable')} ${difficultyPicker(model, send)}
          <p class="aside">${text.say('nextGame')}</p>`,
    model.canFillScreen ? html`<div class="answers">${button(model, send, 'fullScreen', 'pill')}</div>` : nothing,
  ];
}

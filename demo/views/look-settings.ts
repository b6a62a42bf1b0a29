import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Theme } from '../../src/view/styles/themes.js';
import type { Builder } from '../builder.js';
import { PICKABLE_COLOURS, type PickableColour } from '../colours.js';
import { LANGUAGES } from '../languages.js';
import type { Preview } from '../preview.js';
import { optionsOf, radios, select, type Options } from './fields.js';

const THEMES: Record<Theme, string> = {
  auto: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  felt: 'Felt',
  desert: 'Desert',
  'high-contrast': 'Contrast',
};

const HEIGHTS: Options<number | null> = [
  [null, 'Automatic'],
  ...[400, 450, 500, 550, 600].map((height) => [height, `${height} pixels`] as const),
];

function colourPickers(builder: Builder, preview: Preview): TemplateResult {
  const { colours } = builder.state.choices;
  const pick = (name: PickableColour, { target }: Event): void =>
    builder.choose({ colours: { ...builder.state.choices.colours, [name]: (target as HTMLInputElement).value } });
  return html`<fieldset class="field colours">
    <legend>Your own colours</legend>
    <div class="pair">
      ${optionsOf(PICKABLE_COLOURS).map(
        ([name, label]) =>
          html`<label>
            <input
              type="color"
              id="colour-${name}"
              .value=${live(colours[name] ?? preview.colour(name) ?? '#ffffff')}
              @input=${(event: Event) => pick(name, event)}
            />
            ${label}
          </label>`,
      )}
    </div>
    <button class="link" aria-disabled=${!Object.keys(colours).length} @click=${() => builder.choose({ colours: {} })}>
      Reset
    </button>
  </fieldset>`;
}

export function lookSettings(builder: Builder, preview: Preview): TemplateResult {
  const { theme, height, language } = builder.state.choices;
  return html`${radios(
      {
        name: 'theme',
        label: 'Theme',
        help: theme === 'auto' ? 'Light or dark, to match each reader’s device.' : undefined,
        options: optionsOf(THEMES).map(([name, label]) => [name, html`<span class="swatch ${name}"></span>${label}`]),
        value: theme,
        onChange: (chosen) => builder.choose({ theme: chosen }),
      },
      'themes',
    )}
    ${colourPickers(builder, preview)}
    <div class="pair">
      ${select({
        name: 'language',
        label: 'Language',
        options: optionsOf(LANGUAGES),
        value: language,
        onChange: (chosen) => builder.choose({ language: chosen }),
      })}
      ${select({
        name: 'height',
        label: 'Height',
        options: HEIGHTS,
        value: height,
        onChange: (chosen) => builder.choose({ height: chosen }),
      })}
    </div>`;
}

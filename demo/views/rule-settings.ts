import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../src/engine/rules.js';
import type { Builder } from '../builder.js';
import { rulesOf } from '../embed.js';
import { optionsOf, select, type Options } from './fields.js';

const PRESET_HELP = {
  standard: 'Go through the spare cards as often as you like.',
  classic: 'The table game: once through the spare cards, and no score.',
  'three-pass': 'Three times through the spare cards.',
  strict: 'Three times through, and every card must go.',
};

const numbers = (...values: number[]): Options<number> => values.map((value) => [value, String(value)]);

// prettier-ignore
const RULE_FIELDS: { [Name in keyof Rules]: { label: string; options: Options<Rules[Name]> } } = {
  redeals: { label: 'Redeals', options: [['unlimited', 'Unlimited'], ...numbers(0, 1, 2, 3, 4, 5)] },
  stock: { label: 'Next spare card', options: [['closed', 'Face down'], ['open', 'Face up']] },
  goal: { label: 'To win, clear', options: [['pyramid', 'The pyramid'], ['all', 'Every card']] },
  overlap: { label: 'Overlapping pairs', options: [[false, 'Not allowed'], [true, 'Allowed']] },
  rows: { label: 'Rows', options: numbers(3, 4, 5, 6, 7, 8, 9) },
  scoring: { label: 'Score', options: [['standard', 'Shown'], ['none', 'None']] },
  decks: { label: 'Decks', options: [[1, 'One'], [2, 'Two']] },
  deckSize: { label: 'Kings', options: [[52, 'Included'], [48, 'Left out']] },
};

function ruleField<Name extends keyof Rules>(builder: Builder, name: Name): TemplateResult {
  const { choices } = builder.state;
  return select<Rules[Name]>({
    ...RULE_FIELDS[name],
    name,
    value: rulesOf(choices)[name],
    onChange: (value) => builder.choose({ ruleChanges: { ...builder.state.choices.ruleChanges, [name]: value } }),
  });
}

export function ruleSettings(builder: Builder): TemplateResult {
  const { preset } = builder.state.choices;
  return html`${select({
      name: 'rules',
      label: 'Rules',
      help: PRESET_HELP[preset],
      options: optionsOf({ standard: 'Standard', classic: 'Classic', 'three-pass': 'Three passes', strict: 'Strict' }),
      value: preset,
      onChange: (chosen) => builder.choose({ preset: chosen, ruleChanges: {} }),
    })}
    <details>
      <summary>Change single rules</summary>
      <div class="pair">${(Object.keys(RULE_FIELDS) as (keyof Rules)[]).map((name) => ruleField(builder, name))}</div>
    </details>`;
}

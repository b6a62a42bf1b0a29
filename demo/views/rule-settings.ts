import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../src/engine/rules.js';
import type { Builder } from '../builder.js';
import { rulesOf, withPreset } from '../choices.js';
import { PRESET_LABELS, RULE_FIELDS, rulesInWords } from '../rule-words.js';
import { optionsOf, select } from './fields.js';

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
  const { choices } = builder.state;
  return html`${select({
      name: 'rules',
      label: 'Rules',
      help: rulesInWords(rulesOf(choices)),
      options: optionsOf(PRESET_LABELS),
      value: choices.preset,
      onChange: (chosen) => builder.choose(withPreset(builder.state.choices, chosen)),
    })}
    <details>
      <summary>Change single rules</summary>
      <div class="pair">${(Object.keys(RULE_FIELDS) as (keyof Rules)[]).map((name) => ruleField(builder, name))}</div>
    </details>`;
}

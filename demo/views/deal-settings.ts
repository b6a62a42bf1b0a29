import { html, nothing, type TemplateResult } from 'lit';
import type { Builder } from '../builder.js';
import { input, optionsOf, radios, select } from './fields.js';

const DEAL_HELP = {
  shuffled: 'Every game is a fresh shuffle.',
  daily: 'A new deal each day, the same for everyone, and always one that can be won.',
  fixed: 'Everyone gets the same cards: good for a challenge in a post.',
};

const DIFFICULTIES = {
  any: 'Luck of the draw',
  winnable: 'Can always be won',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};

const seedField = (builder: Builder): TemplateResult =>
  input(
    {
      name: 'seed',
      label: 'Name of the deal (its seed)',
      help: 'Any word or number. The same name always gives the same cards.',
      value: builder.state.choices.seed,
      onChange: (seed) => builder.choose({ seed }),
    },
    'text',
  );

const dailyFields = (builder: Builder): TemplateResult =>
  html`<div class="pair">
    ${input(
      {
        name: 'series',
        label: 'Your own series',
        help: 'Name one for deals that only your site has.',
        value: builder.state.choices.series,
        onChange: (series) => builder.choose({ series }),
      },
      'text',
      'Optional',
    )}
    ${input(
      {
        name: 'date',
        label: 'Preview a day',
        help: 'Only here. Readers get today’s deal.',
        value: builder.state.date,
        // A date that is still being typed is blank, or has a year such as 0020.
        onChange: (date) => /^[1-9]\d{3}-/.test(date) && builder.change({ date }),
      },
      'date',
    )}
  </div>`;

export function dealSettings(builder: Builder): TemplateResult {
  const { deal, difficulty } = builder.state.choices;
  const isDaily = deal === 'daily';
  return html`${radios(
    {
      name: 'deal',
      label: 'Cards',
      help: DEAL_HELP[deal],
      options: optionsOf({ shuffled: 'Shuffled', daily: 'Daily deal', fixed: 'Fixed deal' }),
      value: deal,
      onChange: (chosen) => builder.choose({ deal: chosen }),
    },
    'segments',
  )}
  ${deal === 'fixed' ? seedField(builder) : isDaily ? dailyFields(builder) : nothing}
  ${select({
    name: 'difficulty',
    label: 'Difficulty',
    options: optionsOf(DIFFICULTIES).filter(([value]) => !(isDaily && value === 'any')),
    value: isDaily && difficulty === 'any' ? 'winnable' : difficulty,
    onChange: (chosen) => builder.choose({ difficulty: chosen }),
  })}`;
}

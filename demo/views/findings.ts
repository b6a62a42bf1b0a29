import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_SEED_LENGTH } from '../../src/engine/input.js';
import type { Builder, LoggedEvent } from '../builder.js';
import { seedFault } from '../choices.js';
import type { Verdict } from '../verdict.js';
import { docsLink } from './fields.js';

const VERDICTS = {
  shuffled: ['', 'Choose a daily deal, or name a fixed one, to see whether it can be won.'],
  checking: ['', 'Checking whether this deal can be won…'],
  lost: ['This deal cannot be won.', 'Try another name, or set Difficulty to “Can always be won”.'],
  'no-par': ['This deal can be won.', 'It is too big for its par to be worked out.'],
  unknown: ['Too big to work out.', 'This deal may or may not be one that can be won.'],
  'none-found': ['No such deal was found.', 'These rules make it too rare. Try more redeals or another difficulty.'],
  impossible: [
    'No deal can be won under these rules.',
    'Every stock card must pair with one in the pyramid, which has too few. Add rows, open the stock, or clear only the pyramid.',
  ],
  conflict: ['These cards do not fit in eight columns.', 'Use one deck, and six rows or more.'],
  'no-seed': ['This deal has no name yet.', 'Until it has one, the preview is shuffled and there is no code.'],
  'bad-seed': ['That name is too long.', `Keep it to ${MAX_SEED_LENGTH} characters.`],
};

function verdictWords(verdict: Verdict | { kind: 'no-seed' }): string[] {
  if (verdict.kind !== 'winnable') return VERDICTS[verdict.kind];
  const meaning = verdict.proved ? 'the fewest possible' : 'the shortest win found';
  return ['This deal can be won.', `Par is ${verdict.par} moves, ${meaning}.`];
}

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? '' : 's'}`;

const eventRow = ({ type, detail }: LoggedEvent): TemplateResult =>
  html`<li>
    <details>
      <summary><code>${type}</code> ${count(detail.moves, 'move')}, ${count(detail.cardsLeft, 'card')} left</summary>
      <pre>${JSON.stringify(detail, null, 2)}</pre>
    </details>
  </li>`;

function wayBack(builder: Builder): TemplateResult {
  const goBack = (): void => {
    builder.returnToDeal();
    // This button is about to go, and the focus would be lost with it.
    document.querySelector('iframe')?.focus();
  };
  return html`The preview has moved on to another. <button class="link" @click=${goBack}>Go back to yours</button>`;
}

function verdictLine(builder: Builder): TemplateResult {
  const fault = seedFault(builder.state.choices);
  const verdict = fault ? { kind: fault } : builder.judge.verdict;
  const { isAway } = builder.state;
  const [headline, rest] = isAway ? ['This is not the deal that you chose.', wayBack(builder)] : verdictWords(verdict);
  return html`<p class="verdict ${isAway ? 'away' : verdict.kind}" role="status">
    <strong>${headline}</strong> ${rest}
  </p>`;
}

export function findings(builder: Builder): TemplateResult {
  const { events } = builder.state;
  return html`${verdictLine(builder)}
    <details class="events" open>
      <summary>Events your page can hear ${events[0] ? html`<code>${events[0].type}</code>` : nothing}</summary>
      <p class="help">
        For programmers and analytics. Play in the preview and they arrive here, newest first.
        ${docsLink('analytics.html', 'Send them to your analytics')}.
      </p>
      <ol>
        ${repeat(events, (event) => event, eventRow)}
      </ol>
    </details>`;
}

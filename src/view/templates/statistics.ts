import { html, type TemplateResult } from 'lit';
import { daysInARow } from '../../session/statistics.js';
import type { Presenter } from '../presenter.js';
import type { MessageKey } from '../text/messages.js';
import { rulesName } from '../text/result.js';

export function statistics(view: Presenter): TemplateResult {
  const { text, table } = view;
  const kept = table.scorekeeper.statistics;
  const rows: [MessageKey, number | string | null, boolean?][] = [
    ['played', kept.played],
    ['gamesWon', kept.won],
    ['streak', kept.streak],
    ['bestStreak', kept.bestStreak],
    ['bestScore', kept.score, table.setup.rules.scoring === 'none'],
    ['bestTime', kept.seconds === null ? null : text.duration(kept.seconds)],
    ['fewestMoves', kept.moves],
    ['daysInARow', daysInARow(kept, view.platform.today()), !table.setup.daily],
    ['mostDays', kept.bestRun, !table.setup.daily],
  ];
  const reset = (): void => {
    table.scorekeeper.reset();
    view.panel = { name: 'statistics' };
  };
  return html`<p class="aside">${rulesName(text, table.setup.rules)}</p>
    <dl class="rows">
      ${rows
        .filter(([, , omitted]) => !omitted)
        .map(
          ([name, value]) =>
            html`<div>
              <dt>${text.say(name)}</dt>
              <dd>${typeof value === 'number' ? text.number(value) : (value ?? '–')}</dd>
            </div>`,
        )}
    </dl>
    <div class="answers">
      <button
        class="pill"
        part="button"
        @click=${() => view.perform(() => (view.panel = { name: 'confirmReset', confirm: reset }))}
      >
        ${text.say('reset')}
      </button>
    </div>`;
}

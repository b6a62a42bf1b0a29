import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import { daysInARow } from '../../session/statistics.js';
import { winEmblem } from '../art/emblem.js';
import type { Presenter } from '../presenter.js';
import { tellPar } from '../text/findings.js';
import { dealName, dotted } from '../text/result.js';
import { button, buttons } from './button.js';
import { faceOf } from './card.js';
import { figures } from './figures.js';

const FOUNTAIN_CARDS = 14;

/** Cards that leap from the foot of the screen and fall away. Their paths are in the style sheet. */
const fountain = (view: Presenter, { game }: Session): TemplateResult =>
  html`<div class="fountain">
    ${game.deal.slice(0, FOUNTAIN_CARDS).map((card, index) => {
      // Stepping by the golden ratio spreads the throws evenly without an obvious order.
      const spread = ((index * 0.618) % 1) * 2 - 1;
      return html`<div class="spot" .style=${`--turn:${index};--spread:${spread}`}>${faceOf(view, card)}</div>`;
    })}
  </div>`;

export function winScreen(view: Presenter, session: Session): TemplateResult {
  const { text, table, coach } = view;
  const days = session.date && daysInARow(table.scorekeeper.statistics, session.date);
  return html`<div class="screen win" part="win" role="dialog" aria-labelledby="ending" tabindex="-1" data-home>
    ${view.celebrating ? fountain(view, session) : nothing} ${winEmblem()}
    <div class="story">
      <h2 id="ending">${text.say('won')}</h2>
      <p>
        ${dotted(dealName(text, session), !!days && text.say('figure', { name: text.say('daysInARow'), value: days }))}
      </p>
      ${figures(view, table.bests)}
      <p>
        ${dotted(coach.par ? tellPar(text, coach.par) : text.say('thinking'), session.assisted && text.say('assisted'))}
      </p>
      ${button(view, table.isNewDay ? 'todaysDeal' : 'newGame', 'pill primary')}
      <div class="actions">${buttons(view, 'tool', 'playAgain', 'watch', 'share')}</div>
    </div>
  </div>`;
}

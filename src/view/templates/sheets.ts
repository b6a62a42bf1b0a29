import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import type { Presenter } from '../presenter.js';
import { tellAdvice, tellLastChance, tellPar, tellProblem } from '../text/findings.js';
import { stuckReason } from '../text/narration.js';
import { button, buttons } from './button.js';

const rewindButton = (view: Presenter): unknown => {
  const { advice } = view.coach;
  return advice && !advice.move && typeof advice.lastChance === 'number'
    ? button(view, 'rewind', 'pill primary')
    : nothing;
};

// New game and Undo lie where the toolbar has them, so that a second tap does the same as the first.
function stuckSheet(view: Presenter, game: Game): TemplateResult {
  const { text, coach } = view;
  const reason = stuckReason(game);
  const truth = coach.advice && !coach.advice.move ? tellLastChance(text, coach.advice.lastChance) : '';
  return html`<div
    class="sheet stuck"
    part="sheet stuck"
    role="dialog"
    aria-labelledby="ending"
    tabindex="-1"
    data-home
  >
    <div class="story">
      <h2 id="ending">${text.say(reason)}</h2>
      <p>${text.say(`${reason}Why`)}</p>
      <div class="truth">
        <p><b>${truth}</b> <span>${tellPar(text, coach.par)}</span></p>
        ${rewindButton(view)}
      </div>
    </div>
    <div class="actions">${buttons(view, 'tool', 'newGame', 'undo', 'restart', 'watch')}</div>
  </div>`;
}

const noticeSheet = (view: Presenter, words: string, action: unknown): TemplateResult =>
  html`<div class="sheet notice" part="sheet notice">
    <div class="truth">
      <p>${words}</p>
      ${action}
    </div>
    ${button(view, 'close', 'bare')}
  </div>`;

/** Whatever needs saying beside the board. The board shrinks to make room, so no card is hidden. */
export function sheet(view: Presenter, game: Game): TemplateResult | typeof nothing {
  const { text, notice, table, coach } = view;
  if (view.playback || game.status === 'won') return nothing;
  if (notice) return noticeSheet(view, notice, buttons(view, 'pill primary', table.isNewDay && 'todaysDeal'));
  if (game.status === 'stuck') return stuckSheet(view, game);
  if (coach.advice && !coach.advice.move)
    return noticeSheet(view, tellAdvice(text, game, coach.advice), rewindButton(view));
  return nothing;
}

/** Stands in for the board while there is no game. */
export function noGame(view: Presenter): TemplateResult {
  const { problem } = view.table;
  return html`<div class="screen" part="message" role="group" aria-labelledby="problem" tabindex="-1" data-home>
    <p id="problem" class="problem">${tellProblem(view.text, problem)}</p>
    ${buttons(view, 'pill primary', problem && 'ordinaryDeal')}
  </div>`;
}

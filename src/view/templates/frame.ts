import { html, nothing, type TemplateResult } from 'lit';
import type { Playback } from '../../session/playback.js';
import type { Presenter } from '../presenter.js';
import { cards } from './board.js';
import { buttons } from './button.js';
import { figures } from './figures.js';
import { panel } from './panels.js';
import { noGame, sheet } from './sheets.js';
import { winScreen } from './win.js';

function playbackTools(view: Presenter, { game, moves, playing }: Playback): TemplateResult {
  const label = view.text.say('solutionStep', { count: game.moveCount, total: moves.length });
  return html`<div class="tools" part="toolbar" role="group" aria-label=${label} tabindex="-1" data-home>
    ${buttons(view, 'tool', 'previous', playing ? 'pause' : 'play', 'next', 'close')}
  </div>`;
}

function tools(view: Presenter): TemplateResult | typeof nothing {
  if (view.playback) return playbackTools(view, view.playback);
  // The end screens carry their own buttons.
  if (!view.isLive) return nothing;
  return html`<div class="tools" part="toolbar">${buttons(view, 'tool', 'newGame', 'undo', 'redo', 'hint')}</div>`;
}

function status(view: Presenter): unknown {
  const { playback, text } = view;
  if (!playback) return view.game?.status === 'won' ? nothing : figures(view);
  return html`<p class="figures">
    ${text.say('solutionStep', { count: playback.game.moveCount, total: playback.moves.length })}
  </p>`;
}

/** The whole interface. The board's role keeps screen readers from taking the game's keys for their own. */
export function frame(view: Presenter): TemplateResult {
  const { text, game, look, choices, table } = view;
  const won = !view.playback && game?.status === 'won' && table.session;
  return html`<div class="box">
    <div
      class="frame"
      part="frame"
      tabindex="-1"
      lang=${text.locale}
      dir=${text.direction}
      data-theme=${look.theme ?? 'auto'}
      ?data-four-colour=${choices.fourColour}
      ?data-left-handed=${choices.leftHanded}
    >
      <div class="table" ?inert=${!!view.panel}>
        ${status(view)}
        <div class="stage">
          <div
            class="board"
            part="board"
            role="application"
            aria-label=${text.say('title')}
            aria-describedby="instructions"
            ?inert=${!!won || !game}
          >
            ${game && view.boardSize.width ? cards(view, game) : nothing}
          </div>
          ${game ? sheet(view, game) : noGame(view)} ${won ? winScreen(view, won) : nothing}
        </div>
        ${tools(view)}
        <div class="corner" part="toolbar">${buttons(view, 'bare', 'mute', 'menu')}</div>
      </div>
      ${view.panel ? panel(view, view.panel) : nothing}
      <p id="instructions" hidden>${text.say('instructions')}</p>
      <p class="unseen" role="status" aria-live="polite" aria-atomic="false">${view.announcement}</p>
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import { cardAt, coversAt, faultOf, placesOf, REDEAL, type Place } from '../../engine/moves.js';
import { placesHeld } from '../../engine/pyramid.js';
import { icon } from '../art/icons.js';
import { runCommand } from '../commands.js';
import type { Stop } from '../cursor.js';
import { spotStyle } from '../layout.js';
import type { Presenter } from '../presenter.js';
import { fullName } from '../text/names.js';
import { sentences, tellRedeals, tellStock } from '../text/narration.js';
import { backOf, faceOf, suitName } from './card.js';

/** The names whose value is true, as a `class` or `part` attribute. */
const tokens = (states: Record<string, unknown>): string =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(' ');

function cardButton(view: Presenter, game: Game, place: Place, cursor: Stop): TemplateResult | typeof nothing {
  const card = cardAt(game, place);
  if (!card) return nothing;
  const { hinted, refused } = view;
  const spot = view.layout(place);
  const covered = coversAt(game, place).length;
  // Between two cards only a sliver of the picture would show.
  const indexOnly = covered === 2;
  const selected = view.selected === place;
  const states = tokens({
    card,
    [suitName(card)]: card,
    free: !covered,
    covered,
    selected,
    hinted: hinted && placesOf(hinted).includes(place),
    blocking: refused !== null && coversAt(game, refused).includes(place as number),
  });
  return html`<button
    class="spot ${states}"
    part=${states}
    data-place=${place}
    .style=${spotStyle(spot)}
    tabindex=${cursor === place ? 0 : -1}
    aria-label=${fullName(view.text, game, place)}
    aria-pressed=${selected || nothing}
    @focus=${() => (view.cursor = place)}
    @click=${() => view.perform(() => view.tap(place))}
  >
    ${faceOf(view, card, spot.width, indexOnly)}
  </button>`;
}

function drawButton(view: Presenter, game: Game, cursor: Stop): TemplateResult {
  const { text, hinted } = view;
  const { stock, redealsLeft, options } = game;
  const state = stock.length ? 'draw' : faultOf(game, REDEAL) ? 'finished' : 'redeal';
  const faceDown = stock.length - (options.stock === 'open' ? 1 : 0);
  const states = tokens({ draw: true, [state]: true, hinted: hinted && !placesOf(hinted).length });
  const mark = state === 'draw' ? 'previous' : state === 'redeal' ? 'restart' : state;
  return html`<button
    class="spot pile ${states}"
    part=${states}
    .style=${spotStyle(view.layout('draw'))}
    tabindex=${cursor === 'draw' ? 0 : -1}
    aria-disabled=${state === 'finished'}
    @focus=${() => (view.cursor = 'draw')}
    @click=${() => runCommand(view, 'draw')}
  >
    ${faceDown > 0 ? backOf() : icon(mark)}
    <span class="unseen">${sentences(`${text.say(state)}.`, tellStock(text, game), tellRedeals(text, game))}</span>
    <span class="caption" part="count" aria-hidden="true"
      ><span>${text.number(stock.length)}</span
      >${icon('restart')}${redealsLeft === 'unlimited' ? icon('endless') : text.number(redealsLeft)}</span
    >
  </button>`;
}

/** The marks on the table, and the cards in the piles that cannot be picked. */
function piles(view: Presenter, { deal, pyramid, stock, waste, options }: Game): TemplateResult {
  const discarded = deal.length - placesHeld(pyramid).length - stock.length - waste.length;
  const wasteSpot = view.layout('waste');
  const underTop = waste.at(-2);
  return html`<div class="spot pile discard" part="discard" .style=${spotStyle(view.layout('discard'))}>
      ${discarded ? backOf() : nothing}
    </div>
    <div class="spot pile" .style=${spotStyle(wasteSpot)}>
      ${underTop ? faceOf(view, underTop, wasteSpot.width) : nothing}
    </div>
    ${options.stock === 'open' ? html`<div class="spot pile" .style=${spotStyle(view.layout('stock'))}></div>` : nothing}`;
}

export function cards(view: Presenter, game: Game): unknown[] {
  const { cursor } = view;
  return [
    game.pyramid.map((_, place) => cardButton(view, game, place, cursor)),
    piles(view, game),
    drawButton(view, game, cursor),
    cardButton(view, game, 'stock', cursor),
    cardButton(view, game, 'waste', cursor),
  ];
}

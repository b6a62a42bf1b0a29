import { html, nothing, svg, type TemplateResult } from 'lit';
import { suitOf, valueOf, type Card } from '../../engine/cards.js';
import { court } from './courts.js';
import { circle, group, path, pathAt, place } from './paths.js';
import { PANEL_Y, pips } from './pips.js';
import { rankGlyph, valueGlyph } from './ranks.js';
import { SUIT_SHAPES } from './suits.js';

const panel = path('gold papyrus', 'M11 44h78q4 0 4 4v81q0 4-4 4H11q-4 0-4-4V48q0-4 4-4');

/** Behind a value, so that it does not read as more of the rank. */
const BADGE = 'M-11-7h29q16 0 16 16v14q0 16-16 16h-29q-16 0-16-16V9q0-16 16-16';

const aceHalo = [path('gold line', circle(50, PANEL_Y, 29)), path('gold line halo', circle(50, PANEL_Y, 35))];

/** Rank, value and suit lie above y = 60, the part of a card that the next row leaves in view. */
function index(shape: string, value: number, large: boolean, numbered: boolean): unknown[] {
  const rank = (x: number, y: number, scale: number): TemplateResult =>
    pathAt(x, y, scale, 'line rank', rankGlyph(value));
  const suit = (x: number, y: number, scale: number): TemplateResult => path('suit', place(shape, x, y, scale));
  const badge = (x: number, y: number, scale: number): TemplateResult =>
    group(x, y, scale, [path('gold badge', BADGE), path('line rank', valueGlyph(value))]);
  if (large) return [rank(13, 10, 0.78), numbered ? badge(49, 15, 0.46) : '', suit(81, 22, 0.58)];
  if (numbered) return [rank(14, 11, 1.1), badge(70, 9.5, 0.58), suit(71, 44.5, 0.5)];
  return [rank(15, 11, 1.1), suit(73, 29, 0.82)];
}

function largePicture(shape: string, value: number): unknown[] {
  return [
    panel,
    value > 10 ? group(50, 40, 0.89, court(value)) : path('pips', pips(shape, value)),
    value > 1 ? '' : aceHalo,
  ];
}

function smallPicture(shape: string, value: number): TemplateResult {
  return value > 10 ? group(50, 60, 0.74, court(value)) : path('pips', place(shape, 50, 97, 1.5));
}

/** The ink of a card's face, in `currentColor` on a transparent ground. */
export function cardFace(card: Card, large: boolean, showValue: boolean, indexOnly = false): TemplateResult {
  const value = valueOf(card);
  const shape = SUIT_SHAPES[suitOf(card)];
  const numbered = showValue && (value > 10 || value === 1);
  return html`<svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    ${indexOnly ? nothing : svg`<g class="picture">${(large ? largePicture : smallPicture)(shape, value)}</g>`}
    <g class="index">${index(shape, value, large, numbered)}</g>
  </svg>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { suitOf, valueOf, type Card } from '../../engine/cards.js';
import { court } from './courts.js';
import { circle, group, path, place } from './paths.js';
import { PANEL_Y, pips } from './pips.js';
import { rankGlyph, valueGlyph } from './ranks.js';
import { SUIT_SHAPES } from './suits.js';

const panel = path('gold papyrus', 'M11 44h78q4 0 4 4v81q0 4-4 4H11q-4 0-4-4V48q0-4 4-4');

const aceHalo = [path('gold line', circle(50, PANEL_Y, 29)), path('gold line halo', circle(50, PANEL_Y, 35))];

/** Rank, value and suit share one line above y = 56, the part of a card that the next row leaves in view. */
function index(shape: string, value: number, large: boolean, numbered: boolean): unknown[] {
  const rank = path('line rank', rankGlyph(value));
  const digits = path('line rank', valueGlyph(value));
  const suit = (x: number, y: number, scale: number): TemplateResult => path('suit', place(shape, x, y, scale));
  if (large) return [group(13, 10, 0.78, rank), numbered ? group(49, 15, 0.5, digits) : '', suit(80, 22, 0.62)];
  if (numbered) return [group(9, 13, 0.95, rank), group(52, 19, 0.64, digits), suit(83, 29, 0.6)];
  return [group(14, 11, 1.1, rank), suit(75, 29, 0.88)];
}

function largePicture(shape: string, value: number): unknown[] {
  return [
    panel,
    value > 10 ? group(50, 40, 0.89, court(value)) : path('pips', pips(shape, value)),
    value > 1 ? '' : aceHalo,
  ];
}

function smallPicture(shape: string, value: number): TemplateResult {
  return value > 10 ? group(50, 54, 0.8, court(value)) : path('pips', place(shape, 50, 96, 1.55));
}

/** The ink of a card's face, in `currentColor` on a transparent ground. */
export function cardFace(card: Card, large: boolean, showValue: boolean, indexOnly = false): TemplateResult {
  const value = valueOf(card);
  const shape = SUIT_SHAPES[suitOf(card)];
  const numbered = showValue && (value > 10 || value === 1);
  return html`<svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    <g class="picture">${indexOnly ? nothing : (large ? largePicture : smallPicture)(shape, value)}</g>
    ${index(shape, value, large, numbered)}
  </svg>`;
}

import { html, svg, type TemplateResult } from 'lit';
import { suitOf, valueOf, type Card } from '../../engine/cards.js';
import { court } from './courts.js';
import { path, place } from './paths.js';
import { pips } from './pips.js';
import { rankGlyph, valueGlyph } from './ranks.js';
import { SUIT_SHAPES } from './suits.js';

/** The ink of a card's face. Rank, suit and value stay above y = 56, the part that the next row leaves in view. */
export function cardFace(card: Card, large: boolean, showValue: boolean): TemplateResult {
  const value = valueOf(card);
  const shape = SUIT_SHAPES[suitOf(card)];
  const isCourt = value > 10;
  const numbered = showValue && (isCourt || value === 1);
  const rank = (transform: string): TemplateResult => path('line rank', rankGlyph(value), transform);
  const parts = large
    ? [
        rank('matrix(.72 0 0 .72 9 9)'),
        path('suit', place(shape, 16, 46, 0.38)),
        !isCourt && path('suit', value > 1 ? pips(shape, value) : place(shape, 50, 70, 1.2)),
      ]
    : [
        rank('matrix(1.1 0 0 1.1 14 12)'),
        path('suit', place(shape, 76, 29, 0.85)),
        !isCourt && path('suit', place(shape, 50, 95, 1.6)),
      ];
  return html`<svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    ${parts.filter(Boolean)}${numbered ? path('line rank', valueGlyph(value), 'matrix(.5 0 0 .5 50 9)') : ''}
    ${isCourt ? svg`<g transform=${large ? 'translate(52 30)' : 'matrix(.76 0 0 .76 50 57)'}>${court(value)}</g>` : ''}
  </svg>`;
}

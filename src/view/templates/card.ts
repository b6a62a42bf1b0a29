import { html, type TemplateResult } from 'lit';
import { suitOf, type Card } from '../../engine/cards.js';
import { cardBack } from '../art/back.js';
import { cardFace } from '../art/face.js';
import { LARGE_CARD } from '../layout.js';
import type { Presenter } from '../presenter.js';
import { SUIT_NAMES } from '../text/names.js';

export const suitName = (card: Card): string => SUIT_NAMES[suitOf(card)];

export const faceOf = (view: Presenter, card: Card, width = 0): TemplateResult =>
  html`<span class="face ${suitName(card)}" part="face"
    >${cardFace(card, width >= LARGE_CARD, !!view.choices.showValues)}</span
  >`;

export const backOf = (): TemplateResult => html`<span class="face back" part="back">${cardBack()}</span>`;

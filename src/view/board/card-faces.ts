import { guard } from 'lit/directives/guard.js';
import { suitOf, type Card } from '../../engine/cards.js';
import { cardBack } from '../art/back.js';
import { cardFace } from '../art/face.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import { SUIT_NAMES } from '../text/names.js';

export const suitName = (card: Card): string => SUIT_NAMES[suitOf(card)];

const drawn: Partial<Record<string, unknown>> = {};

/** Every render asks for every face. Lit passes over one of these until another takes its place. */
const drawnOnce = (name: string, draw: () => unknown): unknown => (drawn[name] ??= guard([name], draw));

/** How to draw a card, where that is not as the board does. */
export interface FaceLook {
  readonly isLarge?: boolean;
  readonly showValue?: boolean;
  readonly indexOnly?: boolean;
}

export function faceOf({ layout, choices }: Model, card: Card, differently: FaceLook = {}): unknown {
  const { isLarge = layout.isLarge, showValue = !!choices.showValues, indexOnly = false } = differently;
  const look = [card, isLarge, showValue, indexOnly] as const;
  const face = (): unknown => html`<span class="face ${suitName(card)}" part="face">${cardFace(...look)}</span>`;
  return drawnOnce(look.join(), face);
}

export const backOf = (): unknown =>
  drawnOnce('back', () => html`<span class="face back" part="back">${cardBack()}</span>`);

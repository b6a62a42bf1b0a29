import { nothing, type TemplateResult } from 'lit';
import type { Link } from '../../app/links/link-code.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import type { MessageKey } from '../text/messages.js';
import { progressOf } from '../text/narration.js';

type Side = Pick<Link, 'game' | 'assisted'>;

/** A win beats any count of cards, and fewer moves beat more. */
const meritOf = ({ game }: Side): number =>
  game.status === 'won' ? 1 + 1 / game.moveCount : 1 - 1 / (progressOf(game).count + 1);

/** The player's result and a friend's, side by side. A link tells too little of how a game was played for stars. */
export function versus({ text }: Model, own: Side, friend: Side): TemplateResult {
  const side = (name: MessageKey, one: Side, other: Side): TemplateResult => {
    const { game, assisted } = one;
    const isWon = game.status === 'won';
    return html`<div ?data-ahead=${meritOf(one) > meritOf(other)}>
      <dt>${text.say(name)}</dt>
      <dd>
        <b>${isWon ? text.say('movesMade', { count: game.moveCount }) : text.say('shareCleared', progressOf(game))}</b>
        ${assisted ? text.say('assisted') : nothing}
      </dd>
    </div>`;
  };
  return html`<dl class="versus">${side('you', own, friend)}${side('friend', friend, own)}</dl>`;
}

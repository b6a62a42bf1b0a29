// The last script of embed.html: the tag and the languages are defined by now.
import type { PyramidSolitaire } from '../../element/pyramid-solitaire.js';
import { forwardEvents } from './events.js';
import { applyQuery, queryOf } from './query.js';

const Game = customElements.get('pyramid-solitaire') as typeof PyramidSolitaire;
const game = new Game();

applyQuery(queryOf(location), game, Game.observedAttributes);
forwardEvents(game);
document.querySelector('main')?.append(game);

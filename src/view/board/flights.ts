import { boardOf, type Place } from '../../engine/board.js';
import type { Card } from '../../engine/cards.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/moves.js';
import { cardAt, cardsInSight, describePlace, isTurnedUp, visiblePlaces } from '../../engine/position.js';
import type { Site } from './layout.js';

/** The top of a site, or some cards under it. */
export type Berth = readonly [site: Site, depth?: number];

/** A card on its way. One without a name travels face down. */
export type Flight = readonly [card: Card | undefined, from: Berth, to: Berth];

/** How many cards are seen to go back in a redeal. */
const REDEALT = 4;

export const dealingOf = (game: Game): Flight[] =>
  visiblePlaces(game)
    .filter((place) => !isTurnedUp(game, place))
    .flatMap((place) =>
      cardsInSight(game, place)
        .map((card, depth): Flight => [card, ['draw'], [place, depth]])
        .reverse(),
    );

function drawingOf({ stock, options }: Game): Flight[] {
  const { hand, drawsTo } = boardOf(options);
  return drawsTo.slice(0, stock.length).map((pile, turn, piles) => {
    const landOnIt = piles.slice(turn + 1).filter((later) => later === pile).length;
    return [stock[turn], [hand ?? 'draw'], [pile, landOnIt]];
  });
}

/** The cards of a fan close up behind one that leaves. */
function closingUp(game: Game, place: Place): Flight[] {
  const [, ...under] = describePlace(game, place).zone === 'waste' ? cardsInSight(game, place) : [];
  return under.map((card, depth) => [card, [place, depth + 1], [place, depth]]);
}

/** What flies in a move, given the game before it. */
export function flightsOf(game: Game, move: Move): Flight[] {
  const { hand, wastes } = boardOf(game.options);
  const toHand = (card: Card | undefined): Flight[] => (hand && card ? [[card, ['draw'], [hand]]] : []);
  if (move.type === 'draw') return [...drawingOf(game), ...toHand(game.stock[1])];
  if (move.type === 'redeal') {
    const gathered = wastes.flatMap(({ id, index }) =>
      game.wastes[index].slice(0, REDEALT / wastes.length).map((): Flight => [undefined, [id], ['draw']]),
    );
    return [...gathered.reverse(), ...toHand(game.waste[0])];
  }
  const places: Place[] = move.places;
  return [
    ...places.map((place): Flight => [cardAt(game, place), [place], ['discard']]),
    ...places.flatMap((place) => (place === hand ? toHand(game.stock[1]) : closingUp(game, place))),
  ];
}

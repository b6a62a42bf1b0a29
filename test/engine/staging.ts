import { expect } from 'chai';
import { createGame, IllegalMoveError, InputError, play } from '../../src/engine/index.js';
import type { Card, Game, GameOptions, Move, Place } from '../../src/engine/index.js';

export const draw: Move = { type: 'draw' };
export const redeal: Move = { type: 'redeal' };
export const king = (place: Place): Move => ({ type: 'king', places: [place] });
export const pair = (one: Place, other: Place): Move => ({ type: 'pair', places: [one, other] });

export const playEach = (game: Game, ...moves: Move[]): Game => moves.reduce(play, game);

export const drawAll = (game: Game): Game => playEach(game, ...game.stock.map(() => draw));

/** One deck in order, Aces first. */
export const orderedDeck = (size = 52): Card[] =>
  [...'A23456789TJQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit)).slice(0, size);

/** A one-deck game with the given cards from the given places on; the other cards fill the gaps in order. */
export function stage(runs: Record<number, string>, options: GameOptions = {}): Game {
  const placed = new Map(
    Object.entries(runs).flatMap(([first, cards]) => cards.split(' ').map((card, index) => [+first + index, card])),
  );
  const deck = orderedDeck(Number(options.deckSize ?? 52));
  const rest = deck.filter((card) => ![...placed.values()].includes(card));
  return createGame({ ...options, deal: deck.map((_, place) => placed.get(place) ?? rest.shift()!) });
}

/** A game of three rows (places 0, then 1 and 2, then 3 to 5) and the top of its stock. */
export const smallGame = (pyramid: string, stock = '', options: GameOptions = {}): Game =>
  stage({ 0: `${pyramid} ${stock}`.trim() }, { rows: 3, ...options });

function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.fail('Nothing was thrown.');
}

/** The code of the error with which the move is refused. */
export function refusalOf(game: Game, move: unknown): string {
  const error = thrownBy(() => play(game, move as Move));
  expect(error).to.be.instanceOf(IllegalMoveError);
  return (error as IllegalMoveError).code;
}

export function inputErrorOf(action: () => unknown): InputError {
  const error = thrownBy(action);
  expect(error).to.be.instanceOf(InputError);
  return error as InputError;
}

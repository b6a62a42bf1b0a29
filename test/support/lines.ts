// Ways to win and to lose, worked out from the source so that tests can play them on the built file.
import { createGame, legalMoves, play, type Game, type GameOptions, type Move } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { smallGame } from '../engine/staging.js';

export function winningMoves(game: Game): Move[] {
  const { verdict, moves } = solve(game);
  if (verdict !== 'winnable') throw new Error(`This game is ${verdict}.`);
  return moves;
}

/** Takes whatever it can, and otherwise draws, until the game ends. */
export function carelessMoves(start: Game): readonly Move[] {
  let game = start;
  while (game.status === 'playing') game = play(game, legalMoves(game)[0]);
  return game.moves;
}

/** A deal with this verdict, and a short way to get stuck in it. */
export function soonStuck(options: GameOptions = {}, verdict = 'lost'): { seed: string; moves: readonly Move[] } {
  for (let seed = 1; ; seed++) {
    const start = createGame({ ...options, seed });
    const moves = carelessMoves(start);
    const isStuck = moves.length < 50 && moves.reduce(play, start).status === 'stuck';
    if (isStuck && solve(start).verdict === verdict) return { seed: `${seed}`, moves };
  }
}

/** The first of the seeds 1, 2, 3… whose deal has this verdict. */
export function seedThatIs(verdict: 'winnable' | 'lost', options: GameOptions = {}): string {
  for (let seed = 1; ; seed++) if (solve(createGame({ ...options, seed })).verdict === verdict) return `${seed}`;
}

/**
 * Three rows, won in four moves for 100 points.
 *       Kc
 *     6c  7c
 *   Kd  5c  8c     and then 5d, 8d, Kh from the stock
 */
export const QUICK_DEAL = smallGame('Kc 6c 7c Kd 5c 8c', '5d 8d Kh').deal.join(' ');
export const QUICK = `rows="3" deal="${QUICK_DEAL}"`;
export const QUICK_WIN: Move[] = [
  { type: 'king', places: [3] },
  { type: 'pair', places: [4, 5] },
  { type: 'pair', places: [1, 2] },
  { type: 'king', places: [0] },
];
export const QUICK_SCORE = 15 + 10 + 10 + 15 + 50;

export const DRAW: Move = { type: 'draw' };

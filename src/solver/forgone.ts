import { play, type Game } from '../engine/game.js';
import { legalMoves, placesOf } from '../engine/moves.js';
import { countInPyramid } from '../engine/position.js';
import type { Task } from './task.js';

/** With more of the pyramid left than this, the player is still playing, however sure the win. */
const ENDGAME_SHARE = 1 / 4;
/** A game with more ways to go than this has something to decide. */
const MOST_POSITIONS = 3000;

export const isEndgame = (game: Game): boolean =>
  game.status === 'playing' && countInPyramid(game) <= game.pyramid.length * ENDGAME_SHARE;

/** Whether the game is near its end, and is won by taking any King or pair in sight and otherwise drawing. */
export function* isForgone(start: Game): Task<boolean> {
  if (!isEndgame(start)) return false;
  const seen = new Set<string>();
  // A game that is not stuck comes to a removal, if only after several passes, so no line goes round for ever.
  for (const waiting = [start]; waiting.length; yield) {
    const game = waiting.pop() as Game;
    const key = [game.pyramid, game.stock, ...game.wastes, ...game.reserve, game.redealsLeft].join('/');
    if (seen.has(key)) continue;
    if (game.status === 'stuck' || seen.add(key).size > MOST_POSITIONS) return false;
    const moves = legalMoves(game);
    const removals = moves.filter((move) => placesOf(move).length);
    for (const move of removals.length ? removals : moves) waiting.push(play(game, move));
  }
  return true;
}

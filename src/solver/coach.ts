import { rewind, type Game } from '../engine/game.js';
import { legalMoves, type Move } from '../engine/moves.js';
import { search, type Solution, type Verdict } from './search.js';
import type { Task } from './task.js';

export type { Verdict };

const LIMIT = 200_000;

export function* findVerdict(game: Game): Task<Verdict> {
  return (yield* search(game, LIMIT)).verdict;
}

export function* findHint(game: Game): Task<Solution> {
  const { verdict, moves } = yield* search(game, LIMIT);
  return { verdict, moves: verdict === 'unknown' ? legalMoves(game).slice(0, 1) : moves };
}

export function* findPar(start: Game, limit = LIMIT): Task<{ verdict: Verdict; moves: Move[]; proved: boolean }> {
  let best = yield* search(start, limit);
  while (best.moves.length) {
    const shorter = yield* search(start, limit, best.moves.length);
    if (shorter.verdict !== 'winnable') return { ...best, proved: shorter.verdict === 'lost' };
    best = shorter;
  }
  return { ...best, proved: best.verdict === 'winnable' };
}

export function* findLastChance(game: Game): Task<number | 'never' | 'unknown'> {
  const verdict = yield* findVerdict(rewind(game, 0));
  if (verdict !== 'winnable') return verdict === 'lost' ? 'never' : verdict;
  let [won, lost] = [0, game.moveCount + 1];
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    if ((yield* findVerdict(rewind(game, middle))) === 'winnable') won = middle;
    else lost = middle;
  }
  return won;
}

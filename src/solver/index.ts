import { createGame, dealSeed, type GameOptions } from '../engine/create.js';
import type { Game } from '../engine/game.js';
import { flag, oneOf, readOption, shortText, type Input } from '../engine/input.js';
import { chooseSeed, dailySeed, DIFFICULTIES } from './choose.js';
import { findPar } from './coach.js';
import { search, type Solution } from './search.js';
import { finish } from './task.js';

export function solve(game: Game, { fewest = false, limit = 5_000_000 } = {}): Solution {
  if (!fewest) return finish(search(game, limit));
  const { verdict, moves, proved } = finish(findPar(game, limit));
  return proved || verdict === 'lost' ? { verdict, moves } : { verdict: 'unknown', moves: [] };
}

export function chooseDeal(
  options: GameOptions & { winnable?: Input; difficulty?: Input; date?: string },
): Game | null {
  const game = createGame(options);
  const difficulty = readOption('difficulty', options.difficulty, oneOf(...DIFFICULTIES)) ?? null;
  if (game.seed === null || !(options.date || difficulty || readOption('winnable', options.winnable, flag)))
    return game;
  const first = options.date ? dailySeed(options.date, readOption('seed', options.seed, shortText) ?? null) : game.seed;
  const seed = finish(chooseSeed(game.options, first, difficulty));
  return seed === null ? null : dealSeed(game.options, seed);
}

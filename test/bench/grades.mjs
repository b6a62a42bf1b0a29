// Whether the grades mean anything to a player who had no part in them: node test/bench/grades.mjs [deals for each]

import { legalMoves, play } from '../../dist/lib/engine/index.js';
import { createRandom } from '../../dist/lib/engine/random.js';
import { chooseDeal } from '../../dist/lib/solver/index.js';
import { GENERAL_PRESETS, shareOf } from './solver-support.mjs';

const DEALS = Number(process.argv[2] ?? 1000);
const OVERLOOKS_ONE_IN = 10;

const removalsIn = (game) => legalMoves(game).filter((move) => move.places);
const promiseOf = (game) => (game.status === 'won' ? Infinity : removalsIn(game).length);

/** Takes the removal that leaves the most in sight, but now and then overlooks them all and draws. */
function lookAhead(game, random) {
  const turn = legalMoves(game).find((move) => !move.places);
  const games = removalsIn(game).map((move) => play(game, move));
  if (turn && !(games.length && random(OVERLOOKS_ONE_IN))) return play(game, turn);
  const promises = games.map(promiseOf);
  const best = games.filter((_, index) => promises[index] === Math.max(...promises));
  return best[random(best.length)];
}

console.log('| rules | easy | medium | hard |\n| --- | --- | --- | --- |');
for (const rules of GENERAL_PRESETS) {
  const random = createRandom('another player');
  const shares = ['easy', 'medium', 'hard'].map((difficulty) => {
    let wins = 0;
    for (let seed = 0; seed < DEALS; seed++) {
      let game = chooseDeal({ rules, seed, difficulty });
      while (game.status === 'playing') game = lookAhead(game, random);
      if (game.status === 'won') wins++;
    }
    return shareOf(wins, DEALS);
  });
  console.log(`| ${rules} | ${shares.join(' | ')} |`);
}

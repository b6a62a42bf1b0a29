// A player that shares nothing with the one that grades deals, to tell whether the grades mean anything.
// It takes the engine as an argument, so that the tests can give it the source and the benchmark the build.

const OVERLOOKS_ONE_IN = 10;

const isRemoval = (move) => 'places' in move;

/** Takes the removal that leaves the most in sight, but now and then overlooks them all and draws. */
export function winsByLookingAhead({ legalMoves, play }, game, random) {
  while (game.status === 'playing') {
    const moves = legalMoves(game);
    const removals = moves.filter(isRemoval);
    if (!removals.length || (removals.length < moves.length && !random(OVERLOOKS_ONE_IN))) {
      game = play(game, moves.at(-1));
      continue;
    }
    const games = removals.map((move) => play(game, move));
    const counts = games.map((next) => (next.status === 'won' ? Infinity : legalMoves(next).filter(isRemoval).length));
    const best = games.filter((_, index) => counts[index] === Math.max(...counts));
    game = best[random(best.length)];
  }
  return game.status === 'won';
}

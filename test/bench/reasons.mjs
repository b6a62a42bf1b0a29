// How many of a casual player's fatal moves the coach can explain. Usage: node test/bench/reasons.mjs [games]
import { createGame, legalMoves, play } from '../../dist/lib/engine/index.js';
import { createRandom } from '../../dist/lib/engine/random.js';
import { PRESETS } from '../../dist/lib/engine/rules.js';
import { explainLoss } from '../../dist/lib/solver/questions.js';
import { finish } from '../../dist/lib/solver/task.js';

const GAMES = Number(process.argv[2] ?? 2000);

/** Takes any King or pair in sight, and otherwise draws. */
function playCasually(game, random) {
  while (game.status === 'playing') {
    const moves = legalMoves(game);
    const removals = moves.filter((move) => move.places);
    game = play(game, removals.length ? removals[random(removals.length)] : moves[0]);
  }
  return game;
}

for (const rules of Object.keys(PRESETS)) {
  const random = createRandom('casual');
  const mistakes = [];
  for (let seed = 1; mistakes.length < GAMES; seed++) {
    const game = playCasually(createGame({ seed, rules }), random);
    const { lastChance, mistake } = game.status === 'stuck' ? finish(explainLoss(game)) : {};
    if (typeof lastChance === 'number') mistakes.push(mistake);
  }
  const share = (count) => `${((100 * mistakes.filter(count).length) / GAMES).toFixed(1)}%`;
  const [explained, plain] = [share((each) => each?.shortage), share((each) => each?.shortage?.isPlain)];
  console.log(`${rules}: ${explained} of ${GAMES} fatal moves explained, ${plain} by the plain test`);
}

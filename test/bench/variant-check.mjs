// Checks the verdict for every deal of a file: node test/bench/variant-check.mjs <deals file>

import { readFileSync } from 'node:fs';
import { createGame } from '../../dist/lib/engine/index.js';
import { solve } from '../../dist/lib/solver/index.js';
import { hasRightVerdict } from './solver-support.mjs';

const path = process.argv[2];
if (!path) {
  console.error('Give the path of the deals: one a line, the preset, "winnable" or "lost", and then the deal.');
  process.exit(2);
}

const lines = readFileSync(path, 'utf8').trim().split('\n');
const wrong = lines.filter((line, index) => {
  const [rules, expected, ...deal] = line.split(/\s+/);
  const game = createGame({ rules, deal });
  const solution = solve(game);
  const isRight = hasRightVerdict({ game, isWinnable: expected === 'winnable' }, solution);
  if (!isRight) console.log(`Line ${index + 1}: expected ${expected}, got ${solution.verdict}.`);
  return !isRight;
});
console.log(`${lines.length - wrong.length} of ${lines.length} verdicts agree, with each win played out.`);
process.exitCode = wrong.length ? 1 : 0;

// Checks the verdict and the fewest moves for every reference deck: node test/bench/reference-check.mjs <decks file>

import { solve } from '../../dist/lib/solver/index.js';
import { hasRightCount, hasRightVerdict, readReferenceDecks } from './solver-support.mjs';

const path = process.argv[2];
if (!path) {
  console.error('Give the path of the reference decks: one a line, the fewest moves (or 0) and then the deal.');
  process.exit(2);
}

const decks = readReferenceDecks(path);
let agreed = 0;
for (const [index, deck] of decks.entries()) {
  const any = solve(deck.game);
  const shortest = solve(deck.game, { fewest: true });
  if (hasRightVerdict(deck, any) && hasRightCount(deck, shortest)) agreed++;
  else console.log(`Deck ${index + 1}: expected ${deck.fewest}, got ${any.verdict} and ${shortest.moves.length}.`);
}
console.log(`${agreed} of ${decks.length} decks agree in verdict and fewest moves.`);
process.exitCode = agreed === decks.length ? 0 : 1;

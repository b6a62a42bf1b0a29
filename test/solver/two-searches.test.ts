import { expect } from 'chai';
import { playAll } from '../../src/engine/game.js';
import { createGame } from '../../src/engine/index.js';
import { countRemovals } from '../../src/solver/bag.js';
import { Budget } from '../../src/solver/budget.js';
import { GeneralSearch } from '../../src/solver/general/general-search.js';
import { solve } from '../../src/solver/index.js';
import { Shapes } from '../../src/solver/shapes.js';
import { finish } from '../../src/solver/task.js';
import { first } from '../support/length.js';

/** The general search's first win, or with `under` its shortest; `null` if there is none, `undefined` if too costly. */
function generalWin(position, under) {
  const [shapes, budget] = [new Shapes(position), new Budget(100_000)];
  if (under) finish(countRemovals(shapes, shapes.start, budget));
  const search = new GeneralSearch({ position, shapes, budget, under });
  let win = finish(search.nextWin());
  for (let shorter; under && (shorter = finish(search.nextWin()));) win = shorter;
  return budget.isSpent ? undefined : win;
}

describe('the general search agrees with the talon search', () => {
  for (const options of first([
    { rules: 'standard' },
    { rules: 'classic', overlap: true },
    { rules: 'three-pass' },
    { rules: 'strict' },
    { redeals: 1, overlap: true, rows: 6 },
    { redeals: 2, decks: 2, rows: 5 },
  ])) {
    it(`in verdict, and in the fewest moves from part of the way: ${JSON.stringify(options)}`, () => {
      const compared = { verdicts: 0, counts: 0 };
      for (let seed = 0; seed < 30; seed++) {
        const start = createGame({ ...options, seed });
        const win = generalWin(start);
        if (win === undefined) continue;
        expect(solve(start).verdict, `seed ${seed}`).to.equal(win ? 'winnable' : 'lost');
        compared.verdicts++;
        if (!win) continue;
        const game = playAll(start, win.slice(0, win.length / 3));
        const shortest = generalWin(game, win.length + 1);
        if (shortest === undefined) continue;
        expect(playAll(game, shortest).status).to.equal('won');
        expect(solve(game, { fewest: true }).moves, `seed ${seed}`).to.have.length(shortest.length);
        compared.counts++;
      }
      expect(compared.verdicts).to.be.above(20);
      expect(compared.counts).to.be.above(3);
    });
  }
});

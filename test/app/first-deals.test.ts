import { expect } from 'chai';
import { FIRST_SEEDS } from '../../src/app/deals/first-deals.js';
import { createGame } from '../../src/engine/index.js';
import { removals } from '../../src/engine/moves.js';
import { createRandom } from '../../src/engine/random.js';
import { casualPlayer, PLAYOUTS } from '../../src/solver/playout.js';
import { World } from './world.js';

describe('a newcomer’s deal', () => {
  it('shows a pair and a King, and is won by every casual playout', () => {
    for (const seed of FIRST_SEEDS) {
      const game = createGame({ seed });
      const winsCasually = casualPlayer(game, createRandom('playouts'));
      expect([...new Set(removals(game).map(({ type }) => type))], seed).to.have.members(['king', 'pair']);
      expect([...Array(PLAYOUTS).keys()].every(winsCasually), seed).to.equal(true);
    }
  });

  it('is any one of those', () => {
    const seeds = new Set(Array.from({ length: 20 }, () => new World().open().detail.seed));
    expect(FIRST_SEEDS).to.include.members([...seeds]);
    expect(seeds.size).to.be.above(1);
  });
});

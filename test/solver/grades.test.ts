import { expect } from 'chai';
import { chooseDeal } from '../../src/solver/index.js';
import { first } from '../support/length.js';
import { plainVerdict } from './plain-search.js';

// The plain search had no part in the grading. Held to a few positions, it is a player who takes back some moves.
describe('a player with a little patience', () => {
  for (const [rules, deals, patience] of first([
    ['tuts-tomb', 30, 150],
    ['apophis', 30, 150],
    ['giza', 60, 600],
  ] as const)) {
    it(`wins far more easy deals than hard ones under ${rules}`, () => {
      const [easy, hard] = ['easy', 'hard'].map((difficulty) => {
        const games = [...Array(deals).keys()].map((seed) => chooseDeal({ rules, seed, difficulty })!);
        return games.filter((game) => plainVerdict(game, patience) === 'winnable').length;
      });
      expect(easy).to.be.above(1.4 * hard);
    });
  }
});

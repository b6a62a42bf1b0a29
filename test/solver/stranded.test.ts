import { expect } from 'chai';
import fc from 'fast-check';
import { rewind } from '../../src/engine/game.js';
import { play } from '../../src/engine/index.js';
import { coversAt } from '../../src/engine/position.js';
import { createRandom } from '../../src/engine/random.js';
import { chooseDeal, solve } from '../../src/solver/index.js';
import { explainLoss } from '../../src/solver/questions.js';
import { findStranded } from '../../src/solver/stranded.js';
import { finish } from '../../src/solver/task.js';
import { plainPositions, plainVerdict } from './plain-search.js';
import { BOARDS, playAtRandom, playedGames } from './support.js';

function expectProof(game) {
  fc.pre(plainVerdict(game) === 'lost');
  const { proof, cards } = finish(findStranded(game));
  const positions = [...plainPositions(game)].map(([position]) => position);
  const canLeave = (place) => positions.some(({ pyramid }) => pyramid[place] === '-');
  expect(cards.length).to.be.above(0);
  for (const { card, place } of cards) if (place !== undefined) expect(game.pyramid[place]).to.equal(card);

  if (proof === 'unremovable') {
    for (const { place } of cards)
      expect([canLeave(place), coversAt(game, place).every(canLeave)]).to.eql([false, true]);
  } else {
    const ranksLeft = positions.map(({ pyramid, piles }) =>
      [...pyramid.replaceAll('-', ''), ...(game.options.goal === 'all' ? piles.join('') : '')].sort().join(''),
    );
    const ranks = cards.map(({ card }) => card[0]);
    expect(ranksLeft).to.include(ranks.sort().join(''));
    expect(ranksLeft.filter(({ length }) => length < cards.length)).to.eql([]);
  }
  return proof;
}

describe('findStranded agrees with the plain search', () => {
  for (const board of BOARDS) {
    it(`on small lost games: ${JSON.stringify(board)}`, () => {
      const proofs = new Set();
      const agrees = fc.property(playedGames(board, 2), (game) => void proofs.add(expectProof(game)));
      fc.assert(agrees, { seed: 1, numRuns: 40, endOnFailure: true });
      expect([...proofs]).to.have.members(['unremovable', 'best-play']);
    });
  }
});

describe('explainLoss', () => {
  it('gives a move that keeps the win, and stranded cards only where there is no shortage', () => {
    const reasons = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const start = chooseDeal({ seed, rules: 'classic', rows: 5, winnable: true });
      const game = playAtRandom(start, 500, createRandom(String(seed)));
      if (game.status === 'won') continue;
      const { lastChance, mistake } = finish(explainLoss(game));
      expect(solve(play(rewind(game, lastChance), mistake.better)).verdict).to.equal('winnable');
      expect(!mistake.shortage).to.equal(!!mistake.stranded);
      reasons.add(mistake.shortage ? 'shortage' : 'stranded');
    }
    expect([...reasons]).to.include('stranded');
  });
});

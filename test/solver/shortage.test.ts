import { expect } from 'chai';
import fc from 'fast-check';
import { RANKS, valueOf } from '../../src/engine/cards.js';
import { layOut, rewind } from '../../src/engine/game.js';
import { createGame, legalMoves, play } from '../../src/engine/index.js';
import { cardAt } from '../../src/engine/position.js';
import { createRandom } from '../../src/engine/random.js';
import { PRESETS, resolveRules } from '../../src/engine/rules.js';
import { isForgone } from '../../src/solver/forgone.js';
import { solve } from '../../src/solver/index.js';
import { explainLoss } from '../../src/solver/questions.js';
import { findShortage } from '../../src/solver/shortage.js';
import { finish } from '../../src/solver/task.js';
import { fewer, first, IS_LONG, times } from '../support/length.js';
import { carelessMoves } from '../support/lines.js';
import { plainVerdict } from './plain-search.js';
import { playAtRandom, smallGames } from './support.js';

/** The first three have a talon, a fan and a reserve. */
const RULE_SETS = [
  {},
  { rules: 'tuts-tomb' },
  { reserve: 2 },
  { rules: 'classic' },
  { rules: 'three-pass' },
  { rules: 'strict' },
  { overlap: true },
  { overlap: true, redeals: 0, goal: 'all', stock: 'open' },
  { rules: 'apophis' },
  { rules: 'apophis', redeals: 0, overlap: true },
  { rules: 'giza' },
  { reserve: 2, rules: 'classic' },
  { rules: 'giza', goal: 'pyramid', overlap: true },
];

/** The same game with no two cards alike, so that each can be followed. */
function withDistinctCards(game) {
  const seen = [...RANKS].map(() => 0);
  const deal = game.deal.map((card) => card[0] + 'cdhsvwxyzabefgij'[seen[valueOf(card) - 1]++]);
  return game.moves.reduce(play, layOut(game.options, deal, null));
}

/** Every pair that some run of legal moves removes, as `7c 6h` and `6h 7c`. */
function pairsThatCanMeet(start) {
  const pairs = new Set();
  const games = new Map([['', start]]);
  for (const game of games.values()) {
    for (const move of legalMoves(game)) {
      const cards = move.type === 'pair' ? move.places.map((place) => cardAt(game, place)) : [];
      pairs.add(cards.join(' ')).add(cards.toReversed().join(' '));
      const next = play(game, move);
      const key = [next.pyramid, next.stock, ...next.wastes, ...next.reserve, next.redealsLeft].join('/');
      if (!games.has(key)) games.set(key, next);
    }
  }
  return pairs;
}

describe('the reason for a loss', () => {
  for (const options of first(RULE_SETS, 3)) {
    it(`names every card that could ever reach the stranded ones, under ${JSON.stringify(options)}`, () => {
      let reasons = 0;
      const isTrue = (small) => {
        const game = withDistinctCards(small);
        const shortage = game.status === 'playing' && finish(findShortage(game));
        if (!shortage) return;
        reasons++;
        const pairs = pairsThatCanMeet(game);
        const canReach = (other) => shortage.stranded.some(({ card }) => pairs.has(`${card} ${other}`));
        expect(shortage.partners).to.include.members(game.deal.filter(canReach));
        expect(shortage.partners.length).to.be.below(shortage.stranded.length);
        expect(plainVerdict(game)).to.equal('lost');
      };
      fc.assert(fc.property(smallGames(options), isTrue), {
        seed: 13,
        numRuns: options.rules === 'apophis' ? 80 : 150,
      });
      expect(reasons).to.be.above(10);
    });

    it(`is never found on the way to a win at full size, under ${JSON.stringify(options)}`, () => {
      let positions = 0;
      for (let seed = 1; positions < 150; seed++) {
        let game = createGame({ ...options, seed });
        for (const move of solve(game).moves.slice(0, -1)) {
          game = play(game, move);
          if ('places' in move && ++positions) expect(finish(findShortage(game)), `${seed}`).to.equal(undefined);
        }
      }
    });
  }

  it('gives the place of a stranded card that tops a column, and of no card under one', () => {
    // The 5 of the first column lies on the only 8.
    const deal = 'Kc Kd Kh Ks Kc Kd 8c Kh Ks Kc Kd Kh Ks Kc 5c'.split(' ');
    const { stranded, partners } = finish(
      findShortage(layOut({ ...resolveRules({ rules: 'giza' }), rows: 3 }, deal, null)),
    );
    expect([stranded, partners]).to.eql([[{ card: '5c', place: 'reserve-0' }], []]);
    const swapped = layOut({ ...resolveRules({ rules: 'giza' }), rows: 3 }, deal.with(6, '5c').with(14, '8c'), null);
    expect(finish(findShortage(swapped)).stranded).to.eql([{ card: '5c', place: undefined }]);
  });

  for (const [rules, least] of Object.entries({ standard: 0.87, 'three-pass': 0.73 })) {
    it(`comes with the very move that lost, and explains ${least} of them under ${rules}`, () => {
      const explained = [];
      for (let seed = 1; explained.length < times(400, fewer(30, 5)); seed++) {
        const start = createGame({ rules, seed });
        const game = carelessMoves(start).reduce(play, start);
        const { lastChance, mistake } = game.status === 'stuck' ? finish(explainLoss(game)) : {};
        if (typeof lastChance !== 'number') continue;
        const before = rewind(game, lastChance);
        expect([solve(before).verdict, solve(play(before, mistake.move)).verdict]).to.eql(['winnable', 'lost']);
        explained.push(mistake.shortage);
      }
      // A share needs the whole sample.
      if (IS_LONG) expect(explained.filter(Boolean).length / explained.length).to.be.at.least(least);
    });
  }
});

describe('a forgone win', () => {
  for (const options of [...Object.keys(PRESETS).map((rules) => ({ rules })), { stock: 'piles' }]) {
    it(`is won however its pairs are taken, under ${JSON.stringify(options)}`, () => {
      const random = createRandom('forgone');
      let found = 0;
      for (let seed = 1; found < fewer(8, 2); seed++) {
        const start = createGame({ ...options, seed });
        const near = solve(start).moves.slice(0, -4).reduce(play, start);
        const first = playAtRandom(near, random(2), random);
        if (!finish(isForgone(first))) continue;
        found++;
        let game = first;
        while (game.status === 'playing') {
          const removals = legalMoves(game).filter((move) => 'places' in move);
          game = play(game, removals.length ? removals[random(removals.length)] : legalMoves(game)[0]);
        }
        expect(game.status).to.equal('won');
      }
    });
  }
});

import { expect } from 'chai';
import fc from 'fast-check';
import { playAll } from '../../src/engine/game.js';
import { createGame, InputError, legalMoves, play } from '../../src/engine/index.js';
import { createRandom } from '../../src/engine/random.js';
import { conflictIn, PRESETS } from '../../src/engine/rules.js';
import { solve } from '../../src/solver/index.js';
import { fewer, times } from '../support/length.js';
import { GENERAL_BOARDS, bruteForce, playAtRandom, smallGames } from './support.js';

// Brute force has many more moves to try where several piles show.
const RUNS = { piles: 60, columns: 24 };

/** Gives the verdict that both agree on. */
function expectAgreement(game) {
  const fewest = bruteForce(game, 1500);
  fc.pre(fewest !== undefined);
  const any = solve(game);
  const shortest = solve(game, { fewest: true });
  for (const { verdict, moves } of [any, shortest]) {
    expect(verdict).to.equal(fewest === null ? 'lost' : 'winnable');
    expect(playAll(game, moves).status === 'won').to.equal(fewest !== null);
  }
  expect(shortest.moves).to.have.length(fewest ?? 0);
  return any.verdict;
}

function expectAgreementOn(games, numRuns) {
  const verdicts = new Set();
  const agrees = fc.property(games, (game) => void verdicts.add(expectAgreement(game)));
  fc.assert(agrees, { seed: 1, numRuns: times(numRuns, numRuns >> 2), endOnFailure: true });
  expect([...verdicts]).to.have.members(['winnable', 'lost']);
}

describe('solve agrees with brute force', () => {
  const redeals = fc.constantFrom(0, 1, 2, 'unlimited');

  for (const stock of ['closed', 'open']) {
    for (const goal of ['pyramid', 'all']) {
      for (const overlap of [false, true]) {
        it(`on small pyramids: ${stock} stock, goal ${goal}, overlap ${overlap}`, () => {
          expectAgreementOn(
            redeals.chain((count) => smallGames({ stock, goal, overlap, redeals: count })),
            120,
          );
        });
      }
    }
  }

  for (const board of GENERAL_BOARDS) {
    it(`on small pyramids: ${JSON.stringify(board)}`, () => {
      const options = fc.record({ redeals, goal: fc.constantFrom('pyramid', 'all'), overlap: fc.boolean() });
      expectAgreementOn(
        options.chain((chosen) => smallGames({ ...board, ...chosen })),
        RUNS[board.stock] ?? 100,
      );
    });
  }

  for (const presets of [
    ['standard', 'classic', 'three-pass', 'strict'],
    ['tuts-tomb', 'apophis', 'giza'],
  ]) {
    it(`near the end of whole games, with every pack and height: ${presets}`, () => {
      const options = fc.record({
        seed: fc.nat(),
        rules: fc.constantFrom(...presets),
        redeals: fc.constantFrom(null, 1, 99),
        overlap: fc.boolean(),
        decks: fc.constantFrom(1, 2),
        deckSize: fc.constantFrom(52, 48),
        rows: fc.constantFrom(3, 4, 5, 6, 7, 8, 9),
      });
      const agrees = fc.property(options, (given) => {
        fc.pre(!conflictIn({ ...PRESETS[given.rules], ...given }));
        const start = createGame(given);
        const { verdict, moves } = solve(start, { limit: 5000 });
        fc.pre(verdict === 'winnable');
        expect(playAll(start, moves).status).to.equal('won');
        expectAgreement(playAtRandom(playAll(start, moves.slice(0, -10)), 2, createRandom(String(given.seed))));
      });
      fc.assert(agrees, { seed: 1, numRuns: times(60), endOnFailure: true });
    });
  }
});

describe('solve', () => {
  const start = createGame({ seed: 1, rules: 'three-pass', overlap: true });

  it('calls a won game winnable and a stuck one lost, whatever the limit', () => {
    const won = playAll(start, solve(start).moves);
    let stuck = createGame({ seed: 1, redeals: 0 });
    while (stuck.status === 'playing') stuck = play(stuck, legalMoves(stuck).at(-1));
    for (const fewest of [false, true]) {
      expect(solve(won, { fewest, limit: 1 })).to.eql({ verdict: 'winnable', moves: [] });
      expect(solve(stuck, { fewest, limit: 1 })).to.eql({ verdict: 'lost', moves: [] });
    }
  });

  it('says unknown under a small limit, and otherwise only what it says under a large one', () => {
    for (const fewest of [false, true]) {
      for (let seed = 0; seed < fewer(12, 3); seed++) {
        const game = createGame({ seed, redeals: 1 });
        const answers = [{ verdict: 'unknown', moves: [] }, solve(game, { fewest, limit: Infinity })];
        for (const limit of [1, 30, 1000, 20_000]) expect(answers).to.deep.include(solve(game, { fewest, limit }));
      }
      expect(solve(start, { fewest, limit: 5 }).verdict).to.equal('unknown');
    }
  });

  it('does not pass off an unproved win as the shortest', () => {
    expect(solve(start, { limit: 2000 }).verdict).to.equal('winnable');
    expect(solve(start, { limit: 2000, fewest: true }).verdict).to.equal('unknown');
  });

  it('names a bad limit', () => {
    for (const limit of [0, -1, 1.5, NaN, '10']) expect(() => solve(start, { limit })).to.throw(InputError, 'limit');
  });
});

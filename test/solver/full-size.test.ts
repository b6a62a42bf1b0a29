import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, legalMoves, play, type Game } from '../../src/engine/index.js';
import { buildDeal } from '../../src/solver/build.js';
import { solve } from '../../src/solver/index.js';
import { finish } from '../../src/solver/task.js';
import { IS_LONG, times } from '../support/length.js';
import { plainVerdict } from './plain-search.js';
import { GENERAL_BOARDS } from './support.js';

// The plain search takes seconds to exhaust a large position, so those beyond this are passed over.
const LIMIT = 8000;

/** Gives the verdict that both agree on. */
function expectAgreement(game: Game): string {
  const expected = plainVerdict(game, LIMIT);
  fc.pre(expected !== 'unknown');
  const { verdict, moves } = solve(game);
  expect(verdict).to.equal(expected);
  expect(moves.reduce(play, game).status === 'won').to.equal(expected === 'winnable');
  return verdict;
}

function expectAgreementOn(games: fc.Arbitrary<Game>, numRuns: number): void {
  const verdicts = new Set();
  const agrees = fc.property(games, (game) => void verdicts.add(expectAgreement(game)));
  fc.assert(agrees, { seed: 1, numRuns: times(numRuns), endOnFailure: true });
  if (IS_LONG) expect([...verdicts]).to.have.members(['winnable', 'lost']);
}

const deals = (options: Record<string, fc.Arbitrary<unknown>>, fixed = {}): fc.Arbitrary<Game> =>
  fc
    .record({ seed: fc.nat(), overlap: fc.boolean(), deckSize: fc.constantFrom(52, 48), ...options })
    .map((chosen) => createGame({ ...chosen, ...fixed }));

/** Where every card must go, hardly any shuffle can be won on some boards. */
const built = ({ options, seed }: Game): Game => createGame({ ...options, deal: finish(buildDeal(options, seed!)) });

/** Part of the way along a win, if one is soon found, and then some stray moves: where the verdict hangs on little. */
const midGames = (starts: fc.Arbitrary<Game>): fc.Arbitrary<Game> =>
  fc
    .tuple(starts, fc.integer({ min: 30, max: 70 }), fc.array(fc.nat(), { minLength: 6, maxLength: 14 }))
    .map(([start, percent, picks]) => {
      const { moves } = solve(start, { limit: 5000 });
      let game = moves.slice(0, (moves.length * percent) / 100).reduce(play, start);
      for (const pick of picks) {
        const legal = legalMoves(game);
        if (legal.length) game = play(game, legal[pick % legal.length]);
      }
      return game;
    })
    .filter(({ status }) => status === 'playing');

describe('solve agrees with a plain search', () => {
  const redeals = fc.constantFrom(0, 1, 2, 'unlimited');

  for (const stock of ['closed', 'open']) {
    it(`on whole deals: ${stock} stock`, () => {
      expectAgreementOn(deals({ stock: fc.constant(stock), redeals }), 30);
    });

    for (const goal of ['pyramid', 'all']) {
      it(`in the middle of whole games: ${stock} stock, goal ${goal}`, () => {
        expectAgreementOn(midGames(deals({ stock: fc.constant(stock), goal: fc.constant(goal), redeals })), 40);
      });
    }
  }

  for (const board of GENERAL_BOARDS) {
    it(`in the middle of whole games: ${JSON.stringify(board)}`, () => {
      const starts = deals({ redeals, goal: fc.constantFrom('pyramid', 'all') }, board);
      expectAgreementOn(midGames(starts.map((game) => (game.options.goal === 'all' ? built(game) : game))), 30);
    });
  }

  for (const stocks of [
    ['closed', 'open'],
    ['threes', 'piles'],
  ]) {
    it(`in the middle of games with two decks and a taller pyramid: ${stocks}`, () => {
      const stock = fc.constantFrom(...stocks);
      expectAgreementOn(midGames(deals({ stock, redeals, decks: fc.constant(2), rows: fc.constantFrom(8, 9) })), 30);
    });
  }
});

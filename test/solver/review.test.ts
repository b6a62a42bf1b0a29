import { expect } from 'chai';
import fc from 'fast-check';
import { layOut, playAll, restart, rewind } from '../../src/engine/game.js';
import { legalMoves, play } from '../../src/engine/index.js';
import { createRandom } from '../../src/engine/random.js';
import { chooseDeal, review, solve } from '../../src/solver/index.js';
import { reviewGame } from '../../src/solver/review.js';
import { finish } from '../../src/solver/task.js';
import { first, itAtLength, some, times } from '../support/length.js';
import { plainFewest, plainVerdict } from './plain-search.js';
import { BOARDS, playAtRandom, playedGames } from './support.js';

const countRedeals = (moves) => moves.filter(({ type }) => type === 'redeal').length;

function expectAgreement(game) {
  const { par, mistakes, outlook } = finish(reviewGame(game));
  const games = Array.from({ length: game.moveCount + 1 }, (_, count) => rewind(game, count));
  const fewest = games.map((each) => plainFewest(each));
  const totals = fewest.map((count, index) => (count === null ? 'lost' : index + count));
  expect(outlook).to.eql(totals);
  expect(par).to.equal(fewest[0]);

  const costs = game.moves.flatMap((_, index) => {
    const [before, after] = totals.slice(index);
    return before === after ? [] : [[index, after === 'lost' ? null : after - before]];
  });
  expect(mistakes.map(({ index, cost }) => [index, cost])).to.eql(costs);
  for (const { index, kind, cost, better, extraPasses } of mistakes) {
    expect(kind === 'fatal').to.equal(cost === null);
    expect(plainFewest(play(games[index], better))).to.equal(fewest[index] - 1);
    if (!extraPasses) continue;
    // Some shortest win makes do with so many redeals, and no win after the move does with fewer than that many more.
    const fewestRedeals = (position, isEnough) => {
      let redealsLeft = 0;
      while (!isEnough({ ...position, redealsLeft })) redealsLeft++;
      return redealsLeft;
    };
    const before = fewestRedeals(games[index], (position) => plainFewest(position) === fewest[index]);
    const after = fewestRedeals(games[index + 1], (position) => plainVerdict(position) === 'winnable');
    expect(after + countRedeals([game.moves[index]]) - before).to.be.at.least(extraPasses);
  }
  return mistakes;
}

/** Plays the shortest win, but for a move at random one time in six. */
function winClumsily(game, random) {
  for (let line = []; game.status === 'playing';) {
    const strayed = playAtRandom(game, 1, random);
    if (!random(6) && solve(strayed).verdict === 'winnable') [game, line] = [strayed, []];
    else {
      if (!line.length) line = solve(game, { fewest: true }).moves;
      game = play(game, line.shift());
    }
  }
  return game;
}

describe('review agrees with the plain search', () => {
  for (const board of first(BOARDS, 3)) {
    it(`on small games: ${JSON.stringify(board)}`, () => {
      const kinds = new Set();
      const agrees = (game) => expectAgreement(game).forEach(({ kind }) => kinds.add(kind));
      fc.assert(fc.property(playedGames(board, 16), agrees), { seed: 1, numRuns: 40, endOnFailure: true });
      expect([...kinds]).to.include.members(board.stock === 'columns' ? ['fatal'] : ['fatal', 'slip']);
    });
  }
});

describe('review', () => {
  for (const rules of some(['standard', 'classic', 'three-pass', 'strict', 'tuts-tomb', 'apophis', 'giza'])) {
    it(`accounts for every move over par in a win: ${rules}`, () => {
      const game = winClumsily(chooseDeal({ rules, seed: 1, rows: 6, winnable: true }), createRandom(rules));
      const { par, mistakes } = review(game);
      expect(par).to.equal(solve(restart(game), { fewest: true }).moves.length);
      expect(mistakes.reduce((sum, { cost }) => sum + cost, 0)).to.equal(game.moveCount - par);
    });
  }

  it('judges a move alike whatever the order of the cards not yet seen', () => {
    const kinds = [];
    const random = createRandom('orders');
    for (const stock of ['closed', 'open', 'threes', 'piles']) {
      for (const game of fc.sample(playedGames({ stock }, 2), { seed: 1, numRuns: times(100, 30) })) {
        if (countRedeals(game.moves)) continue;
        const seen = game.deal.length - game.stock.length + (stock === 'open' ? 1 : 0);
        const judged = new Map();
        for (let order = 0; order < 4; order++) {
          const deal = game.deal.slice(0, seen);
          for (const card of game.deal.slice(seen)) deal.splice(seen + random(deal.length - seen + 1), 0, card);
          for (const { index, kind } of review(playAll(layOut(game.options, deal, null), game.moves)).mistakes) {
            if (kind === 'fatal') continue;
            if (judged.has(index)) kinds.push(kind);
            expect(kind).to.equal(judged.get(index) ?? kind);
            judged.set(index, kind);
          }
        }
      }
    }
    expect(kinds).to.include.members(['slip', 'luck']);
  });

  it('finds no luck once every card has been seen', () => {
    let game = chooseDeal({ seed: 1, rows: 5, winnable: true });
    while (game.stock.length) game = play(game, { type: 'draw' });
    const { mistakes } = review(winClumsily(game, createRandom('a')));
    const later = mistakes.filter(({ index }) => index >= game.moveCount);
    expect([...new Set(later.map(({ kind }) => kind))]).to.eql(['slip']);
  });

  it('gives the same four fields for a game kept as JSON', () => {
    const game = playAtRandom(chooseDeal({ seed: 2, rows: 5, winnable: true }), 60, createRandom('a'));
    const result = review(JSON.parse(JSON.stringify(game)));
    expect(result).to.eql(review(game));
    expect(result).to.have.keys('par', 'mistakes');
    expect(result.mistakes[0]).to.have.keys('index', 'kind', 'cost', 'better');
  });

  it('finds par alone before the first move', () => {
    const game = chooseDeal({ seed: 1, winnable: true });
    expect(review(game)).to.eql({ par: solve(game, { fewest: true }).moves.length, mistakes: [] });
  });

  itAtLength('searches only part of a very long game, and still finds its fatal move', function () {
    this.timeout(20_000);
    let idled = chooseDeal({ seed: 1, difficulty: 'hard' });
    while (idled.moveCount < 10_000) idled = play(idled, legalMoves(idled).at(-1));
    const game = playAtRandom(idled, 5000, createRandom('a'));
    const { mistakes, outlook } = finish(reviewGame(game));
    expect(outlook).to.have.length(game.moveCount + 1);
    expect(outlook).to.include('unknown');
    const { index, kind } = mistakes.at(-1);
    expect(kind).to.equal('fatal');
    expect([0, 1].map((later) => solve(rewind(game, index + later)).verdict)).to.eql(['winnable', 'lost']);
    for (const mistake of mistakes.slice(0, -1)) {
      expect(outlook[mistake.index + 1] - outlook[mistake.index]).to.equal(mistake.cost);
    }
  });
});

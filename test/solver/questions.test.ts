import { expect } from 'chai';
import { playAll, rewind } from '../../src/engine/game.js';
import { createGame, legalMoves, play } from '../../src/engine/index.js';
import { createRandom } from '../../src/engine/random.js';
import { findHint, findLastChance, findPar, findVerdict } from '../../src/solver/questions.js';
import { chooseDeal, solve } from '../../src/solver/index.js';
import { finish } from '../../src/solver/task.js';
import { first } from '../support/length.js';
import { keyOf, playAtRandom } from './support.js';

const lostDeal = () =>
  Array.from({ length: 20 }, (_, seed) => createGame({ seed })).find((game) => solve(game).verdict === 'lost');

describe('findHint', () => {
  for (const options of [
    {},
    { stock: 'open', goal: 'all' },
    { rules: 'classic' },
    { decks: 2 },
    { rules: 'tuts-tomb' },
    { rules: 'apophis', redeals: 'unlimited' },
    { rules: 'giza' },
    { reserve: 3 },
  ]) {
    it(`wins without circling when asked afresh at every move: ${JSON.stringify(options)}`, () => {
      for (const seed of first([1, 2])) {
        const seen = new Set();
        for (let game = chooseDeal({ ...options, seed, winnable: true }); game.status !== 'won';) {
          expect(seen.has(keyOf(game))).to.equal(false);
          seen.add(keyOf(game));
          const { verdict, moves } = finish(findHint(game));
          expect(verdict).to.equal('winnable');
          expect(playAll(game, moves).status).to.equal('won');
          game = play(game, moves[0]);
        }
      }
    });
  }

  it('prefers a short win', () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => chooseDeal({ seed, winnable: true }));
    const total = (solver) => games.reduce((sum, game) => sum + solver(game).moves.length, 0);
    expect(total((game) => finish(findHint(game)))).to.be.below(0.95 * total((game) => solve(game)));
  });

  it('gives no move in a lost game', () => {
    expect(finish(findHint(lostDeal()))).to.eql({ verdict: 'lost', moves: [] });
    expect(finish(findVerdict(lostDeal()))).to.equal('lost');
  });

  it('gives one legal move where it cannot decide', () => {
    const game = createGame({ seed: 1, decks: 2, rows: 9, rules: 'classic' });
    const { verdict, moves } = finish(findHint(game));
    expect(verdict).to.equal('unknown');
    expect(moves).to.have.length(1);
    expect(legalMoves(game)).to.deep.include(moves[0]);
  });
});

describe('findPar', () => {
  const start = chooseDeal({ seed: 1, winnable: true });

  it('gives its best win, unproved, when the limit runs out', () => {
    const best = finish(findPar(start, 3000));
    const par = finish(findPar(start));
    expect([best.verdict, best.proved, par.proved]).to.eql(['winnable', false, true]);
    expect(playAll(start, best.moves).status).to.equal('won');
    expect(best.moves.length).to.be.at.least(par.moves.length);
  });

  it('gives the same answers when tasks take turns', () => {
    const games = [start, chooseDeal({ seed: 2, winnable: true, rules: 'three-pass' })];
    const tasks = games.map((game) => findPar(game));
    const steps = [];
    let turns = 0;
    for (; !(steps[0]?.done && steps[1]?.done); turns++) {
      for (const [index, task] of tasks.entries()) if (!steps[index]?.done) steps[index] = task.next();
    }
    expect(turns).to.be.above(10);
    expect(steps.map(({ value }) => value)).to.eql(games.map((game) => finish(findPar(game))));
  });
});

describe('findLastChance', () => {
  it('finds the last move count from which the game could be won', () => {
    const chances = [];
    for (let seed = 0; seed < 10; seed++) {
      const start = chooseDeal({ seed, winnable: true, rules: 'three-pass' });
      const game = playAtRandom(start, 500, createRandom(String(seed)));
      if (game.status === 'won') continue;
      const chance = finish(findLastChance(game));
      expect([0, 1].map((later) => solve(rewind(game, chance + later)).verdict)).to.eql(['winnable', 'lost']);
      chances.push(chance);
    }
    expect(new Set(chances).size).to.be.above(3);
  });

  it('says never only for a deal that was lost from the start', () => {
    expect(finish(findLastChance(playAtRandom(lostDeal(), 30, createRandom('a'))))).to.equal('never');
  });

  it('looks back through ten thousand moves', () => {
    let idled = chooseDeal({ seed: 1, difficulty: 'hard' });
    while (idled.moveCount < 10_000) idled = play(idled, legalMoves(idled).at(-1));
    const game = playAtRandom(idled, 5000, createRandom('a'));
    const chance = finish(findLastChance(game));
    expect(chance).to.be.at.least(10_000);
    expect([0, 1].map((later) => solve(rewind(game, chance + later)).verdict)).to.eql(['winnable', 'lost']);
  });
});

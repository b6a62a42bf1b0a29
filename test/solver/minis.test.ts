import { expect } from 'chai';
import { playAll, rewind } from '../../src/engine/game.js';
import { createGame, InputError, legalMoves, play, toRecord } from '../../src/engine/index.js';
import { createRandom } from '../../src/engine/random.js';
import { candidatesFrom, DIFFICULTIES } from '../../src/solver/choose.js';
import { isForgone } from '../../src/solver/forgone.js';
import { chooseDeal, countSolutions, review, solve, verifyWin } from '../../src/solver/index.js';
import { explainLoss, findHint } from '../../src/solver/questions.js';
import { findShortage } from '../../src/solver/shortage.js';
import { finish } from '../../src/solver/task.js';
import { MINI_RULES } from '../engine/mini-rules.js';
import { plainFewest, plainPositions, plainSolutions, plainVerdict } from './plain-search.js';
import { playAtRandom } from './support.js';

const EXAMPLE = { rules: 'mini', deal: '3♠ 10♦ 5♠ 3♥ 10♠ 8♦ 8♣ 8♠ 5♥ 3♦ 10♣ 3♣ 10♥ 5♣' };

// Hosts and players rely on these, so they must never change. Each has the seed that is chosen, and its cards.
const GOLDEN = [
  [{ seed: 'a', difficulty: 'easy' }, '7avgx3vk JsTc2sKd9s7d6h9h4s4d2d3hJc6c'],
  [{ seed: 'b', difficulty: 'easy' }, '0101stjc 5cTc3h6c3s6sKd7hTh3d7sTs8d8c'],
  [{ date: '2031-01-31', difficulty: 'easy' }, '2031-01-31 Td8h8d8s5sAhQc7h8c6d5h5c3c5d'],
  [{ seed: 'a', rows: 3, reserve: 3, difficulty: 'easy' }, 'a Ks6c7hAcKc9h6d4cQd'],
  [{ seed: 'a', rows: 5, reserve: 5, difficulty: 'easy' }, 'e912mkdq JhAhQc5sQh8hQs8s5hQd8dAsAdKd2d7d5c2sAcJs'],
  [{ seed: 'a', overlap: true, difficulty: 'easy' }, '93fe4e1m Tc9s4dJd7d2cTh6d3d8s3h6s4h5d'],
  [{ seed: 'a', difficulty: 'medium' }, 'vearj610 7c8h9s9c4s7d8d7s5s6h5c6d6s4c'],
  [{ seed: 'b', difficulty: 'medium' }, 'nzjbwc7k 7hTh6d3h3s3dTdTc3cTs7cJd6hJc'],
  [{ date: '2031-01-31', difficulty: 'medium' }, 'ammsad14 Jc2sJdJhKd2h7hKc2dJs6s7s6c2c'],
  [{ seed: 'a', rows: 3, reserve: 3, difficulty: 'medium' }, 'krj3f4v9 8h8d5h5sAs8cQd5c8s'],
  [{ seed: 'a', rows: 5, reserve: 5, difficulty: 'medium' }, 'sm4vr4hw 7d6hKsQc2dJh9cAcQd2hJcQs6s7sKhAs4cAd6c7h'],
  [{ seed: 'a', overlap: true, difficulty: 'medium' }, 'kv1svcsz 4c9c5dAs8d9sAh4s5cQc4hAcQh8c'],
  [{ seed: 'a', difficulty: 'hard' }, 'mbay38cv 7c6d6cKsAh7dQhAsQc6s7s7h6hAd'],
  [{ seed: 'b', difficulty: 'hard' }, 'e8q4t0t9 7cJs6cJh2dJd7hJc7d2s6d2h2c6s'],
  [{ date: '2031-01-31', difficulty: 'hard' }, 't39zskv5 6d9s9c4d4s7d6h9d7c6c4c4h9h7s'],
  [{ seed: 'a', rows: 3, reserve: 3, difficulty: 'hard' }, '1fcaj0c6 2sKsJs2h6cQs7dAdJc'],
  [{ seed: 'a', rows: 5, reserve: 5, difficulty: 'hard' }, 'dbkny9tk Js9h2s4dKh5d5s9c8h4s8d4c9d5h4h8cJh2h9sJd'],
  [{ seed: 'a', overlap: true, difficulty: 'hard' }, 'mvpg9tn2 9s4s5dTc6c7s8h6sTh7c3s2s5h3c'],
  [{ date: '2031-02-01', seed: 'gazette' }, '9587r546 Kh9h4h6h9dTd7d6c3hTs3s7s8s4s'],
  [{ seed: 'a', deckSize: 48 }, 'a 4s9d7h4c7d6s4d9s6d7s9h6c9c4h'],
  [{ seed: 'a', rows: 5, reserve: 7, overlap: true }, '4d1z1syb 6c6h2sQsJh5s3c9dAh7dTcAd8s6s7c2cJs7hQc4s5h8c'],
  [{ seed: 'a', rows: 3, reserve: 0 }, 'a Ks9d4d4cKc9h'],
];

/** A deal under each set of rules, played on at random for up to this many moves. */
function playedMinis(mostMoves) {
  const random = createRandom('minis');
  return MINI_RULES.map((options, seed) =>
    playAtRandom(createGame({ ...options, seed }), random(mostMoves + 1), random),
  );
}

describe('the solver agrees with the plain search on minis', () => {
  it('counts solutions', () => {
    const games = [...playedMinis(0), ...playedMinis(5)];
    const counts = games.map(countSolutions);
    expect(counts).to.eql(games.map((game) => Math.min(2, plainSolutions(game).size)));
    expect(counts).to.include.members([0, 1, 2]);
  });

  it('gives verdicts, par, and hints that waste no move', () => {
    for (const game of playedMinis(2)) {
      const fewest = plainFewest(game);
      for (const { verdict, moves } of [solve(game, { fewest: true }), finish(findHint(game))]) {
        expect([verdict, moves.length]).to.eql([plainVerdict(game), fewest ?? 0]);
        expect(playAll(game, moves).status === 'won').to.equal(fewest !== null);
      }
      if (fewest) expect(finish(findShortage(game))).to.equal(undefined);
    }
  });

  it('reviews a game, and puts nothing down to luck', () => {
    const kinds = new Set();
    for (const game of playedMinis(15).filter(({ options }) => options.rows < 5)) {
      const fewest = Array.from({ length: game.moveCount + 1 }, (_, count) => plainFewest(rewind(game, count)));
      const expected = game.moves.flatMap((_, index) => {
        const [before, after] = fewest.slice(index);
        if (before === null || after === before - 1) return [];
        return [after === null ? [index, 'fatal', null] : [index, 'slip', after + 1 - before]];
      });
      const { par, mistakes } = review(game);
      expect([par, mistakes.map(({ index, kind, cost }) => [index, kind, cost])]).to.eql([fewest[0], expected]);
      for (const { kind } of mistakes) kinds.add(kind);
    }
    expect([...kinds]).to.have.members(['fatal', 'slip']);
  });

  it('finds the move that lost a puzzle, and a true reason', () => {
    const reasons = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const game = playAtRandom(chooseDeal({ rules: 'mini', seed }), 15, createRandom(String(seed)));
      if (game.status === 'won') continue;
      const { lastChance, mistake } = finish(explainLoss(game));
      const [kept, lost] = [mistake.better, mistake.move].map((move) => play(rewind(game, lastChance), move));
      expect([plainVerdict(kept), plainVerdict(lost)]).to.eql(['winnable', 'lost']);
      reasons.add(mistake.shortage ? 'shortage' : mistake.stranded.proof);

      const blamed = mistake.shortage?.stranded ?? mistake.stranded.cards;
      for (const [{ pyramid }] of plainPositions(lost)) {
        expect(blamed.some(({ place }) => pyramid[place] !== '-')).to.equal(true);
      }
    }
    expect([...reasons]).to.include('shortage');
  });

  it('calls a win forgone only if no move can lose it', () => {
    const endings = playedMinis(0).map((game) => playAll(game, solve(game).moves.slice(0, -2)));
    const forgone = endings.filter((game) => finish(isForgone(game)));
    expect(forgone.length).to.be.above(10);
    for (const game of forgone) {
      for (const move of legalMoves(game)) expect(plainVerdict(play(game, move))).to.equal('winnable');
    }
  });
});

describe('countSolutions', () => {
  it('counts spares of one rank as alike, and takes a JSON copy', () => {
    expect(countSolutions(JSON.parse(JSON.stringify(createGame(EXAMPLE))))).to.equal(1);
  });

  it('refuses a game that is no mini', () => {
    expect(() => countSolutions(createGame({ seed: 1 }))).to.throw(InputError);
  });
});

describe('choosing a mini', () => {
  it('keeps the puzzle of each seed and date', () => {
    for (const [options, expected] of GOLDEN) {
      const { seed, deal } = chooseDeal({ rules: 'mini', ...options });
      expect(`${seed} ${deal.join('')}`, JSON.stringify(options)).to.equal(expected);
    }
  });

  for (const difficulty of DIFFICULTIES) {
    it(`gives one solution, from a seed that deals it and chooses itself: ${difficulty}`, () => {
      for (let first = 0; first < 12; first++) {
        const game = chooseDeal({ rules: 'mini', seed: first, difficulty });
        const { seed } = game;
        expect(plainSolutions(game).size).to.equal(1);
        expect([...candidatesFrom(String(first))].includes(seed)).to.equal(true);
        expect(createGame({ rules: 'mini', seed })).to.eql(game);
        expect(chooseDeal({ rules: 'mini', seed, difficulty })).to.eql(game);
        expect(verifyWin(toRecord(playAll(game, solve(game).moves)), game).ok).to.equal(true);
      }
    });
  }

  it('is medium by default, and weekly by the weekday', () => {
    const on = (date, difficulty) => chooseDeal({ rules: 'mini', date, difficulty }).seed;
    expect(on('2031-01-27')).to.equal(on('2031-01-27', 'medium'));
    const week = { '2031-01-27': 'easy', '2031-01-29': 'medium', '2031-02-01': 'hard' };
    for (const [date, difficulty] of Object.entries(week)) expect(on(date, 'weekly')).to.equal(on(date, difficulty));
    expect(countSolutions(chooseDeal({ rules: 'mini' }))).to.equal(1);
  });

  it('varies its Kings and its ranks', () => {
    const deals = Array.from({ length: 60 }, (_, seed) => chooseDeal({ rules: 'mini', seed }).deal);
    expect(deals.map((deal) => deal.filter(([rank]) => rank === 'K').length)).to.include.members([0, 1, 2]);
    expect(new Set(deals.flat().map(([rank]) => rank)).size).to.equal(13);
  });

  it('gives any grade, unless one is asked for with no date, where the board lacks it', () => {
    const options = { rules: 'mini', rows: 3, reserve: 0, seed: 1 };
    expect(plainSolutions(chooseDeal(options)).size).to.equal(1);
    expect(plainSolutions(chooseDeal({ ...options, date: '2031-01-31', difficulty: 'hard' })).size).to.equal(1);
    expect(chooseDeal({ ...options, difficulty: 'hard' })).to.equal(null);
  });

  it('gives null where nothing could take the apex', () => {
    expect(chooseDeal({ rules: 'mini', reserve: 0, deckSize: 48, date: '2031-01-31' })).to.equal(null);
  });

  it('leaves a host’s own deal as it is', () => {
    expect(chooseDeal({ ...EXAMPLE, difficulty: 'easy' })).to.eql(createGame(EXAMPLE));
  });
});

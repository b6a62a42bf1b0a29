import { expect } from 'chai';
import { createGame, legalMoves, play } from '../../src/engine/index.js';
import { PRESETS, resolveRules } from '../../src/engine/rules.js';
import { review, solve } from '../../src/solver/index.js';
import { carelessMoves, DRAW } from '../support/lines.js';
import { World } from './world.js';

const rules = resolveRules({ rows: 5 });
const best = (game) => solve(game, { fewest: true }).moves;

function untilIdle(world) {
  for (let turns = 0; turns < 8; turns++) world.runWaiting();
}

function open(seed, page = {}) {
  const world = new World();
  const tab = world.open({ rules, seed, ...page });
  const playAll = (moves) => moves.forEach((move) => expect(tab.play(move)).to.equal(true));
  const winWell = () => {
    playAll(best(tab.session!.game));
    untilIdle(world);
    const { stars, flaw } = tab.rated.at(-1)!;
    return [stars, flaw];
  };
  return { world, tab, playAll, winWell };
}

/** Seeds on which the careless player makes a mistake of this kind before any other, with the moves up to it. */
function firstMistakes(kind, count) {
  const found = [];
  for (let number = 1; found.length < count; number++) {
    const start = createGame({ ...rules, seed: number });
    const moves = carelessMoves(start);
    const end = moves.reduce(play, start);
    // A review is costly, and only a game that is stuck has a fatal move.
    const [first] = kind === 'fatal' && end.status !== 'stuck' ? [] : review(end).mistakes;
    if (first?.kind === kind)
      found.push({ seed: `${number}`, before: moves.slice(0, first.index), move: moves[first.index] });
  }
  return found;
}

const WINNABLE = ['1', '2', '3', '4', '5', '6'].filter((seed) => best(createGame({ ...rules, seed })).length);

describe('stars', () => {
  it('are three for a shortest win, and for one that only bad luck made longer', () => {
    for (const seed of WINNABLE) expect(open(seed).winWell()).to.eql([3, undefined]);
    for (const { seed, before, move } of firstMistakes('luck', 3)) {
      const { tab, playAll, winWell } = open(seed);
      playAll([...before, move]);
      expect(winWell()).to.eql([3, undefined]);
      expect(tab.session!.game.moveCount).to.be.above(tab.par!.moves.length);
    }
  });

  it('are two after a slip', () => {
    for (const { seed, before, move } of firstMistakes('slip', 3)) {
      const { playAll, winWell } = open(seed);
      playAll([...before, move]);
      expect(winWell()).to.eql([2, 'slip']);
    }
  });

  it('are never three for a player who has looked at the stock, in any game, even across a reload', () => {
    for (const [name, preset] of Object.entries(PRESETS).filter(([, { stock }]) =>
      ['closed', 'open', 'threes', 'piles'].includes(stock),
    )) {
      const small = { ...preset, rows: 4, goal: 'pyramid' };
      const seed = ['1', '2', '3', '4', '5', '6', '7', '8', '9'].find(
        (each) => best(createGame({ ...small, seed: each })).length,
      );
      const { world, tab } = open(seed, { rules: small });
      tab.play(DRAW);
      tab.undo();
      tab.close();
      const reloaded = world.open({ rules: small, seed });
      best(reloaded.session!.game).forEach(reloaded.play);
      untilIdle(world);
      expect(reloaded.rated, name).to.eql([{ id: tab.session!.id, stars: 2, flaw: 'peeked' }]);
    }
  });

  it('do not count a draw taken back in a later pass as a look', () => {
    const { tab } = open('1');
    tab.draw(tab.session!.game.stock.length + 2);
    tab.undo();
    tab.undo();
    expect(tab.session!.peeked).to.equal(false);
  });

  it('forgive a losing move that is taken back at once, but not playing on from it', () => {
    for (const { seed, before, move } of firstMistakes('fatal', 3)) {
      for (const playsOn of [false, true]) {
        const { tab, playAll, winWell } = open(seed);
        playAll([...before, move]);
        if (playsOn) playAll(legalMoves(tab.session!.game).slice(0, 1));
        tab.undo(before.length);
        expect(winWell(), seed).to.eql(playsOn ? [1, 'playedOn'] : [3, undefined]);
      }
    }
  });

  it('do not mind a line that was taken back while the game could still be won', () => {
    const { tab, playAll, winWell } = open('1', { rules: PRESETS.giza, winnable: true });
    playAll(best(tab.session!.game).slice(0, 4));
    tab.undo(0);
    expect(winWell()).to.eql([3, undefined]);
    expect(tab.session!.detours).to.have.length(1);
  });

  it('are one after help, a restart or a replay, and under another name for the same cards', () => {
    const WAYS = {
      assisted: [({ tab }) => tab.assist(1)],
      retried: [
        ({ tab }) => (tab.draw(), tab.restart()),
        ({ tab, winWell }) => (winWell(), tab.restart()),
        ({ tab }) => (tab.draw(), tab.typeSeed(WINNABLE[0])),
      ],
    };
    for (const [flaw, ways] of Object.entries(WAYS)) {
      for (const way of ways) {
        const game = open(WINNABLE[0]);
        way(game);
        expect(game.winWell(), `${way}`).to.eql([1, flaw]);
      }
    }
  });

  it('lose nothing by a restart before the first move, or one that is taken back', () => {
    const { tab, playAll, winWell } = open(WINNABLE[0]);
    tab.restart();
    playAll(best(tab.session!.game).slice(0, 3));
    tab.restart();
    tab.undoRestart();
    expect(winWell()).to.eql([3, undefined]);
  });
});

describe('a win’s rating', () => {
  const INTERRUPTIONS = {
    nothing: () => {},
    'a new game': (tab) => tab.newGame(),
    'playing again': (tab) => tab.restart(),
    'going out of view': (tab) => (tab.inView = false),
    'a reload': (tab, world) => (tab.close(), world.open(tab.setup)),
    'a look at a second tab': (tab, world) => (world.tabs[1].inView = true),
  };
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    for (const page of [{ seed: WINNABLE[0] }, { seed: undefined, daily: true }]) {
      it(`is told once and kept, after ${name}, on a ${page.daily ? 'daily' : 'seed'} page`, () => {
        const { world, tab, playAll } = open(page.seed, page);
        world.open(tab.setup).inView = false;
        playAll(best(tab.session!.game));
        const { id } = tab.session!;
        interrupt(tab, world);
        untilIdle(world);
        const last = world.open(tab.setup);
        untilIdle(world);
        expect(world.tabs.flatMap(({ rated }) => rated)).to.eql([{ id, stars: 3, flaw: undefined }]);
        expect(last.statistics.stars).to.eql([0, 0, 1]);
      });
    }
  }

  it('is told for practice on a day that is won, and changes no stars', () => {
    const { tab, winWell } = open(undefined, { daily: true });
    winWell();
    tab.restart();
    expect(winWell()).to.eql([1, 'retried']);
    expect([tab.rated.length, tab.statistics.stars]).to.eql([2, [0, 0, 1]]);
  });
});

import { expect } from 'chai';
import { runInSlices } from '../../src/app/slices.js';
import { createGame } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { chooseDeal, solve } from '../../src/solver/index.js';
import { carelessMoves, DRAW, seedThatIs } from '../support/lines.js';
import { World } from './world.js';

describe('the table', () => {
  let world: World;
  beforeEach(() => (world = new World()));

  it('runs the clock from the first move, only in view, and stops it at the end', () => {
    const tab = world.open({ seed: seedThatIs('winnable') });
    const after = (seconds) => (world.pass(seconds), tab.detail.seconds);
    expect(after(5)).to.equal(0);
    tab.play(DRAW);
    expect(after(7)).to.equal(7);
    tab.inView = false;
    expect(after(100)).to.equal(7);
    tab.inView = true;
    expect(after(1)).to.equal(8);
    tab.win();
    expect(after(100)).to.equal(8);
  });

  it('stops the clock while stuck, runs it again on undo, and zeroes it on restart', () => {
    const tab = world.open({ seed: seedThatIs('lost') });
    for (const move of carelessMoves(tab.own.game)) tab.play(move);
    world.time += 9000;
    tab.undo();
    world.pass(2);
    expect(tab.detail.seconds).to.equal(2);
    tab.restart();
    world.pass(2);
    expect(tab.detail.seconds).to.equal(0);
  });

  it('redoes what was undone until another move is made, and undoes no win', () => {
    const tab = world.open({ seed: seedThatIs('winnable') });
    expect([tab.undo(), tab.redo()]).to.eql([false, false]);
    tab.play(DRAW);
    tab.play(DRAW);
    const { game } = tab.own;
    expect([tab.undo(), tab.undo(), tab.redo(), tab.redo(), tab.redo()]).to.eql([true, true, true, true, false]);
    expect(tab.own.game).to.eql(game);
    tab.undoTo(0);
    tab.win();
    expect([tab.undo(), tab.redo()]).to.eql([false, false]);
  });

  it('lets a player ask for winnable deals, but not alter the page’s deal', () => {
    const seed = seedThatIs('lost');
    world.open().choose({ winnable: true });
    const tab = world.open({ seed });
    expect(tab.own.game.seed).to.equal(seed);
    for (let game = 0; game < 30; game++) {
      tab.newGame();
      expect(solve(tab.own.game).verdict).to.equal('winnable');
    }
    tab.returnToPageDeal();
    expect(tab.own.game.seed).to.equal(seed);
  });

  it('deals at the host’s difficulty, whatever the player chose', () => {
    world.open().choose({ difficulty: 'easy' });
    for (const [setup, difficulty] of [
      [{}, 'easy'],
      [{ difficulty: 'hard' }, 'hard'],
    ] as const) {
      const { seed } = world.open(setup).own.game;
      expect(chooseDeal({ seed, difficulty })!.seed).to.equal(seed);
    }
  });

  describe('with a daily deal', () => {
    it('deals what a server would expect for the date and series', () => {
      const rules = resolveRules({ redeals: 2 });
      const { game, spec } = world.open({ daily: true, seed: 'blog', rules }).own;
      const { date, source } = spec;
      expect([date, source]).to.eql([world.date, 'daily']);
      expect(game).to.eql(chooseDeal({ date: world.date, seed: 'blog', redeals: 2 }));
      expect(game).to.eql(createGame({ seed: game.seed, redeals: 2 }));
    });

    it('keeps a game in progress past midnight, and offers the new deal', () => {
      world.setClock('2031-01-31 23:55');
      const tab = world.open({ daily: true });
      tab.play(DRAW);
      world.setClock('2031-02-01 00:01');
      tab.inView = false;
      tab.inView = true;
      expect(tab.detail).to.include({ date: '2031-01-31', moves: 1 });
      expect(!!tab.wayBack).to.equal(true);
      tab.returnToPageDeal();
      expect(tab.detail).to.include({ date: '2031-02-01', moves: 0 });
    });

    it('saves a new game begun after midnight where a reload will find it', () => {
      const tab = world.open({ daily: true });
      world.date = '2031-02-01';
      tab.newGame();
      tab.play(DRAW);
      expect(world.open({ daily: true }).own.id).to.equal(tab.own.id);
    });

    it('moves on by itself where no game is in progress', () => {
      const tab = world.open({ daily: true });
      world.date = '2031-02-01';
      tab.inView = true;
      expect(tab.own.spec.date).to.equal('2031-02-01');
    });

    it('keeps the win when a tab opened earlier goes on playing', () => {
      const earlier = world.open({ daily: true });
      world.open({ daily: true }).win();
      earlier.play(DRAW);
      earlier.newGame();
      expect(world.open({ daily: true }).own.game.status).to.equal('won');
    });

    it('keeps the win on show for its day, even after other games', () => {
      const tab = world.open({ daily: true });
      tab.win();
      expect(world.open({ daily: true }).own.game.status).to.equal('won');
      tab.newGame();
      expect(world.open({ daily: true }).own.game.status).to.equal('won');
      tab.play(DRAW);
      const reloaded = world.open({ daily: true });
      expect(reloaded.own.spec.source).to.equal('random');
      reloaded.returnToPageDeal();
      expect(reloaded.own.game.status).to.equal('won');
      expect(world.open({ daily: true }).own.game.status).to.equal('won');
      world.date = '2031-02-01';
      expect(world.open({ daily: true }).own.game.status).to.equal('playing');
    });
  });
});

describe('a solver’s task', () => {
  it('gives the page a turn within 8 ms, and does no more once stopped', () => {
    const world = new World();
    const endless = function* () {
      for (;;) yield void world.time++;
    };
    const { cancel } = runInSlices(world, endless(), () => expect.fail('It cannot finish.'));
    const slice = world.time;
    expect(slice).to.be.within(1, 8);
    world.runWaiting();
    expect(world.time).to.equal(2 * slice);
    cancel();
    expect(world.waiting.size).to.equal(0);
  });
});

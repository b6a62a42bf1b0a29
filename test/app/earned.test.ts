import { expect } from 'chai';
import { addDays } from '../../src/app/daily/calendar.js';
import { challengeOf } from '../../src/app/play/play.js';
import { PRESETS, resolveRules } from '../../src/engine/rules.js';
import { winningMoves } from '../support/lines.js';
import { exportOfDays } from './long-history.js';
import { deviceAt, winGames, World } from './world.js';

const rules = resolveRules({ rows: 3 });
const PAGE = { rules, winnable: true };
const DAILY = { rules, daily: true };

describe('one game counts once', () => {
  it('when it is won on two devices, and its result is the first win', () => {
    const [home, away] = [deviceAt('2031-01-31 08:00', DAILY), deviceAt('2031-01-31 20:00', DAILY)];
    home.draw();
    away.importProgress(home.exportProgress());
    home.win();
    away.draw(47);
    away.win();
    const { moves } = home.detail;
    expect(away.detail.moves).to.be.above(moves);

    const texts = [home, away].map((tab) => tab.exportProgress());
    for (const tab of [home, away]) {
      for (const text of texts) tab.importProgress(text);
      expect(tab.statistics).to.include({ played: 1, won: 1, streak: 1 });
      expect([tab.detail.moves, tab.statistics.days['2031-01-31'].moves]).to.eql([moves, moves]);
    }
  });

  for (const [name, page] of Object.entries({ day: DAILY, level: { level: 12 } })) {
    const firstMove = (tab) => tab.play(winningMoves(tab.own.game)[0]);

    it(`when its ${name} is won on two devices that never met`, () => {
      const [home, away] = [deviceAt('2031-01-31 08:00', page), deviceAt('2031-01-31 20:00', page)];
      for (const tab of [home, away]) tab.win();
      home.importProgress(away.exportProgress());
      expect(home.statistics).to.include({ played: 1, won: 1, streak: 1 });
    });

    it(`when its ${name} is begun on one and won on another, whether it is given up before they meet or after`, () => {
      for (const isBefore of [true, false]) {
        const [home, away] = [deviceAt('2031-01-31 20:00', page), deviceAt('2031-01-31 08:00', page)];
        const { rules } = home;
        firstMove(home);
        const begun = home.detail;
        away.win();
        if (isBefore) home.newGame();
        home.importProgress(away.exportProgress());
        home.resume(begun);
        home.newGame();
        expect(home.statisticsUnder(rules)).to.include({ played: 1, won: 1, streak: 1 });
      }
    });
  }

  it('and extends the run where it was begun on its day, on whichever device', () => {
    const [home, away] = [deviceAt('2031-01-31 20:00', DAILY), deviceAt('2031-02-01 08:00', DAILY)];
    home.draw();
    away.win();
    away.openDay('2031-01-31');
    away.win();
    away.importProgress(home.exportProgress());
    expect(away.statistics).to.include({ played: 2, daysInARow: 2 });
  });

  it('in a streak that is that of all games, in the order in which they ended', () => {
    const old = winGames(deviceAt('2031-01-31 08:00', PAGE), 6);
    const fresh = winGames(deviceAt('2031-01-31 20:00', PAGE), 1);
    fresh.importProgress(old.exportProgress());
    expect(fresh.statistics).to.include({ won: 7, streak: 7 });

    const between = deviceAt('2031-01-31 12:00', PAGE);
    between.draw();
    between.newGame();
    fresh.importProgress(between.exportProgress());
    expect(fresh.statistics).to.include({ played: 8, won: 7, streak: 1, bestStreak: 6 });
  });
});

describe('an import', () => {
  it('does not put an old win in the place of a game under way on the same seed', () => {
    const setup = { ...PAGE, seed: '1' };
    const [old, tab] = [deviceAt('2031-01-30 12:00', setup), deviceAt('2031-01-31 12:00', setup)];
    old.win();
    tab.draw(20);
    tab.importProgress(old.exportProgress());
    expect([tab.detail.moves, tab.statistics.won]).to.eql([20, 1]);
  });

  it('is taken from the device’s own later export, after its storage has gone back', () => {
    const world = new World();
    const tab = winGames(world.open(PAGE), 1);
    const backup = new Map(world.storage.items);
    const later = winGames(tab, 2).exportProgress();
    world.storage.items = backup;
    const restored = world.open(PAGE);
    restored.importProgress(later);
    expect(restored.statistics.won).to.equal(3);
  });

  it('leaves every unfinished game of both devices in the list, those given up too', () => {
    const [home, away] = [new World().open(PAGE), new World().open(PAGE)];
    const ids = [home, away].flatMap((tab) =>
      Array.from({ length: 30 }, () => (tab.newGame(), tab.draw(), tab.detail.id)),
    );
    home.importProgress(away.exportProgress());
    expect([home.detail.id, ...home.waiting.map(({ id }) => id)]).to.have.members(ids);
  });
});

describe('an unfinished game', () => {
  it('stays in the list through a new game, a typed seed, a link and any number of past days', () => {
    const world = new World();
    const ids = [];
    const move = (tab) => (tab.draw(), ids.push(tab.detail.id));
    const first = world.open(DAILY);
    for (const leave of [() => first.newGame(), () => first.newGame(), () => first.typeSeed('grandma')])
      (leave(), move(first));
    const tab = world.followLink(new World().open(PAGE).share(), DAILY);
    move(tab);
    for (let daysAgo = 1; daysAgo < 60; daysAgo++) (tab.openDay(addDays(tab.today, -daysAgo)), move(tab));
    tab.returnToPageDeal();
    expect(world.open(DAILY).waiting.map(({ id }) => id)).to.have.members(ids);
  });

  it('is removed on every device, until it is played on again', () => {
    const [home, away] = [deviceAt('2031-01-31 08:00', PAGE), deviceAt('2031-01-31 20:00', PAGE)];
    home.draw();
    const game = home.detail;
    const before = home.exportProgress();
    home.newGame();
    home.remove(game);
    home.importProgress(before);
    expect(home.waiting).to.eql([]);
    away.importProgress(before);
    away.draw();
    home.draw();
    home.importProgress(away.exportProgress());
    expect(home.waiting.map(({ id }) => id)).to.eql([game.id]);
  });

  it('keeps every try through any number of restarts', () => {
    const tab = new World().open(PAGE);
    for (const moves of [5, 3, 2]) (tab.draw(moves), tab.restart());
    expect([1, 2, 3].map(() => (tab.undoRestart(), tab.detail.moves))).to.eql([2, 3, 5]);
  });

  it('is not shuffled again where it was only studied', () => {
    const world = new World();
    const tab = world.open({ offersGames: true });
    const seeds = ['giza', 'standard', 'giza', 'standard'].map((game) => (tab.chooseGame(game), tab.detail.seed));
    expect(seeds.slice(2)).to.eql(seeds.slice(0, 2));
  });
});

describe('full storage', () => {
  it('keeps a win whole or not at all, counts it once, and is told once, however little room is left', () => {
    const kept = new Set();
    for (let spare = 0; spare < 1000; spare += 25) {
      const world = new World();
      const tab = world.open(DAILY);
      tab.draw();
      world.storage.quota = world.storage.length + spare;
      tab.win();
      world.runWaiting();
      const wasTold = +(tab.ui.alert === 'storageFull');
      expect([tab.statistics.won, wasTold]).to.eql([1, tab.isStored ? 0 : 1]);

      world.storage.quota = Infinity;
      const later = world.open(DAILY);
      const isKept = later.own.game.status === 'won';
      kept.add(isKept);
      expect([later.statistics.won, later.statistics.daysInARow]).to.eql([+isKept, +isKept]);
      expect(isKept || wasTold === 1).to.equal(true);
      if (!isKept) later.win();
      later.importProgress(tab.exportProgress());
      expect(later.statistics).to.include({ played: 1, won: 1 });
    }
    expect(kept.size).to.equal(2);
  });

  it('does not say that an import was stored, and stores it once there is room', () => {
    const world = new World();
    const tab = world.open(PAGE);
    world.storage.quota = 0;
    expect(tab.importProgress(winGames(new World().open(PAGE), 3).exportProgress())).to.equal('full');
    world.storage.quota = Infinity;
    tab.draw();
    expect(world.open(PAGE).statistics.won).to.equal(3);
  });
});

describe('each series', () => {
  it('has its own days, and all have one count of wins', () => {
    const world = new World();
    const pages = [{}, { difficulty: 'easy' }, { difficulty: 'hard' }, { seed: 'club' }];
    for (const [index, page] of pages.entries()) {
      const tab = world.open({ daily: true, ...page });
      expect([tab.statistics.days, tab.isPractice, tab.statistics.won]).to.eql([{}, false, index]);
      tab.win();
      expect(Object.keys(tab.statistics.days)).to.eql([world.date]);
    }
  });
});

describe('a link', () => {
  it('opens its game when it is followed again, and not on a reload', () => {
    const code = new World().open(PAGE).share();
    const world = new World();
    const tab = world.followLink(code, PAGE);
    tab.draw();
    const { id } = tab.detail;
    tab.typeSeed('grandma');
    tab.draw();
    expect(world.reloadWithLink(code, PAGE).detail.seed).to.equal('grandma');
    expect(world.followLink(code, PAGE).detail).to.include({ id, moves: 1 });
  });

  it('does not challenge its sender, who sees their own win beside a friend’s answer', () => {
    const world = new World();
    const sender = world.open(PAGE);
    sender.win();
    const [code, { id }] = [sender.share(), sender.detail];
    winGames(sender, 50);
    expect(world.followLink(code, PAGE).own).to.include({ id, challenge: undefined });

    const friend = new World().followLink(code, PAGE);
    friend.draw(47);
    friend.win();
    const { own } = world.followLink(friend.share(), PAGE);
    expect([own.id, own.game.status, challengeOf(own).game.moveCount]).to.eql([id, 'won', friend.detail.moves]);
  });

  it('is a friend’s answer, and not the sender’s own, even with the very same moves', () => {
    const page = { rules: PRESETS.mini, daily: true };
    const world = new World();
    const sender = world.open(page);
    sender.win();
    const code = sender.share();
    const friend = new World().followLink(code, page);
    friend.win();
    expect(friend.detail.record).to.equal(sender.detail.record);
    expect(challengeOf(world.followLink(code, page).own)).to.equal(undefined);
    expect(challengeOf(world.followLink(friend.share(), page).own).game.status).to.equal('won');
  });

  it('is dealt in slices', () => {
    const page = { daily: true, difficulty: 'hard' };
    const sender = new World().open(page);
    const world = new World();
    // Each look at the clock finds a slice used up.
    world.now = () => (world.time += 100);
    const tab = world.followLink(sender.share(), page);
    expect(tab.own).to.equal(undefined);
    while (!tab.own) world.runWaiting();
    expect(tab.detail).to.include({ source: 'daily', seed: sender.detail.seed });
  });
});

describe('stars', () => {
  it('reach the chart although the page closed while par was being found', () => {
    const world = new World();
    const tab = world.open(PAGE);
    tab.win();
    expect(tab.statistics.stars).to.eql([0, 0, 0]);
    tab.close();
    const { stars } = world.open(PAGE).statistics;
    expect(stars[0] + stars[1] + stars[2]).to.equal(1);
  });
});

describe('a move', () => {
  it('reads and writes as little after ten years of seven games as on the first day', () => {
    const dates = Array.from({ length: 3653 }, (_, day) => addDays('2021-01-01', day));
    const [first, later] = [[], dates].map((days) => {
      const world = new World();
      const tab = world.open({ daily: true });
      tab.importProgress(
        exportOfDays(
          days,
          Object.values(PRESETS).filter((rules) => rules !== PRESETS.mini),
        ),
      );
      tab.draw();
      Object.assign(world.storage, { reads: 0, charactersMoved: 0 });
      tab.draw();
      const { reads, charactersMoved } = world.storage;
      new World().open().importProgress(tab.exportProgress());
      return { reads, charactersMoved };
    });
    expect(later).to.eql(first);
    expect(first.reads).to.be.at.most(5);
  });
});

import { expect } from 'chai';
import { parseExport } from '../../src/app/progress/export.js';
import { planImport } from '../../src/app/progress/importing.js';
import { resolveRules } from '../../src/engine/rules.js';
import { Server } from './server.js';
import { deviceAt, winGames, World } from './world.js';

const rules = resolveRules({ rows: 3 });
const PAGE = { rules, winnable: true };
const DAILY = { rules, daily: true };

describe('a reset', () => {
  it('leaves a won day neither won nor begun, and there to be won again', () => {
    const world = new World();
    const tab = world.open(DAILY);
    tab.win();
    tab.reset();
    expect([tab.detail.moves, tab.waiting, tab.statistics.days]).to.eql([0, [], {}]);
    tab.win();
    expect(world.open(DAILY).statistics).to.include({ played: 1, won: 1, daysInARow: 1 });
  });

  it('is not undone by another device’s copy of a day from before it was won', () => {
    const tab = new World().open(DAILY);
    tab.draw();
    const stale = tab.exportProgress();
    tab.win();
    tab.importProgress(winGames(new World().open(PAGE), 1).exportProgress());
    tab.reset();
    const elsewhere = new World().open(DAILY);
    for (const text of [stale, tab.exportProgress()]) elsewhere.importProgress(text);
    expect([elsewhere.detail.moves, elsewhere.waiting, elsewhere.statistics.played]).to.eql([0, [], 0]);
  });

  for (const hasWon of [false, true]) {
    it(`by a guest who has ${hasWon ? 'won that day' : 'played nothing'} takes nothing of a member’s`, async () => {
      const [server, member, guest] = [new Server(), deviceAt('2031-01-31 08:00', DAILY), new World().open(DAILY)];
      member.win();
      member.sync = server.connect();
      await server.answerAll();
      if (hasWon) guest.win();
      guest.reset();
      guest.sync = server.connect();
      await server.answerAll();
      member.importProgress(server.text);
      for (const tab of [guest, member]) expect(tab.statistics).to.include({ won: 1, daysInARow: 1 });
    });
  }

  for (const clock of ['2030-01-31', '2031-01-31', '2032-01-31']) {
    it(`takes just what its device held, wherever that has gone, with the other’s clock at ${clock}`, () => {
      const [world, away] = [new World(), winGames(deviceAt(`${clock} 12:00`, PAGE), 2)];
      world.date = '2031-03-02';
      const home = winGames(world.open(PAGE), 1);
      world.date = '2031-01-31';
      home.importProgress(away.exportProgress());
      away.importProgress(home.exportProgress());
      winGames(away, 4);
      home.reset();
      winGames(away, 8);
      away.importProgress(home.exportProgress());
      home.importProgress(away.exportProgress());
      for (const tab of [home, away]) expect(tab.statistics).to.include({ played: 12, won: 12 });
    });
  }
});

describe('wins from a clock that is ahead', () => {
  it('keep no new win from its stars', () => {
    const ahead = new World();
    ahead.date = '2032-01-31';
    const many = winGames(ahead.open(PAGE), 40);
    ahead.runSolver();
    const world = new World();
    const tab = winGames(world.open(PAGE), 1);
    tab.importProgress(many.exportProgress());
    // The page is killed before its review begins.
    world.waiting.clear();
    const later = winGames(world.open(PAGE), 1);
    later.importProgress(winGames(many, 1).exportProgress());
    world.runSolver();
    expect([later.statistics.won, later.statistics.stars.reduce((sum, wins) => sum + wins)]).to.eql([43, 43]);
    expect(later.heard('rated')).to.have.length(2);
  });
});

describe('the player’s own import', () => {
  /** Gives what the player is told. */
  function load(tab, text, choice?) {
    const { change, added, question } = planImport(tab.progress, parseExport(text).progress, choice);
    if (change) tab.api.importProgress(change);
    return { added, question: question && [question.about, question.played, question.won] };
  }
  const NOTHING = { played: 0, won: 0, count: 0 };

  it('says what it added, and nothing for the same text again', () => {
    const [away, tab] = [winGames(new World().open(PAGE), 2), new World().open(PAGE)];
    away.newGame();
    away.draw();
    const text = away.exportProgress();
    expect(load(tab, text)).to.eql({ added: { played: 3, won: 2, count: 1 }, question: undefined });
    expect(load(tab, text)).to.eql({ added: NOTHING, question: undefined });
  });

  it('offers to bring back what a reset removed, for every device, until it is reset again', () => {
    const world = new World();
    const [tab, away] = [world.open(DAILY), new World().open(DAILY)];
    tab.win();
    const [backup, { id }] = [winGames(tab, 2).exportProgress(), tab.heard('win')[0]];
    for (let round = 0; round < 2; round++) {
      tab.reset();
      away.importProgress(tab.exportProgress());
      expect(load(tab, backup)).to.eql({ added: NOTHING, question: ['restoring', 3, 3] });
      expect([tab.statistics.won, away.statistics.won]).to.eql([0, 0]);
      expect(load(tab, backup, 'keep-all')).to.eql({ added: { played: 3, won: 3, count: 0 }, question: undefined });
      away.importProgress(tab.exportProgress());
      expect([away.statistics.won, away.detail.id]).to.eql([3, id]);
    }
  });

  for (const [choice, won] of [
    ['keep-own', 3],
    ['remove-own', 1],
  ]) {
    it(`asks before it removes anything, and has ${won} after ${choice}`, () => {
      const [tab, away] = [winGames(new World().open(PAGE), 2), new World().open(PAGE)];
      away.importProgress(tab.exportProgress());
      away.reset();
      const text = winGames(away, 1).exportProgress();
      expect(load(tab, text)).to.eql({ added: undefined, question: ['removing', 2, 2] });
      expect(tab.statistics.won).to.equal(2);
      expect(load(tab, text, choice)).to.eql({ added: { played: 1, won: 1, count: 0 }, question: undefined });
      away.importProgress(tab.exportProgress());
      expect([tab.statistics.won, away.statistics.won]).to.eql([won, won]);
    });
  }
});

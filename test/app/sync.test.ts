import { expect } from 'chai';
import { resolveRules } from '../../src/engine/rules.js';
import { Server, settle, withoutClocks } from './server.js';
import { MemoryStorage, winGames, World } from './world.js';

const PAGE = { rules: resolveRules({ rows: 3 }), winnable: true };

function statisticsOn({ text }) {
  const tab = new World().open(PAGE);
  tab.importProgress(text);
  return tab.statistics;
}

describe('sync', () => {
  let [world, server, tab] = [];
  const statuses = () => tab.heard('syncchange').map(({ status }) => status);
  const lastError = () => tab.heard('syncchange').at(-1).error;
  const wait = () => (world.runWaiting(), settle());

  beforeEach(async () => {
    [world, server] = [new World(), new Server()];
    const elsewhere = new World();
    winGames(elsewhere.open(PAGE), 3).sync = server.connect();
    elsewhere.runSolver();
    await server.answerAll();
    tab = world.open(PAGE);
    tab.sync = server.connect();
    await settle();
  });

  it('loads when it is set, and saves nothing that the host has already', async () => {
    server.calls[0].answer();
    await settle();
    expect([tab.statistics.won, server.waiting, statuses()]).to.eql([3, [], ['saving', 'saved']]);
  });

  it('never saves after a load that failed, and tries again later', async () => {
    winGames(tab, 1);
    server.calls[0].fail();
    await settle();
    expect([tab.syncStatus, server.waiting]).to.eql(['failed', []]);
    await wait();
    await server.answerAll();
    expect([tab.syncStatus, statisticsOn(server).won]).to.eql(['saved', 4]);
  });

  it('never saves over text that it cannot read', async () => {
    const newer = (server.text = '{"pyramid-solitaire":99}');
    tab.draw();
    await server.answerAll();
    expect([tab.syncStatus, server.text]).to.eql(['failed', newer]);
  });

  it('has one save under way at most, and is saved only when the last move is in', async () => {
    await server.answerAll();
    tab.draw();
    expect(tab.syncStatus).to.equal('saving');
    await wait();
    server.calls[0].answer();
    await settle();
    tab.draw();
    await wait();
    expect(server.waiting).to.eql(['save']);
    server.calls[0].answer();
    await settle();
    expect(tab.syncStatus).to.equal('saving');
    await server.answerAll();
    expect([tab.syncStatus, withoutClocks(server.text)]).to.eql(['saved', withoutClocks(tab.exportProgress())]);
  });

  it('sends on leaving, without the usual wait', async () => {
    await server.answerAll();
    tab.draw();
    tab.close();
    await server.answerAll();
    expect(statisticsOn(server).played).to.equal(4);
  });

  it('sends a win without the usual wait', async () => {
    await server.answerAll();
    winGames(tab, 1);
    await server.answerAll();
    expect(statisticsOn(server).won).to.equal(4);
  });

  for (const answer of ['', ' \n', undefined, {}, '<!doctype html><title>Sign in</title>']) {
    it(`saves nothing over an answer of ${JSON.stringify(answer)}`, async () => {
      const saved = [];
      winGames(tab, 1).sync = { player: 'ada', load: async () => answer, save: async (text) => saved.push(text) };
      server.calls[0].fail();
      await settle();
      await wait();
      expect([tab.syncStatus, saved]).to.eql(['failed', []]);
      expect(lastError()).to.match(/must give null|not an export/);
    });
  }

  it('neither takes in nor saves over another player’s text', async () => {
    const { text } = server;
    tab.sync = { ...server.connect(), player: 'bob' };
    winGames(tab, 1);
    await server.answerAll();
    expect([tab.syncStatus, tab.statistics.won, server.text]).to.eql(['failed', 1, text]);
    expect(lastError()).to.contain('another player');
  });

  for (const type of ['load', 'save']) {
    it(`stops waiting for a ${type} that never settles, and tries again`, async () => {
      winGames(tab, 1);
      if (type === 'save') (server.calls[0].answer(), await settle());
      const [hung] = server.calls.splice(0);
      world.losePatience();
      await settle();
      expect([hung.type, hung.signal.aborted, tab.syncStatus]).to.eql([type, true, 'failed']);
      await wait();
      await server.answerAll();
      expect([tab.syncStatus, statisticsOn(server).won]).to.eql(['saved', 4]);
    });

    it(`does not hold the next player up for a ${type}, whose late answer reaches nobody`, async () => {
      winGames(tab, 1);
      if (type === 'save') (server.calls[0].answer(), await settle());
      const next = new Server('bob');
      tab.sync = next.connect();
      await next.answerAll();
      expect([server.calls[0].signal.aborted, tab.syncStatus]).to.eql([true, 'saved']);
      await server.answerAll();
      expect([tab.statistics.played, next.text]).to.eql([0, null]);
    });
  }

  for (const player of [undefined, null, '', ' ', {}]) {
    it(`loads, sends and removes nothing with a player of ${JSON.stringify(player)}`, async () => {
      const [other, guest] = [new Server(), new World()];
      const page = winGames(guest.open(PAGE), 1);
      page.sync = { ...other.connect(), player };
      guest.runWaiting();
      const refusal = await page.clearProgress().catch(({ message }) => message);
      expect([page.syncStatus, other.waiting, guest.open(PAGE).statistics.won]).to.eql(['failed', [], 1]);
      for (const words of [refusal, page.heard('syncchange')[0].error]) expect(words).to.contain('sync.player');
    });
  }

  it('is not disturbed by a new object for the same player at every render', async () => {
    const [first] = server.calls;
    tab.sync = server.connect();
    await server.answerAll();
    tab.sync = server.connect();
    await server.answerAll();
    expect([first.signal.aborted, statuses()]).to.eql([false, ['saving', 'saved']]);
  });
});

describe('a change of progress', () => {
  it('is told for a move, a reset, an import and another tab, and not for a setting or the clock', () => {
    const world = new World();
    const [tab, other] = [world.open(PAGE), world.open(PAGE)];
    const file = winGames(new World().open(PAGE), 1).exportProgress();
    const tells = (act) => ((tab.events.length = 0), act(), tab.heard('progresschange').length > 0);
    expect({
      move: tells(() => tab.draw()),
      setting: tells(() => tab.choose({ muted: true })),
      clock: tells(() => ((world.time += 5000), world.runWaiting(), tab.exportProgress())),
      import: tells(() => tab.importProgress(file)),
      sameImport: tells(() => tab.importProgress(file)),
      otherTab: tells(() => (other.draw(), tab.storageChanged())),
      reset: tells(() => tab.reset()),
    }).to.eql({
      move: true,
      setting: false,
      clock: false,
      import: true,
      sameImport: false,
      otherTab: true,
      reset: true,
    });
  });
});

describe('a host’s stores', () => {
  it('hand nothing from one member to the next, by way of no storage', () => {
    for (const setup of [PAGE, { ...PAGE, seed: '1' }, { ...PAGE, daily: true }]) {
      const [first, second] = [new MemoryStorage(), new MemoryStorage()];
      const tab = new World().open(setup, first);
      tab.draw(2);
      const { id } = tab.own;
      tab.configure(setup, null);
      tab.win();
      tab.configure(setup, second);
      tab.draw();
      expect([tab.own.id === id, tab.statistics.won, tab.statistics.played]).to.eql([false, 0, 1]);
    }
  });

  it('take in what was played before there was any', () => {
    const world = new World();
    const tab = winGames(world.open(PAGE, null), 2);
    tab.configure(PAGE, world.storage);
    expect(world.open(PAGE).statistics.won).to.equal(2);
  });
});

import { expect } from 'chai';
import { resolveRules } from '../../src/engine/rules.js';
import { Server, settle, withoutClocks } from './server.js';
import { MemoryStorage, World } from './world.js';

const PAGE = { rules: resolveRules({ rows: 3 }), winnable: true };

function winGames(tab, count) {
  for (let game = 0; game < count; game++) (tab.newGame(), tab.win());
  return tab;
}

function winsOn({ text }) {
  const tab = new World().open(PAGE);
  tab.importProgress(text);
  return tab.statistics.won;
}

describe('sync', () => {
  let [world, server, tab] = [];
  const statuses = () => tab.heard.filter((news) => !/^(win|progresschange)/.test(news));
  const wait = () => (world.runWaiting(), settle());

  beforeEach(() => {
    [world, server] = [new World(), new Server()];
    server.text = winGames(new World().open(PAGE), 3).exportProgress();
    tab = world.open(PAGE);
    tab.sync = server;
    return settle();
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
    expect([tab.syncStatus, winsOn(server)]).to.eql(['saved', 4]);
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
    winGames(tab, 1).close();
    await server.answerAll();
    expect(winsOn(server)).to.equal(4);
  });

  it('hands one player’s late answer to nobody else', async () => {
    tab.clearProgress();
    const next = new Server();
    tab.sync = next;
    await server.answerAll();
    await next.answerAll();
    expect([tab.statistics.won, next.text, winsOn(server)]).to.eql([0, null, 3]);
  });

  it('tells no other device of clearing, which leaves no key behind', async () => {
    await server.answerAll();
    tab.draw();
    tab.clearProgress();
    await wait();
    expect([tab.statistics.won, tab.session.game.moveCount, tab.syncStatus]).to.eql([0, 0, 'off']);
    expect([world.storage.items.size, server.waiting, winsOn(server)]).to.eql([0, [], 3]);
  });

  it('carries a reset to other devices, and keeps what they earned after it', async () => {
    const other = new World();
    const away = other.open(PAGE);
    away.sync = server;
    await server.answerAll();
    world.setClock('2031-01-31 13:00');
    tab.reset();
    other.setClock('2031-01-31 14:00');
    winGames(away, 1);
    for (const each of [tab, away, tab]) {
      each.inView = true;
      await server.answerAll();
    }
    expect([tab.statistics.won, away.statistics.won, winsOn(server)]).to.eql([1, 1, 1]);
  });
});

describe('a change of progress', () => {
  it('is told for a move, a reset, an import and another tab, and not for a setting or the clock', () => {
    const world = new World();
    const [tab, other] = [world.open(PAGE), world.open(PAGE)];
    const file = winGames(new World().open(PAGE), 1).exportProgress();
    const tells = (act) => ((tab.heard.length = 0), act(), tab.heard.includes('progresschange'));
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
      const { id } = tab.session!;
      tab.configure(setup, null);
      tab.win();
      tab.configure(setup, second);
      tab.draw();
      expect([tab.session!.id === id, tab.statistics.won, tab.statistics.played]).to.eql([false, 0, 1]);
    }
  });

  it('take in what was played before there was any', () => {
    const world = new World();
    const tab = winGames(world.open(PAGE, null), 2);
    tab.configure(PAGE, world.storage);
    expect(world.open(PAGE).statistics.won).to.equal(2);
  });
});

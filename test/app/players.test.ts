import { expect } from 'chai';
import { resolveRules } from '../../src/engine/rules.js';
import { Server, settle } from './server.js';
import { winGames, World } from './world.js';

const PAGE = { rules: resolveRules({ rows: 3 }), winnable: true };

describe('progress has an owner', () => {
  let [world, ada, bob, tab, other] = [];
  const answerAll = async () => {
    for (const server of [ada, bob, ada]) await server.answerAll();
  };
  async function signIn(server, ...tabs) {
    for (const each of tabs) each.sync = server.connect();
    await answerAll();
  }
  async function winsOf(server) {
    const elsewhere = new World().open(PAGE);
    await signIn(server, elsewhere);
    return elsewhere.statistics.won;
  }

  beforeEach(async () => {
    [world, ada, bob] = [new World(), new Server('ada@example.com'), new Server(7)];
    [tab, other] = [world.open(PAGE), world.open(PAGE)];
    winGames(tab, 2);
    world.runSolver();
    await signIn(ada, tab, other);
  });

  it('gives a guest’s progress, and their game, to the next player who signs in, once', async () => {
    await tab.clearProgress();
    tab.draw(3);
    const { id } = tab.detail;
    await signIn(bob, tab);
    expect([tab.detail.id, tab.statistics.played]).to.eql([id, 1]);
    await signIn(ada, tab);
    expect(tab.statistics).to.include({ played: 2, won: 2 });
  });

  it('signs out at once and in every tab, and leaves no key where all was sent', async () => {
    const signingOut = tab.clearProgress();
    other.storageChanged();
    for (const each of [tab, other]) {
      expect([each.statistics.played, each.detail.moves, each.sync, each.syncStatus]).to.eql([0, 0, null, 'off']);
    }
    await signingOut;
    world.runWaiting();
    await answerAll();
    expect([[...world.storage.items.keys()], await winsOf(ada)]).to.eql([[], 2]);
  });

  it('is not undone by a tab that has not heard, with a load under way', async () => {
    other.inView = true;
    await settle();
    await tab.clearProgress();
    await signIn(bob, tab);
    winGames(tab, 1);
    world.runWaiting();
    await answerAll();
    other.storageChanged();
    expect([other.sync, other.statistics.won, await winsOf(ada), await winsOf(bob)]).to.eql([null, 1, 2, 1]);
  });

  it('keeps two players apart where a login has merely expired', async () => {
    const later = winGames(world.open(PAGE), 1);
    await signIn(bob, later);
    expect([later.statistics.won, later.detail.moves, bob.text]).to.eql([0, 0, null]);
    await signIn(ada, later);
    expect([later.statistics.won, await winsOf(ada), await winsOf(bob)]).to.eql([3, 3, 0]);
  });

  it('gives what is unsent one last try, and then removes it', async () => {
    tab.newGame();
    tab.draw();
    const signingOut = tab.clearProgress();
    await answerAll();
    await signingOut;
    expect([...world.storage.items.keys()]).to.eql([]);
    await signIn(ada, tab);
    expect(tab.statistics.played).to.equal(3);
  });

  for (const [name, fail] of Object.entries({
    fails: () => ada.calls.at(-1).fail(),
    hangs: () => world.losePatience(),
    'is cut short by the next player': () => (tab.sync = bob.connect()),
  })) {
    it(`puts away only what is unsent, unseen, where that try ${name}`, async () => {
      const [sent, { id }] = [tab.heard('win')[0], winGames(tab, 1).detail];
      const signingOut = tab.clearProgress();
      await settle();
      fail();
      await signingOut;
      ada.calls.length = 0;
      const stored = [...world.storage.items].join();
      expect(stored).to.contain(id).and.not.contain(sent.id.slice(0, 8)).and.not.contain('ada@');
      expect(world.open(PAGE).statistics.played).to.equal(0);
      await signIn(bob, tab);
      expect([tab.statistics.played, bob.text]).to.eql([0, null]);
      await signIn(ada, world.open(PAGE));
      expect(await winsOf(ada)).to.equal(3);
    });
  }

  it('keeps what was unsent for as long as the page is open, where there is no storage', async () => {
    const bare = new World().open(PAGE, null);
    await signIn(bob, bare);
    const signingOut = winGames(bare, 1).clearProgress();
    await settle();
    bob.calls.pop().fail();
    await signingOut;
    expect(bare.statistics.won).to.equal(0);
    await signIn(bob, bare);
    expect(await winsOf(bob)).to.equal(1);
  });

  it('removes a guest’s progress, which nobody could come back for', async () => {
    const guest = new World();
    await winGames(guest.open(PAGE), 1).clearProgress();
    expect([...guest.storage.items.keys()]).to.eql([]);
  });

  it('has one player for each storage key', async () => {
    const kids = winGames(world.open({ ...PAGE, storageKey: 'kids' }), 1);
    await signIn(bob, kids);
    tab.storageChanged();
    expect([tab.syncStatus, tab.statistics.won, await winsOf(bob)]).to.eql(['saved', 2, 1]);
  });

  it('takes any player’s text by import', async () => {
    await signIn(bob, tab);
    tab.importProgress(ada.text);
    expect(tab.statistics.won).to.equal(2);
  });

  for (const [name, leave] of Object.entries({
    'signing out': () => tab.clearProgress(),
    'another’s signing in': () => signIn(bob, tab),
  })) {
    it(`does not warn the next player after ${name}, and keeps the other settings`, async () => {
      tab.choose({ guardian: true, largePrint: true });
      await leave();
      other.storageChanged();
      for (const { state } of [tab, other]) expect(state.settings).to.include({ guardian: false, largePrint: true });
    });
  }
});

import { expect } from '@open-wc/testing';
import { smallGame } from '../engine/staging.js';
import { fewer } from '../support/length.js';
import { DRAW, QUICK, QUICK_WIN } from '../support/lines.js';
import { openGame, Player, withScript } from '../support/player.js';
import { until } from '../support/wait.js';

const PROVIDER = `window.items = new Map();
  document.addEventListener('context-request', (event) => {
    if (event.context !== 'pyramid-solitaire/storage') return;
    event.callback({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value), removeItem: (key) => items.delete(key) });
  });`;

const ROUNDS = fewer(5, 2);

describe('storage in a page', () => {
  it('writes nothing until the player acts, then brings the game back after a reload', async () => {
    const player = await openGame();
    await player.page.reload();
    expect(localStorage.length).to.equal(0);
    await player.makeMoves([DRAW, DRAW]);
    const { id, seed } = player.heard.at(-1);
    await player.page.reload();
    expect(player.heard[0]).to.include({ reason: 'restore', id, seed, moves: 2 });
    await player.choose('Undo', 'Undo');
    await player.makeMoves([DRAW]);
    expect(player.heardTypes).to.eql(['deal', 'undo', 'undo', 'move']);
    expect(await player.statistics()).to.include({ 'Games played': '1' });
  });

  it('goes to the host’s provider where there is one', async () => {
    const player = await openGame(QUICK, withScript(PROVIDER));
    await player.skipAhead([DRAW]);
    player.element.replaceWith(player.element.cloneNode());
    expect(player.game.moveCount).to.equal(1);
    expect(localStorage.length).to.equal(0);
  });

  it('takes the provider’s save even where the game was read before it was connected', async () => {
    const player = await openGame(QUICK, withScript(PROVIDER));
    await player.skipAhead([DRAW]);
    const copy = player.element.cloneNode() as typeof player.element;
    expect(copy.game!.moveCount).to.equal(0);
    player.element.replaceWith(copy);
    expect(player.game.moveCount).to.equal(1);
  });

  it('reads and writes nothing under storage="none", provider or not', async () => {
    const watching = `${PROVIDER} window.touched = 0; items.get = items.set = () => touched++;
      Object.defineProperty(window, 'localStorage', { get: () => touched++ });`;
    const player = await openGame(`${QUICK} storage="none"`, withScript(watching));
    await player.choose('Mute');
    await player.skipAhead(QUICK_WIN);
    expect(await player.statistics()).to.include({ 'Games won': '1' });
    expect(player.page.window['touched']).to.equal(0);
  });

  const BROKEN = {
    missing: `Object.defineProperty(window, 'localStorage', { value: undefined });`,
    forbidden: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } });`,
    full: `Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); };`,
    throwing: `for (const name of ['getItem', 'setItem', 'removeItem']) Storage.prototype[name] = () => { throw new Error('No'); };`,
  };
  for (const [fault, script] of Object.entries(BROKEN)) {
    it(`plays on where storage is ${fault}`, async () => {
      const player = await openGame(QUICK, withScript(script));
      await player.choose('Mute');
      await player.makeMoves(QUICK_WIN);
      expect(player.element.statistics).to.include({ played: 1, won: 1 });
    });
  }

  it('loses no count when two pages, each with two elements, win at the same moment', async () => {
    // Elements with one deal would share one game, so each has the same pyramid over its own stock.
    const tag = (stock) =>
      `<pyramid-solitaire rows="3" deal="${smallGame('Kc 6c 7c Kd 5c 8c', stock).deal}"></pyramid-solitaire>`;
    const open = async (...stocks) => (await openGame('', { body: stocks.map(tag).join('') })).page;
    const pages = [await open('2c', '2d'), await open('2h', '2s')];
    const elements = pages.flatMap(({ document }) => [...document.querySelectorAll('pyramid-solitaire')]);
    for (let round = 0; round < ROUNDS; round++) {
      for (const element of elements) element.restart();
      for (const move of QUICK_WIN) for (const element of elements) element.play(move);
    }
    await pages[1].reload();
    expect(await new Player(pages[1]).statistics()).to.include({
      'Games played': `${4 * ROUNDS}`,
      'Games won': `${4 * ROUNDS}`,
      'Best streak': `${4 * ROUNDS}`,
    });
  });

  it('puts back a count that another tab has written over', async () => {
    const winAlone = async () => {
      localStorage.clear();
      const player = await openGame(QUICK);
      await player.skipAhead(QUICK_WIN);
      await player.rated();
      return player;
    };
    const key = 'pyramid-solitaire:changes:';
    const other = await winAlone();
    other.page.close();
    const theirs = localStorage[key];
    const player = await winAlone();
    localStorage[key] = theirs;
    await until(() => localStorage[key] !== theirs);
    await player.page.reload();
    expect(player.element.statistics).to.include({ played: 2, won: 2 });
  });
});

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '../../../scripts/static-server.mjs';
import { launchChromium, withoutInterface } from '../../support/chromium.mjs';
import { fakeDate } from '../../support/fake-date.js';
import { importEntry } from './names.mjs';

export const TODAY = '2031-01-31';

const MILLISECONDS_A_MOVE = 1700;
/** After anything in the fixtures of 0.2.0, and hours before the tests open their pages. */
const START = Date.parse('1970-01-01T13:00Z');

function prepare() {
  const realNow = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => realNow() + window.skipped;
  for (const type of ['deal', 'move', 'undo']) document.addEventListener(type, ({ detail }) => (window.heard = detail));
  window.nameOf = (control) =>
    (control.ariaLabel ?? (control.closest('label') ?? control).textContent).replace(/\s+/g, ' ').trim();
}

/** Someone who plays a built release in Chromium. The caller ends with `close`. */
export async function newVisitor(release) {
  const { legalMoves } = await importEntry(release, './engine');
  const { solve } = await importEntry(release, './solver');
  const site = mkdtempSync(join(tmpdir(), 'pyramid-release-'));
  cpSync(join(release, 'dist/pyramid-solitaire.js'), join(site, 'game.js'));
  writeFileSync(join(site, 'index.html'), '<!doctype html><html lang="en"><title>Host</title>');
  const server = await serveFolder(site);
  const browser = await launchChromium(withoutInterface());
  const page = await browser.newPage();
  const began = Date.now();
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

  const onGame = (run, ...values) => page.$eval('pyramid-solitaire', run, ...values);
  const drawn = () =>
    page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  const game = async () => JSON.parse(await onGame((element) => JSON.stringify(element.game)));

  /** The query of the page, while it has no game. */
  let emptyAt;
  async function leave(search = '') {
    if (emptyAt !== search) await page.goto(`http://127.0.0.1:${server.address().port}/${search}`);
    emptyAt = search;
  }

  async function dealt() {
    await page.waitForFunction(() => document.querySelector('pyramid-solitaire').game);
    await drawn();
  }

  async function control(name) {
    const handle = await page.waitForFunction(
      (wanted) =>
        [...document.querySelector('pyramid-solitaire').shadowRoot.querySelectorAll('button, input')].find(
          (each) => !each.closest('[inert]') && window.nameOf(each).startsWith(wanted),
        ),
      {},
      name,
    );
    return handle.asElement();
  }

  // The game may take a quick second click of the mouse for a slip, but never a script's.
  async function choose(...names) {
    for (const name of names) {
      await (
        await control(name)
      ).evaluate((target) => {
        target.focus();
        target.click();
      });
      await drawn();
    }
  }

  const offers = (name) =>
    onGame(
      ({ shadowRoot }, wanted) =>
        [...shadowRoot.querySelectorAll('[part~=panel] button')].some((each) => window.nameOf(each).startsWith(wanted)),
      name,
    );

  async function closePanels() {
    while (await onGame(({ shadowRoot }) => !!shadowRoot.querySelector('[part~=panel]'))) await choose('Close');
  }

  const play = (moves) =>
    onGame(
      (element, all, gap) => {
        for (const move of all) {
          window.skipped += gap;
          if (!element.play(move)) throw new Error(`${JSON.stringify(move)} was refused.`);
        }
      },
      moves,
      MILLISECONDS_A_MOVE,
    );

  async function readPanel(name, read) {
    await choose('Menu', name);
    const entries = await onGame(read);
    await closePanels();
    return Object.fromEntries(entries);
  }

  return {
    game,
    control,
    choose,
    /** The detail of the latest deal, move or undo. */
    heard: () => page.evaluate(() => window.heard),
    call: (method, ...values) => onGame((element, name, given) => element[name](...given), method, values),
    statisticsJson: () => onGame((element) => element.statistics),
    textOf: (part) =>
      onGame(
        ({ shadowRoot }, name) =>
          shadowRoot.querySelector(`[part~=${name}]`)?.innerText.replace(/\s+/g, ' ').trim() ?? '',
        part,
      ),

    /** Chooses controls that lead to another game. */
    async goBy(...names) {
      await choose(...names);
      await dealt();
    },

    async importProgress(text) {
      await this.call('importProgress', text);
      await dealt();
    },

    /** Syncs with a host that has this text. */
    async sync(text) {
      await onGame((element, held) => void (element.sync = { load: async () => held, save: async () => {} }), text);
      await page.waitForFunction(() => document.querySelector('pyramid-solitaire').syncStatus === 'saved');
      await dealt();
    },

    /** Closes the page, and gives its storage, its export and the text that it saves with a host that has none. */
    async leaveBehind({ endsWithWin } = {}) {
      const left = await onGame(
        // All in one task, which leaves the solver no time to rate a win.
        async (element, moves, gap) => {
          for (const move of moves) {
            window.skipped += gap;
            element.play(move);
          }
          const exported = await element.exportProgress();
          const synced = await new Promise((save) => (element.sync = { load: async () => null, save }));
          return { storage: { ...localStorage }, exported, synced };
        },
        endsWithWin ? solve(await game()).moves : [],
        MILLISECONDS_A_MOVE,
      );
      await leave();
      return left;
    },

    untilStored: (key, pattern) =>
      page.waitForFunction((name, wanted) => RegExp(wanted).test(localStorage[name] ?? ''), {}, key, pattern),

    untilAllRated: () =>
      page.waitForFunction(() => {
        const { stars, won } = document.querySelector('pyramid-solitaire').statistics;
        return stars.reduce((sum, wins) => sum + wins) === won;
      }),

    /** Opens Play, if the menu has it, and says whether this item is there. */
    async findUnderPlay(name) {
      await choose('Menu');
      if (await offers('Play')) await choose('Play');
      return offers(name);
    },

    /** Gives nothing if there is no such item. */
    async readUnderPlay(name, read) {
      const found = (await this.findUnderPlay(name)) ? await choose(name).then(() => onGame(read)) : undefined;
      await closePanels();
      return found;
    },

    /** Gives the query of the link that Share makes. */
    async share() {
      await onGame((element) =>
        element.addEventListener('share', (event) => {
          event.preventDefault();
          window.shared = event.detail.url;
        }),
      );
      await choose('Menu', 'Share');
      return new URL(await page.evaluate(() => window.shared)).search;
    },

    /** What the end of a game says of the friend who sent it. */
    async friendsResult() {
      await drawn();
      return onGame(({ shadowRoot }) => {
        const term = [...shadowRoot.querySelectorAll('dt')].find((each) => window.nameOf(each) === 'Your friend');
        return term ? window.nameOf(term.nextElementSibling) : null;
      });
    },

    async open(attributes, date = TODAY, search = '') {
      await leave(search);
      emptyAt = undefined;
      // The clock runs on from page to page, since the order of results, resets and removals matters.
      await page.evaluate(fakeDate(date, new Date(START + Date.now() - began).toISOString().slice(11, -1)));
      await page.evaluate(prepare);
      await page.evaluate((html) => (document.body.innerHTML = html), `<pyramid-solitaire ${attributes}>`);
      await page.addScriptTag({ url: 'game.js' });
      await dealt();
    },

    async newGame() {
      await this.call('newGame');
      await dealt();
    },

    async typeSeed(seed) {
      await choose('Menu', 'Play', 'Choose a deal');
      await (await control('Name of the deal')).type(`${seed}\n`);
      await dealt();
    },

    /** Takes whatever it can, and otherwise draws. */
    async playOn(count) {
      for (let move; count-- && ([move] = legalMoves(await game())).length;) await play([move]);
    },

    /** Waits for the stars too, which come once the best possible game is known. */
    async win({ fewest = false } = {}) {
      await play(solve(await game(), { fewest }).moves);
      await page.waitForFunction(
        () => {
          const { shadowRoot } = document.querySelector('pyramid-solitaire');
          const text = shadowRoot.querySelector('[part~=win]')?.textContent;
          return /Best (possible|found)/.test(text) && !text.includes('Thinking');
        },
        { polling: 20 },
      );
    },

    statistics: () =>
      readPanel('Statistics', ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part~=panel] dt')].map((term) =>
          [term, term.nextElementSibling].map(window.nameOf),
        ),
      ),

    settings: () =>
      readPanel('Settings', ({ shadowRoot }) => [
        ...[...shadowRoot.querySelectorAll('input:not([name=difficulty])')].map((field) => [
          window.nameOf(field),
          field.checked,
        ]),
        ['Difficulty', shadowRoot.querySelector('[name=difficulty]:checked').value],
      ]),

    /** Closes the page, and gives what it left in storage. */
    async stored() {
      await drawn();
      await leave();
      return page.evaluate(() => ({ ...localStorage }));
    },

    async replaceStorage(storage) {
      await leave();
      await page.evaluate((items) => {
        localStorage.clear();
        Object.assign(localStorage, items);
      }, storage);
    },

    async close() {
      await browser.close();
      server.close();
      rmSync(site, { recursive: true });
    },
  };
}

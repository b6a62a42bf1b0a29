// The recipe in docs/storage.md, as printed, against a server that lets browsers cache whatever it sends.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { createGame } from '../../dist/lib/engine/index.js';
import { solve } from '../../dist/lib/solver/index.js';
import { codeBlocks, useWeb } from '../support/hosting/web.mjs';

const RECIPE = codeBlocks('storage.md', 'js')['Sync with your server'];
const [PLAYER, NEXT_PLAYER] = ['reader-42', 'reader-43'];
// A small pyramid is quick to win and to rate.
const ROWS = 3;
const WINS = Object.fromEntries(['a', 'b', 'c'].map((seed) => [seed, solve(createGame({ seed, rows: ROWS })).moves]));
const FILES = {
  '/': [
    'text/html',
    `<!doctype html><script src="/game.js"></script><pyramid-solitaire rows="${ROWS}"></pyramid-solitaire>`,
  ],
  '/game.js': ['text/javascript', readFileSync('dist/pyramid-solitaire.js')],
};

const tagOf = (stored) => `"${createHash('sha256').update(stored).digest('hex')}"`;

/** It emits `PUT <status>` for each save. `gate` can delay the next one, and `isBlank` empties every load. */
async function startSite(test) {
  const site = Object.assign(new EventEmitter(), { texts: new Map(), saves: [], gate: undefined, isBlank: false });

  async function save(request, player) {
    const body = await text(request);
    const { gate } = site;
    site.gate = undefined;
    await gate?.();
    const stored = site.texts.get(player);
    const { 'if-match': match, 'if-none-match': noneMatch } = request.headers;
    // A save with no condition is taken, so that only the recipe stands between it and an overwrite.
    const isStale = stored ? noneMatch === '*' || (match && match !== tagOf(stored)) : match;
    if (!isStale) site.texts.set(player, body);
    const status = isStale ? 412 : 204;
    site.saves.push(status);
    site.emit(`PUT ${status}`);
    return [status];
  }

  function answer(request) {
    const [type, file] = FILES[request.url] ?? [];
    if (file) return [200, { 'Content-Type': `${type}; charset=utf-8` }, file];
    const player = request.url.replace('/progress/', '');
    if (request.method === 'PUT') return save(request, player);
    const stored = site.texts.get(player);
    if (!stored) return [404];
    if (request.headers['if-none-match'] === tagOf(stored)) return [304];
    return [200, { ETag: tagOf(stored) }, site.isBlank ? '' : stored];
  }

  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(request);
    response.writeHead(status, { 'Cache-Control': 'max-age=3600', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` });
}

/** With no long timer ever firing, whatever is sent was sent without a wait. */
function dropLongTimers() {
  const { setTimeout } = window;
  window.setTimeout = (work, milliseconds, ...rest) =>
    milliseconds >= 1000 ? 0 : setTimeout(work, milliseconds, ...rest);
}

const onGame = (page, action, ...values) => page.$eval('pyramid-solitaire', action, ...values);
const wonIn = (page) => onGame(page, ({ statistics }) => statistics.won);
const waitForStatus = (page, status) =>
  page.waitForFunction(
    (wanted) => document.querySelector('pyramid-solitaire').syncStatus === wanted,
    { polling: 10 },
    status,
  );
const waitForWins = (page, count) =>
  page.waitForFunction(
    (wanted) => document.querySelector('pyramid-solitaire').statistics.won === wanted,
    { polling: 10 },
    count,
  );
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

const win = (page, seed) =>
  onGame(
    page,
    (game, name, moves) => {
      game.seed = name;
      for (const move of moves) game.play(move);
    },
    seed,
    WINS[seed],
  );

async function winAndSave(page, seed) {
  await win(page, seed);
  await settle(page);
}

/** A win's stars come later, and would otherwise be saved in the middle of what a test does next. */
async function settle(page) {
  await page.waitForFunction('window.unrated === 0', { polling: 10 });
  await comeBackTo(page);
  await waitForStatus(page, 'saved');
}

function countUnrated() {
  window.unrated = 0;
  addEventListener('win', () => window.unrated++);
  addEventListener('rated', () => window.unrated--);
}

async function prepare(page) {
  for (const script of [dropLongTimers, countUnrated]) await page.evaluateOnNewDocument(script);
}

/** Only the account's id differs from what is printed, and only for the next player. */
async function signIn(page, player = PLAYER) {
  await page.evaluate(`{ ${RECIPE.replace(PLAYER, player)} }`);
  await waitForStatus(page, 'saved');
  return page;
}

describe('the sync recipe in the docs', { timeout: 120_000 }, () => {
  const web = useWeb();
  const openGuest = (site) => web.visit(site.url, { stranger: true, prepare, width: 400, height: 600 });
  const openBrowser = async (site) => signIn(await openGuest(site));

  /** Only a game can read what the server holds. */
  const wonOnServer = (site, page, player = PLAYER) =>
    page.evaluate(async (stored) => {
      const { rows } = document.querySelector('pyramid-solitaire');
      const game = Object.assign(document.createElement('pyramid-solitaire'), { rows, storage: 'none', hidden: true });
      await document.body.appendChild(game).importProgress(stored);
      const { won } = game.statistics;
      game.remove();
      return won;
    }, site.texts.get(player));

  it('sends a win without waiting, and adds up two browsers’ wins past the HTTP cache', async (test) => {
    const site = await startSite(test);
    const [first, second] = await Promise.all([openBrowser(site), openBrowser(site)]);
    await Promise.all([once(site, 'PUT 204'), win(first, 'a')]);
    assert.equal(await wonOnServer(site, first), 1);
    await settle(first);

    // The browser now has an answer in its cache that is good for an hour.
    const cached = () => first.evaluate(async (player) => (await fetch(`/progress/${player}`)).text(), PLAYER);
    const old = await cached();
    await winAndSave(second, 'b');
    assert.equal(await wonIn(second), 2);
    assert.equal(await cached(), old);
    await comeBackTo(first);
    await waitForWins(first, 2);
    assert.deepEqual(web.complaints, []);
  });

  it('has a stale save refused, whether or not it is the first, and then merges', async (test) => {
    const site = await startSite(test);
    const [slow, quick] = await Promise.all([openBrowser(site), openBrowser(site)]);

    async function overtake(startSave, seed) {
      const held = new Promise((resolve) => (site.gate = () => new Promise(resolve)));
      await startSave();
      const release = await held;
      await winAndSave(quick, seed);
      const newer = site.texts.get(PLAYER);
      release();
      await waitForStatus(slow, 'failed');
      assert.equal(site.saves.at(-1), 412);
      assert.equal(site.texts.get(PLAYER), newer);
      await settle(slow);
    }

    await overtake(() => win(slow, 'a'), 'b');
    assert.equal(await wonOnServer(site, slow), 2);
    await overtake(async () => {
      await onGame(slow, (game) => ((game.seed = 'd'), game.play({ type: 'draw' })));
      await comeBackTo(slow);
    }, 'c');
    assert.equal(await wonOnServer(site, slow), 3);
  });

  it('saves nothing over an empty answer', async (test) => {
    const site = await startSite(test);
    const [first, second] = await Promise.all([openBrowser(site), openBrowser(site)]);
    await winAndSave(first, 'a');
    const stored = site.texts.get(PLAYER);
    site.isBlank = true;
    await win(second, 'b');
    await waitForStatus(second, 'failed');
    assert.equal(site.texts.get(PLAYER), stored);

    site.isBlank = false;
    await settle(second);
    assert.equal(await wonOnServer(site, second), 2);
  });

  it('signs out both tabs from one, and gives the next player nothing of the first', async (test) => {
    const site = await startSite(test);
    const page = await openBrowser(site);
    const tab = await page.browserContext().newPage({ type: 'window' });
    await prepare(tab);
    await tab.goto(site.url);
    await signIn(tab);
    await winAndSave(tab, 'a');
    await waitForWins(page, 1);

    await onGame(page, (game) => game.clearProgress());
    await waitForStatus(tab, 'off');
    for (const each of [page, tab]) {
      const seen = await onGame(each, ({ sync, statistics, game }) => [sync, statistics.played, game.moveCount]);
      assert.deepEqual(seen, [null, 0, 0]);
    }

    for (const each of [tab, page]) await signIn(each, NEXT_PLAYER);
    assert.equal(site.texts.has(NEXT_PLAYER), false);
    await winAndSave(page, 'b');
    await winAndSave(page, 'c');
    assert.equal(await wonOnServer(site, page, NEXT_PLAYER), 2);
    assert.equal(await wonOnServer(site, page), 1);
    assert.deepEqual(web.complaints, []);
  });
});

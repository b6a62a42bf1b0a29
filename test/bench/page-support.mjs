import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { launchChromium } from '../support/chromium.mjs';
import { selectorsOf } from '../support/win-by-clicks.mjs';

export const SCRIPT = '<script src="/dist/pyramid-solitaire.js"></script>';
export const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** The trace of what the page's main thread did during some work, in order. */
export async function mainThreadOf(page, categories, work) {
  await page.tracing.start({ categories: [...categories, 'blink.user_timing'] });
  await work();
  // The browser's own interface has such threads too.
  await page.evaluate(() => performance.mark('this page'));
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const end = traceEvents.find(({ name }) => name === 'this page');
  const isBeforeEnd = ({ ts, dur = 0 }) => ts + dur < end.ts;
  return traceEvents
    .filter((event) => event.pid === end.pid && event.tid === end.tid && isBeforeEnd(event))
    .sort((one, other) => one.ts - other.ts);
}

/** A browser, and a server on loopback for the pages that it opens. */
export async function openStage() {
  const scripts = new Map();
  const server = createServer(({ url }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    const isScript = scripts.has(pathname) || /^\/(dist|test\/support)\/[\w-]+\.js$/.test(pathname);
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html; charset=utf-8');
    const head =
      '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
    response.end(isScript ? (scripts.get(pathname) ?? readFileSync(`.${pathname}`)) : head + searchParams.get('html'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();

  return {
    browser,

    serve: (path, script) => void scripts.set(path, script),

    /** Gives `use` a page in a new profile, so that nothing is cached, and only `storage` stored. */
    async withPage(html, { viewport = PHONE, storage = {} }, use) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.setViewport(viewport);
      const address = `http://127.0.0.1:${server.address().port}/?html=`;
      // A visitor's browser has its process and fonts ready by the time a page's script runs.
      await page.goto(`${address}Ready`);
      await page.evaluate((items) => void Object.assign(localStorage, items), storage);
      await page.goto(address + encodeURIComponent(html));
      const result = await use(page);
      await context.close();
      return result;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const centreOf = (page, selector) =>
  page.evaluate((wanted) => {
    const box = document.querySelector('pyramid-solitaire').shadowRoot.querySelector(wanted).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);

/** Taps after a pause, so that the driver's own work in the page is over and is not counted as the game's. */
export async function tap(page, selector) {
  const { x, y } = await centreOf(page, selector);
  await pause(250);
  await page.touchscreen.tap(x, y);
}

export async function tapMove(page, move) {
  for (const selector of selectorsOf(move)) await tap(page, selector);
}

// What starting and tapping cost the page's main thread: node test/bench/main-thread.mjs [rounds] [start|tap|history]
// The builds take turns in one run, since the times themselves vary by a third from one run to the next.

import { readFileSync } from 'node:fs';
import { createGame } from '../../dist/lib/engine/index.js';
import { solve } from '../../dist/lib/solver/index.js';
import { selectorsOf } from '../support/win-by-clicks.mjs';
import { TEN_YEARS } from './long-history.mjs';
import { centreOf, mainThreadOf, openStage, pause, percentile, SCRIPT } from './page-support.mjs';
import { staticScriptOf } from './static-board.mjs';

const [rounds = 7, only] = process.argv.slice(2);
const viewport = { width: 390, height: 800, isMobile: true, hasTouch: true };
/** Longer than any move's animation. */
const REST = 650;
/** Lighthouse's phone is this much slower, and a task blocks for as long as it lasts beyond this. */
const [SLOWDOWN, LONG_TASK] = [4, 50];

const SEED = 'camel';
const TAPS = solve(createGame({ seed: SEED }), { fewest: true })
  .moves.slice(0, 16)
  .flatMap(selectorsOf);

const stage = await openStage();
const tag = (attributes) => `<pyramid-solitaire ${attributes}></pyramid-solitaire>`;
const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

async function withGame(attributes, use) {
  return stage.withPage(SCRIPT + tag(attributes), { viewport }, async (page) => (await pause(REST), use(page)));
}

stage.serve('/static.js', await withGame(`seed="${SEED}"`, staticScriptOf));
stage.serve('/released.js', readFileSync('test/fixtures/releases/0.3.0/pyramid-solitaire.js'));
const BUILDS = { static: '/static.js', released: '/released.js', now: '/dist/pyramid-solitaire.js' };

/** The CPU time of each of the page's tasks, during some work and the rest after it. */
async function tasksDuring(page, work) {
  const events = await mainThreadOf(page, ['toplevel'], async () => (await work(), pause(REST)));
  return events.filter(({ name }) => name === 'ThreadControllerImpl::RunTask').map(({ tdur = 0 }) => tdur / 1000);
}

const insert = (src) => void document.head.append(Object.assign(document.createElement('script'), { src }));

/** A visit to a page whose script is fetched already. Text below the game would move if the game did. */
function visit(script, { attributes = '', storage = {}, above = 20 }, use) {
  const style = `<style>pyramid-solitaire{display:block;height:640px}</style>`;
  const article = `<p style="height: ${above}px">Host</p>${tag(attributes)}<p>Host</p>`;
  return stage.withPage(
    `<link rel="preload" as="script" href="${script}">${style}${article}`,
    { viewport, storage },
    async (page) => {
      await pause(300);
      return use(page);
    },
  );
}

const start = (script, options) =>
  visit(script, options, async (page) => {
    const tasks = await tasksDuring(page, () => page.evaluate(insert, script));
    return { cpu: sum(tasks), blocking: sum(tasks.map((time) => Math.max(0, SLOWDOWN * time - LONG_TASK))) };
  });

/** Apart from the rest, since watching for the cards is work too. */
const show = (script, options) =>
  visit(script, options, (page) =>
    page.evaluate(async (src) => {
      const from = performance.now();
      document.head.append(Object.assign(document.createElement('script'), { src }));
      const game = document.querySelector('pyramid-solitaire');
      while (!game.shadowRoot?.querySelector('[part~=card]')) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const shown = performance.now() - from;
      await new Promise((resolve) => setTimeout(resolve, 300));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return { shown, shift: observer.takeRecords().reduce((all, { value }) => all + value, 0) };
    }, script),
  );

const tap = (script) =>
  visit(script, { attributes: `seed="${SEED}"` }, async (page) => {
    await page.evaluate(insert, script);
    await pause(REST);
    const times = [];
    for (const selector of TAPS) {
      // The static board never changes, so some of these cards never come.
      const { x, y } = await centreOf(page, script === BUILDS.static ? '.free' : selector);
      times.push(sum(await tasksDuring(page, () => page.touchscreen.tap(x, y))));
    }
    return { tap: sum(times) / times.length };
  });

/** Gives a function that gives a figure's median for one of the ways, which take turns. */
async function inTurns(count, ways) {
  const results = Object.fromEntries(Object.keys(ways).map((name) => [name, []]));
  for (let turn = 0; turn < count; turn++) {
    for (const name of turn % 2 ? Object.keys(ways).reverse() : Object.keys(ways))
      results[name].push(await ways[name]());
  }
  return (name, figure, share = 0.5) =>
    percentile(
      results[name].map((result) => result[figure]),
      share,
    );
}

const eachBuild = (measure) =>
  Object.fromEntries(Object.entries(BUILDS).map(([name, script]) => [name, () => measure(script)]));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const verdict = (ratio, target) => [ratio.toFixed(2), target, ratio <= target ? 'met' : 'MISSED'];
const ms = (time) => `${time.toFixed(1)} ms`;

function compare(name, median, figure, target) {
  const times = Object.keys(BUILDS).map((build) => median(build, figure));
  row(name, ...times.map(ms), ...verdict(times[2] / times[1], target));
}

const PARTS = {
  async start() {
    for (const attributes of ['', 'daily']) {
      const name = attributes ? `\`${attributes}\`` : 'the bare tag';
      const both = async (script) => ({
        ...(await start(script, { attributes })),
        ...(await show(script, { attributes })),
      });
      const median = await inTurns(rounds, eachBuild(both));
      compare(`blocking time, ${name}`, median, 'blocking', 0.35);
      compare(`time to start, ${name}`, median, 'cpu', 0.85);
      compare(`time until the cards show, ${name}`, median, 'shown', 1);
      const shifts = Object.keys(BUILDS).map((build) => median(build, 'shift', 1));
      row(`the most layout shift, ${name}`, ...shifts, '', 'none', shifts[2] ? 'MISSED' : 'met');
    }
    const lazy = await inTurns(rounds, { now: () => start('/dist/lazy.js', { above: 3000 }) });
    row('time to start below the fold, with `lazy.js`', '', '', ms(lazy('now', 'cpu')), '', '', '');
  },

  async tap() {
    compare(`a tap, the mean of ${TAPS.length}`, await inTurns(Math.ceil(rounds / 3), eachBuild(tap)), 'tap', 0.75);
  },

  async history() {
    const storage = await withGame('', (page) =>
      page.$eval(
        'pyramid-solitaire',
        async (game, text) => (await game.importProgress(text), { ...localStorage }),
        TEN_YEARS,
      ),
    );
    const median = await inTurns(rounds, {
      none: () => start(BUILDS.now, { attributes: 'daily' }),
      long: () => start(BUILDS.now, { attributes: 'daily', storage }),
    });
    const [none, long] = ['none', 'long'].map((name) => median(name, 'cpu'));
    row(`time to start after ten years, to ${ms(none)} with none`, '', '', ms(long), ...verdict(long / none, 1.3));
  },
};

row('main thread, median', 'static board', '0.3.0', 'now', 'ratio', 'target', '');
row(...Array(7).fill('---'));
try {
  for (const [name, measure] of Object.entries(PARTS)) if (!only || only === name) await measure();
} finally {
  await stage.close();
}

import { expect } from 'chai';
import { createRandom } from '../../src/engine/random.js';
import { resolveRules } from '../../src/engine/rules.js';
import { addDays } from '../../src/session/daily/calendar.js';
import { solve } from '../../src/solver/index.js';
import { times } from '../support/length.js';
import { DRAW } from '../support/lines.js';
import { Server, settle, withoutClocks } from './server.js';
import { World } from './world.js';

// Small games are quick to win, and every deal can be won, so none that is given up is excused.
const rules = resolveRules({ rows: 3 });
const PAGES = [
  { rules, winnable: true },
  { rules, winnable: true, daily: true },
];
const [RUNS, STEPS] = [times(6), 500];

/** What a person with a pencil would make of all that was played, in the order in which it happened. */
function plainCount(log) {
  const since = log.slice(log.findLastIndex(({ what }) => what === 'reset') + 1);
  const wins = since.filter(({ what }) => what === 'won');
  const ended = new Set();
  let [streak, bestStreak] = [0, 0];
  for (const { what, id } of since) {
    if (what === 'begun' || ended.has(id) || (what === 'given-up' && wins.some((win) => win.id === id))) continue;
    ended.add(id);
    streak = what === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const count = (entries) => new Set(entries.map(({ id }) => id)).size;
  const days = [...new Set(wins.flatMap(({ date }) => date ?? []))].sort();
  return { played: count(since), won: count(wins), streak, bestStreak, days };
}

async function playOut(seed) {
  const random = createRandom(seed);
  // Shuffles and ids come from the seed too.
  crypto.getRandomValues = (words) => words.map(() => random(2 ** 32));
  const pick = (list) => list[random(list.length)];
  const [server, log] = [new Server(), []];
  const worlds = [new World(), new World(), new World()];
  let [date, elapsed] = [worlds[0].date, 0];

  const note = (what, { id, spec }) => log.push({ what, id, date: spec.date });
  function open(world) {
    const tab = world.open(pick(PAGES), world.storage, ({ type, first }, { session }) => {
      if (type === 'move' && (first || session.isWon)) note(session.isWon ? 'won' : 'begun', session);
    });
    tab.sync = server;
    return { world, tab };
  }
  const seats = worlds.flatMap((world) => [open(world), open(world)]);

  // Practice counts for nothing, so this player leaves a day alone once it shows as won.
  const inEarnest = (act) => (seat) => seat.tab.isPractice || act(seat);
  const move = inEarnest(({ tab }) => tab.play(solve(tab.session.game).moves[0] ?? DRAW));
  const finish = inEarnest(({ tab }) => solve(tab.session.game).moves.forEach((each) => tab.play(each)));
  const ACTS = [
    ...[move, move, move, move, finish, finish],
    inEarnest(({ tab }) => {
      if (tab.session.isUnfinished && !tab.session.givenUp) note('given-up', tab.session);
      tab.newGame();
    }),
    ({ tab }) => tab.session.isWon && tab.newGame(),
    ({ tab }) => tab.undo(),
    ({ tab }) => tab.restart(),
    ({ tab }) => tab.waiting.length && tab.resume(pick(tab.waiting)),
    ({ tab }) => tab.wayBack && tab.returnToPageDeal(),
    ({ tab }) => [false, true].forEach((inView) => (tab.inView = inView)),
    ({ tab }) => random(12) || (tab.reset(), log.push({ what: 'reset' })),
    ({ tab }) => random(4) || tab.importProgress(pick(seats).tab.exportProgress()),
    // What could not be stored is lost with its page, as the player has been told.
    (seat) => seat.tab.isStored && (seat.tab.close(), (seat.tab.sync = null), Object.assign(seat, open(seat.world))),
    ({ world: { storage } }) => (storage.quota = random(3) ? Infinity : storage.length + random(900)),
    ({ world }) => world.runWaiting(),
    () => random(4) || (date = addDays(date, 1)),
  ];

  function tick() {
    elapsed += 5000;
    for (const world of worlds) Object.assign(world, { date, time: elapsed, milliseconds: elapsed });
  }
  for (let step = 0; step < STEPS; step++) {
    const seat = pick(seats);
    tick();
    seat.tab.catchUp();
    pick(ACTS)(seat);
    await settle();
    if (server.calls.length) pick(server.calls)[pick(['arrive', 'answer', 'answer', 'fail'])]();
    await settle();
  }

  for (const { storage } of worlds) storage.quota = Infinity;
  await server.answerAll();
  for (const { tab, world } of [...seats, ...seats, ...seats]) {
    tick();
    for (const inView of [false, true]) tab.inView = inView;
    world.runWaiting();
    await server.answerAll();
  }
  return { log, server, worlds, tabs: seats.map(({ tab }) => tab) };
}

describe('three devices with two tabs each', () => {
  const met = new Set();
  afterEach(() => delete crypto.getRandomValues);

  for (let run = 1; run <= RUNS; run++) {
    it(`agree with a plain count, through resets, full storage and a failing server (seed ${run})`, async () => {
      const { log, server, worlds, tabs } = await playOut(`${run}`);
      for (const { what } of log) met.add(what);
      for (const { reports, heard } of tabs) for (const news of [...reports, ...heard]) met.add(news);

      expect(tabs.map(({ syncStatus }) => syncStatus)).to.eql(Array(6).fill('saved'));
      for (const tab of [...tabs, ...worlds.map((world) => world.open(PAGES[1]))]) {
        const { played, won, streak, bestStreak, days } = tab.statistics;
        expect({ played, won, streak, bestStreak, days: Object.keys(days) }).to.eql(plainCount(log));
        expect(withoutClocks(tab.exportProgress())).to.eql(withoutClocks(server.text));
      }
    });
  }

  after(() => expect([...met]).to.include.members(['won', 'given-up', 'reset', 'storage-full', 'failed']));
});

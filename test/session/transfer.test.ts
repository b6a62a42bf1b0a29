import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, toRecord } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { addDays } from '../../src/session/daily/calendar.js';
import { inputErrorOf } from '../engine/staging.js';
import { anyText, holds, mutated } from '../support/arbitraries.js';
import { times } from '../support/length.js';
import { DRAW, seedThatIs } from '../support/lines.js';
import { withoutClocks } from './server.js';
import { World } from './world.js';

// Small games are quick to win, and are no preset.
const rules = resolveRules({ rows: 3 });
const PAGE = { rules, daily: true };

const WINNABLE = seedThatIs('winnable', { rows: 3 });

const STEPS = {
  win: (tab) => tab.session.isWon || tab.win(),
  draw: (tab) => tab.play(DRAW),
  giveUp: (tab) => tab.typeSeed(WINNABLE),
  reset: (tab) => tab.reset(),
  hint: (tab) => tab.assist(1),
  restart: (tab) => tab.restart(),
  another: (tab) => tab.open({ rules, source: 'random', seed: `${tab.today}`, winnable: true }),
  tomorrow: (tab, world) => {
    world.date = addDays(world.date, 1);
    tab.inView = true;
  },
};

const deviceTaking = (steps) =>
  fc.tuple(fc.nat(23), fc.array(fc.constantFrom('win', 'win', ...steps), { maxLength: 120, size: 'max' }));
const anyDevice = deviceTaking(Object.keys(STEPS));
const neverReset = deviceTaking(Object.keys(STEPS).filter((step) => step !== 'reset'));

function deviceAfter([hour, steps]) {
  const world = new World();
  world.timeOfDay = `${hour}:00`.padStart(5, '0');
  const tab = world.open(PAGE);
  for (const step of steps) STEPS[step](tab, world);
  // Otherwise whichever device imports this would have stars to add.
  tab.inView = true;
  // Par comes first, and then the review.
  world.runWaiting();
  world.runWaiting();
  return tab;
}

function merged(...texts) {
  const tab = new World().open(PAGE);
  for (const text of texts) tab.importProgress(text);
  return tab;
}

describe('export and import', () => {
  it('merges the same in any order or grouping, and twice as once', () => {
    const isLawful = (...devices) => {
      const [a, b, c] = devices.map((device) => deviceAfter(device).exportProgress());
      const whole = merged(a, b, c).exportProgress();
      expect(merged(c, a, b, a, c).exportProgress()).to.equal(whole);
      expect(merged(merged(c, b).exportProgress(), a).exportProgress()).to.equal(whole);
      expect(merged(whole).exportProgress()).to.equal(whole);
    };
    holds(fc.property(anyDevice, anyDevice, anyDevice, isLawful), times(12));
  });

  it('adds up what two devices played, however often they trade', () => {
    const addsUp = (...devices) => {
      const [one, other] = devices.map(deviceAfter);
      const before = [one, other].map(({ statistics }) => statistics);
      for (let round = 0; round < 2; round++) {
        one.importProgress(other.exportProgress());
        other.importProgress(one.exportProgress());
      }
      const after = one.statistics;
      expect([after.played, after.won]).to.eql(['played', 'won'].map((name) => before[0][name] + before[1][name]));
      expect(Object.keys(after.days)).to.have.members(Object.keys({ ...before[0].days, ...before[1].days }));
      expect(withoutClocks(one.exportProgress())).to.eql(withoutClocks(other.exportProgress()));
    };
    holds(fc.property(neverReset, neverReset, addsUp), times(15));
  });

  it('carries on a streak, a run of days and a game on the new device, and counts that game once', () => {
    const old = deviceAfter([8, ['win', 'tomorrow', 'win', 'tomorrow', 'draw']]);
    const world = new World();
    world.date = old.today;
    const tab = world.open({ ...PAGE, storageKey: 'signed in' });
    tab.importProgress(old.exportProgress());
    expect([tab.session!.id, tab.session!.game.moveCount]).to.eql([old.session!.id, 1]);
    tab.win();
    old.importProgress(tab.exportProgress());
    for (const each of [tab, old]) expect(each.statistics).to.include({ played: 3, won: 3, streak: 3, daysInARow: 3 });
    expect(old.session!.isWon).to.equal(true);
  });

  it('keeps the first win of a day that both have won', () => {
    const [early, late] = [deviceAfter([8, ['draw', 'hint', 'win']]), deviceAfter([20, ['win']])];
    late.importProgress(early.exportProgress());
    expect(late.statistics.days['2031-01-31'].assisted).to.equal(true);
  });

  it('keeps the copy of a game that has been played more, and never an older copy of the same one', () => {
    const [long, short] = [deviceAfter([8, Array(6).fill('draw')]), deviceAfter([20, ['draw']])];
    const older = long.exportProgress();
    short.importProgress(older);
    long.undo(2);
    long.importProgress(older);
    expect([short, long].map(({ session }) => session!.game.moveCount)).to.eql([6, 2]);
  });

  it('brings a shuffle to an untouched tab, and has it wait behind a game in progress', () => {
    const away = new World().open();
    away.typeSeed('grandma');
    away.draw(2);
    const [idle, busy] = [new World().open(), new World().open()];
    busy.draw(5);
    for (const tab of [idle, busy]) tab.importProgress(away.exportProgress());
    expect([idle.session!.game.seed, idle.session!.game.moveCount]).to.eql(['grandma', 2]);
    expect([busy.session!.game.moveCount, busy.waiting.map(({ spec }) => spec.seed)]).to.eql([5, ['grandma']]);
  });

  it('leaves out other storage keys, and does not undo a reset', () => {
    const world = new World();
    const [kids, own] = [world.open({ ...PAGE, storageKey: 'kids' }), world.open(PAGE)];
    const empty = own.exportProgress();
    kids.win();
    expect(own.exportProgress()).to.equal(empty);
    const backup = kids.exportProgress();
    kids.reset();
    kids.importProgress(backup);
    expect(kids.statistics).to.eql(own.statistics);
  });

  describe('from a stranger', () => {
    const good = deviceAfter([8, ['win', 'tomorrow', 'draw']]).exportProgress();
    const changed = (change) => {
      const progress = JSON.parse(good);
      change(progress);
      return JSON.stringify(progress);
    };

    const history = ({ histories }) => Object.values(histories)[0];
    const unfinished = ({ games }) => games.find(({ wonAt }) => !wonAt);

    it('is refused with its cause, and changes nothing', () => {
      const world = new World();
      const tab = world.open(PAGE);
      const otherCards = toRecord(createGame({ ...rules, seed: 'stacked' }));
      for (const [text, cause] of [
        [null, 'not text'],
        [good.slice(0, -9), 'cut short'],
        ['{"a":1}', 'not an export'],
        [' '.repeat(20_000_001), 'longer than 20000000'],
        [changed((all) => (all['pyramid-solitaire'] = 3)), 'newer version'],
        [changed((all) => (history(all).results += ';x,1,4,,,-1')), 'statistics are damaged'],
        [changed((all) => (history(all).resetAt = -5)), 'statistics are damaged'],
        [changed((all) => (unfinished(all).record += 'AA')), 'games is damaged'],
        [changed((all) => (unfinished(all).record = otherCards)), 'games is damaged'],
        [changed((all) => (unfinished(all).record += '46-'.repeat(50))), 'games is damaged'],
        [changed((all) => (unfinished(all).wonAt = 1)), 'games is damaged'],
        [changed((all) => (unfinished(all).date = '2031-02-30')), 'games is damaged'],
      ]) {
        expect(inputErrorOf(() => tab.importProgress(text)).message).to.contain(cause);
      }
      expect(world.storage.items.size).to.equal(0);
    });

    it('is read with the spaces that an editor adds, and its keys in a database’s order', () => {
      const reorder = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
      expect(merged(`\ufeff ${JSON.stringify(JSON.parse(good, reorder), null, 2)}\r\n`).exportProgress()).to.equal(
        good,
      );
    });

    it('is read from a message that has put words around it and broken its line', () => {
      expect(
        merged(`Here it is:\n“${good.replace(/.{76}/g, '$&\r\n')}”\n\nSent from my phone`).exportProgress(),
      ).to.equal(good);
    });

    it('either opens whole or is refused, whatever it holds', () => {
      const isSafe = (text) => {
        const world = new World();
        const tab = world.open(PAGE);
        try {
          tab.importProgress(text);
        } catch (error) {
          return expect([error.name, world.storage.items.size]).to.eql(['InputError', 0]) && true;
        }
        return merged(tab.exportProgress()).exportProgress() === tab.exportProgress();
      };
      holds(fc.property(fc.oneof(anyText, mutated(fc.constant(good))), isSafe), 300);
    });
  });
});

import { expect } from 'chai';
import fc from 'fast-check';
import { addDays } from '../../src/app/daily/calendar.js';
import { hash } from '../../src/app/json.js';
import { toSaved } from '../../src/app/play/play.js';
import { contentOf, makeExport, parseExport } from '../../src/app/progress/export.js';
import { ofGames } from '../../src/app/progress/progress.js';
import { playAll } from '../../src/engine/game.js';
import { createGame, toRecord } from '../../src/engine/index.js';
import { resolveRules } from '../../src/engine/rules.js';
import { inputErrorOf } from '../engine/staging.js';
import { anyText, holds, mutated } from '../support/arbitraries.js';
import { fewer, times } from '../support/length.js';
import { DRAW, seedThatIs, winningMoves } from '../support/lines.js';
import { withoutClocks } from './server.js';
import { World } from './world.js';

// Small games are quick to win, and are no preset.
const rules = resolveRules({ rows: 3 });
const PAGE = { rules, daily: true };

const WINNABLE = seedThatIs('winnable', { rows: 3 });

const STEPS = {
  win: (tab) => tab.own.game.status === 'won' || tab.win(),
  draw: (tab) => tab.play(DRAW),
  giveUp: (tab) => tab.typeSeed(WINNABLE),
  reset: (tab) => tab.reset(),
  hint: (tab) => tab.hint(),
  restart: (tab) => tab.restart(),
  another: (tab) => tab.open({ rules, source: 'random', seed: `${tab.today}`, winnable: true }),
  tomorrow: (tab, world) => {
    world.date = addDays(world.date, 1);
    tab.inView = true;
  },
};

const deviceTaking = (steps) =>
  fc.tuple(fc.nat(23), fc.array(fc.constantFrom('win', 'win', ...steps), { maxLength: fewer(120, 40), size: 'max' }));
const anyDevice = deviceTaking(Object.keys(STEPS));
const neverReset = deviceTaking(Object.keys(STEPS).filter((step) => step !== 'reset'));

function deviceAfter([hour, steps]) {
  const world = new World();
  world.timeOfDay = `${hour}:00`.padStart(5, '0');
  const tab = world.open(PAGE);
  for (const step of steps) STEPS[step](tab, world);
  // Otherwise whichever device imports this would have stars to add.
  tab.inView = true;
  world.runSolver();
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

  it('adds up what two devices played, and each day once, however often they trade', () => {
    const addsUp = (...devices) => {
      const [one, other] = devices.map(deviceAfter);
      const before = [one, other].map(({ statistics }) => statistics);
      const days = ['start', 'win'].map((type) =>
        [one, other].map((tab) => new Set(tab.heard(type).flatMap(({ date }) => date ?? []))),
      );
      for (let round = 0; round < 2; round++) {
        one.importProgress(other.exportProgress());
        other.importProgress(one.exportProgress());
      }
      const after = one.statistics;
      const [played, won] = ['played', 'won'].map((name) => before[0][name] + before[1][name]);
      const [begunOnBoth, wonOnBoth] = days.map(([ours, theirs]) => [...ours].filter((day) => theirs.has(day)).length);
      expect([after.played, after.won]).to.eql([played - begunOnBoth, won - wonOnBoth]);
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
    expect([tab.own.id, tab.own.game.moveCount]).to.eql([old.own.id, 1]);
    tab.win();
    old.importProgress(tab.exportProgress());
    for (const each of [tab, old]) expect(each.statistics).to.include({ played: 3, won: 3, streak: 3, daysInARow: 3 });
    expect(old.own.game.status === 'won').to.equal(true);
  });

  it('keeps the first win of a day that both have won', () => {
    const [early, late] = [deviceAfter([8, ['draw', 'hint', 'win']]), deviceAfter([20, ['win']])];
    late.importProgress(early.exportProgress());
    expect(late.statistics.days['2031-01-31'].assisted).to.equal(true);
  });

  it('brings the copy of a game that has been played more, and never an older copy of the same one', () => {
    const [long, short] = [deviceAfter([8, Array(6).fill('draw')]), deviceAfter([20, ['draw']])];
    const older = long.exportProgress();
    short.importProgress(older);
    long.undoTo(2);
    long.importProgress(older);
    expect([short, long].map(({ own }) => own.moves)).to.eql([6, 2]);
  });

  it('brings a shuffle to an untouched tab, and has it wait behind a game in progress', () => {
    const away = new World().open();
    away.typeSeed('grandma');
    away.draw(2);
    const [idle, busy] = [new World().open(), new World().open()];
    busy.draw(5);
    for (const tab of [idle, busy]) tab.importProgress(away.exportProgress());
    expect([idle.own.game.seed, idle.own.game.moveCount]).to.eql(['grandma', 2]);
    expect([busy.own.game.moveCount, busy.waiting.map(({ spec }) => spec.seed)]).to.eql([5, ['grandma']]);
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

  describe('of two copies of a game that have parted', () => {
    function parted() {
      const [ahead, behind] = [new World().open({ seed: '1' }), new World().open({ seed: '1' })];
      ahead.draw();
      behind.importProgress(ahead.exportProgress());
      winningMoves(ahead.own.game).slice(0, 30).forEach(ahead.play);
      for (let times = 0; times < 40; times++) (behind.draw(), behind.undo());
      behind.draw(24);
      return [ahead, behind];
    }

    it('leads with the one that has cleared more, on both devices, and keeps the other as an earlier try', () => {
      const tabs = parted();
      const [records, texts] = [tabs.map(({ detail }) => detail.record), tabs.map((tab) => tab.exportProgress())];
      for (const tab of tabs) {
        for (const text of texts) tab.importProgress(text);
        expect([tab.detail.record, tab.waiting, tab.statistics.played]).to.eql([records[0], [], 1]);
        tab.undoRestart();
        expect(tab.detail.record).to.equal(records[1]);
      }
    });

    it('does not part them again once the player has chosen', () => {
      const [ahead, behind] = parted();
      const stale = ahead.exportProgress();
      behind.importProgress(stale);
      behind.undoRestart();
      const { record } = behind.detail;
      ahead.importProgress(behind.exportProgress());
      for (const tab of [ahead, behind]) {
        tab.importProgress(stale);
        expect([tab.detail.record, tab.own.earlier.length]).to.eql([record, 1]);
      }
    });

    it('takes a line that was undone and left for no earlier try, and nor the same moves made twice', () => {
      const [home, away] = [new World().open({ seed: '1' }), new World().open({ seed: '1' })];
      home.draw(9);
      away.importProgress(home.exportProgress());
      away.undoTo(0);
      winningMoves(away.own.game).slice(0, 4).forEach(away.play);
      home.importProgress(away.exportProgress());
      home.draw(2);
      away.draw(3);
      home.importProgress(away.exportProgress());
      expect([home.detail.record, home.own.earlier]).to.eql([away.detail.record, []]);
    });
  });

  it('carries a game of more moves than a link may hold', () => {
    const tab = new World().open({ seed: '1' });
    const pass = [...Array(24).fill(DRAW), { type: 'redeal' }];
    const record = toRecord(playAll(tab.own.game, Array(80).fill(pass).flat()));
    const long = { ...toSaved(tab.own), record, moves: 2000, started: true };
    tab.importProgress(makeExport({ player: '', progress: ofGames([long]) }));
    tab.draw();
    const away = new World().open({ seed: '1' });
    away.importProgress(tab.exportProgress());
    expect(away.detail.moves).to.equal(2001);
  });

  describe('from a stranger', () => {
    const good = deviceAfter([8, ['win', 'tomorrow', 'draw']]).exportProgress();
    /** Anyone can work out the check. */
    const sealed = (json) => {
      const data = btoa(json).replace(/=+$/, '');
      return `PyramidProgress3x${data.length}x${hash(data).slice(0, 8)}${data}`;
    };
    const changed = (change) => {
      const progress = JSON.parse(contentOf(parseExport(good).progress));
      change(progress);
      return sealed(JSON.stringify({ progress }));
    };

    const history = ({ histories }) => Object.values(histories)[0];
    const unfinished = ({ games }) => games.find(({ wonAt }) => !wonAt);
    const deep = '['.repeat(200_000) + ']'.repeat(200_000);

    it('is refused with its cause, and changes nothing', () => {
      const world = new World();
      const tab = world.open(PAGE);
      const otherCards = toRecord(createGame({ ...rules, seed: 'stacked' }));
      for (const [text, cause] of [
        [null, 'not text'],
        [good.slice(0, -40), 'cut short'],
        [good.slice(0, 200) + good.slice(201), 'has been changed'],
        ['{"a":1}', 'not an export'],
        [' '.repeat(20_000_001), 'longer than 20000000'],
        [good.replace('Progress3x', 'Progress4x'), 'newer version'],
        ['{"pyramid-solitaire":4}', 'newer version'],
        [`{"pyramid-solitaire":2,"histories":{},"games":[${deep}]}`, 'games is damaged'],
        [`{"pyramid-solitaire":2,"histories":{"a":${deep}},"games":[]}`, 'statistics are damaged'],
        [
          `{"pyramid-solitaire":1,"records":[{"rules":"cpns17ku","days":{"2031-01-01":${deep}}}],"games":[]}`,
          'damaged',
        ],
        [sealed(`{"progress":{"games":[${deep}]}}`), 'games is damaged'],
        [changed((all) => (history(all).results += ';x,1,9')), 'statistics are damaged'],
        [changed((all) => (unfinished(all).record += 'AA')), 'games is damaged'],
        [changed((all) => (unfinished(all).record = otherCards)), 'games is damaged'],
        [changed((all) => (unfinished(all).record += '46-'.repeat(50_000))), 'over 2000000 moves'],
        [changed((all) => (unfinished(all).wonAt = 1)), 'games is damaged'],
        [changed((all) => (unfinished(all).date = '2031-02-30')), 'games is damaged'],
      ]) {
        expect(inputErrorOf(() => tab.importProgress(text)).message).to.contain(cause);
      }
      expect(world.storage.items.size).to.equal(0);
    });

    const wrapped = (text, before) => text.replace(/.{1,60}/g, `${before}$&\r\n`);
    const JOURNEYS = {
      'an editor and a database': (text) =>
        `\ufeff ${JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), null, 2)}\r\n`,
      'a server that escapes slashes': (text) => text.replaceAll('/', '\\/'),
      'a message with words around it': (text) => `Here it is {all of it}:\n“${wrapped(text, '')}”\nSent from my phone`,
      'a reply to a reply': (text) => `On Monday, you wrote:\n${wrapped(wrapped(text, '> '), '> ')}`,
      'an indented paste': (text) => wrapped(text, '\t \u00a0'),
      'curly quotes and dashes': (text) => text.replace(/"(.*?)"/g, '“$1”').replaceAll('-', '–'),
      'a chat app’s unseen breaks': (text) => '```' + text.replace(/.{20}/g, '$&\u200b\u00ad') + '```',
    };
    for (const [name, journey] of Object.entries(JOURNEYS)) {
      it(`is read whole after ${name}`, () => expect(merged(journey(good)).exportProgress()).to.equal(good));
    }

    it('keeps a seed in any script', () => {
      const tab = new World().open();
      tab.typeSeed('café ピラミッド 🂡');
      tab.draw();
      const away = new World().open();
      away.importProgress(tab.exportProgress());
      expect(away.detail.seed).to.equal('café ピラミッド 🂡');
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
      const content = `{"progress":${contentOf(parseExport(good).progress)}}`;
      const forged = mutated(fc.constant(content)).map((json) => sealed(json.replace(/[^ -~]/g, '')));
      holds(fc.property(fc.oneof(anyText, mutated(fc.constant(good)), forged), isSafe), 300);
    });
  });
});

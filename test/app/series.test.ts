import { expect } from 'chai';
import { addDays, addMonths, weekOf } from '../../src/app/daily/calendar.js';
import { parseDate } from '../../src/engine/dates.js';
import { chooseDeal } from '../../src/solver/index.js';
import { inputErrorOf } from '../engine/staging.js';
import { itAtLength } from '../support/length.js';
import { DRAW } from '../support/lines.js';
import { exportOfDays } from './long-history.js';
import { World } from './world.js';

describe('dates', () => {
  it('are read year first, however they are typed', () => {
    const typed = [
      '2031-01-31',
      '2031/1/31',
      '20310131',
      '2031-01-31t23:59:00-08:00',
      '2031–01–31',
      '２０３１／１／３１',
    ];
    expect([...typed, '2031 - 1 - 31', '2031.01.31'].map(parseDate)).to.eql(Array(8).fill('2031-01-31'));
  });

  it('are refused with their cause, and never guessed', () => {
    const causes = ['01/02/2031', '1.2.31', '2031-02-29', '20311301', '31/01/2031', 'tomorrow', '2031-01-311'].map(
      (text) => inputErrorOf(() => parseDate(text)).code.replace('date-', ''),
    );
    expect(causes).to.eql(['ambiguous', 'ambiguous', 'unreal', 'unreal', 'unreadable', 'unreadable', 'unreadable']);
  });

  it('step by months and fall into weeks', () => {
    expect([addMonths('2031-01-31', 1), addMonths('2032-02-29', -12)]).to.eql(['2031-02-28', '2031-02-28']);
    expect([1, 6, 7].map((first) => weekOf('2031-01-31', first)[0])).to.eql(['2031-01-27', '2031-01-25', '2031-01-26']);
  });
});

describe('a daily series', () => {
  let world: World;
  beforeEach(() => (world = new World()));

  it('turns at midnight in its time zone, on both sides of the date line', () => {
    world.setClock('2031-01-31 10:30');
    const dateIn = (timeZone) => world.open({ daily: true, timeZone }).own.spec.date;
    const zones = ['Pacific/Kiritimati', 'Europe/London', 'Pacific/Pago_Pago'];
    expect(zones.map(dateIn)).to.eql(['2031-02-01', '2031-01-31', '2031-01-30']);
  });

  it('counts the wait for the next deal across daylight saving', () => {
    const hoursFrom = (moment, timeZone) => {
      world.setClock(moment);
      return world.open({ daily: true, timeZone }).minutesToNextDay / 60;
    };
    expect(hoursFrom('2031-03-30 00:00', 'Europe/London')).to.equal(23);
    expect(hoursFrom('2031-10-25 23:00', 'Europe/London')).to.equal(25);
    expect(hoursFrom('2031-01-31 18:00', 'Asia/Kathmandu')).to.equal(0.25);
    // Havana's clocks jump from midnight to one, so that day has no midnight.
    expect(hoursFrom('2031-03-09 04:00', 'America/Havana')).to.equal(1);
  });

  it('numbers its days from the first, also across daylight saving', () => {
    const tab = world.open({ daily: true, firstDate: '2030-10-08', timeZone: 'Europe/London' });
    const numberOn = (date) => (tab.openDay(date), tab.detail.number);
    expect(['2030-10-07', '2030-10-08', '2031-01-31'].map(numberOn)).to.eql([null, 1, 116]);
  });

  it('grows harder through the week, in the element and on a server alike', () => {
    const levels = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
    weekOf('2031-01-31', 1).forEach((date, day) => {
      const { seed } = chooseDeal({ date, difficulty: levels[day] })!;
      expect(world.open({ daily: true, date, difficulty: 'weekly' }).own.game.seed).to.equal(seed);
      expect(chooseDeal({ date, difficulty: 'weekly' })!.seed).to.equal(seed);
    });
    expect(chooseDeal({ seed: 1, difficulty: 'weekly' })!.seed).to.equal(
      chooseDeal({ seed: 1, difficulty: 'medium' })!.seed,
    );
  });

  it('stays on a named date when the day turns', () => {
    const tab = world.open({ daily: true, date: '2031-01-20' });
    world.setClock('2031-02-02 09:00');
    world.runWaiting();
    expect([tab.own.spec.date, tab.isNewDay]).to.eql(['2031-01-20', false]);
  });

  it('keeps each day’s own progress and stars, and an archive win mends no run', () => {
    const tab = world.open({ daily: true });
    tab.win();
    tab.openDay('2031-01-29');
    tab.draw(3);
    tab.openDay('2031-01-30');
    tab.win();
    world.runSolver();
    tab.openDay('2031-01-29');
    const { days, daysInARow } = tab.statistics;
    expect([tab.own.game.moveCount, daysInARow, Object.keys(days)]).to.eql([3, 1, ['2031-01-30', '2031-01-31']]);
    expect(days['2031-01-30']).to.include({ late: true, assisted: false });
    expect(days['2031-01-30'].stars).to.be.within(1, 3);
  });

  it('keeps its run through a win under a clock set years ahead', () => {
    for (const date of ['2031-01-30', '2039-06-01', '2031-01-31']) {
      world.date = date;
      world.open({ daily: true }).win();
    }
    expect(world.open({ daily: true }).statistics.daysInARow).to.equal(2);
  });

  it('counts each restart and replay as an attempt, across reloads', () => {
    const attempts = [];
    const note = (tab) => attempts.push(tab.own.attempt);
    for (const setup of [{ daily: true }, { seed: '1' }]) {
      let tab = world.open(setup);
      note(tab);
      tab.play(DRAW);
      tab.restart();
      note((tab = world.open(setup)));
      tab.win();
      tab.restart();
      note(tab);
      tab.win();
      tab = world.open(setup);
      if (tab.own.game.status === 'won') tab.restart();
      note(tab);
    }
    expect(attempts).to.eql([1, 2, 3, 4, 1, 2, 3, 4]);
  });

  itAtLength('keeps ten years of days, and a hundred left unfinished, in under 200,000 characters', () => {
    const tab = world.open({ daily: true });
    const days = [...Array(3653).keys()].map((ago) => addDays(world.date, -200 - ago));
    tab.importProgress(exportOfDays(days, [tab.rules]));
    for (let ago = 0; ago < 136; ago++) {
      tab.openDay(addDays(world.date, -ago));
      if (ago < 100) tab.draw(1);
      else tab.win();
      world.runWaiting();
    }
    expect(tab.statistics.days).to.include.keys(days);
    expect(world.storage.length).to.be.below(200_000);

    tab.openDay(addDays(world.date, -300));
    expect(tab.isPractice, 'a won day whose save has gone').to.equal(true);
  });
});

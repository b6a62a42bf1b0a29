import { expect } from '@open-wc/testing';
import { some } from '../support/length.js';
import { until } from '../support/wait.js';
import { expectStatistics, fromEachRelease, openOn } from './fixtures.js';

/** Where the items of each earlier menu are now. */
const WAYS_NOW = { '0.2.0': { 'Choose a game': ['Play'], 'Past days': ['Play', 'Past days'] } };

// Version 0.2.0 showed one device's streak alone. Neither of these two lost a game, so every win is in the streak.
const corrected = (version, name, statistics) =>
  version === '0.2.0' && name === 'two devices merged'
    ? { ...statistics, streak: statistics.won, bestStreak: statistics.won }
    : statistics;

for (const [version, exports] of await fromEachRelease('progress')) {
  for (const { name, date, text, device, views } of exports) {
    describe(`the progress of ${name}, from ${version}`, () => {
      for (const { attributes, search, way, statistics, restored, redo } of some(views)) {
        const page = [attributes.slice(0, 60) || 'a link', ...way.slice(-1)].join(' and ');

        it(`is imported into empty storage, with ${page}`, async () => {
          const player = await openOn(date, attributes, search);
          await player.element.importProgress(text);
          await player.element.updateComplete;
          await player.choose(...way.flatMap((name) => WAYS_NOW[version]?.[name] ?? name));
          await until(() => player.game);
          expectStatistics(player, corrected(version, name, statistics));
          expect(player.heard.at(-1)).to.include(restored ?? { moves: 0 });

          const redone = [];
          while (player.element.redo()) redone.push(player.game.moves.at(-1));
          expect(redone).to.eql(redo);
        });
      }

      it('is not counted twice by the device that exported it', async () => {
        Object.assign(localStorage, device.storage);
        const player = await openOn(date, device.attributes);
        expectStatistics(player, corrected(version, name, device.statistics));
        await player.element.importProgress(text);
        expectStatistics(player, corrected(version, name, device.statistics));
      });

      it('is not counted twice beside what today’s build exports from that device', async () => {
        Object.assign(localStorage, device.storage);
        const home = await openOn(date, device.attributes);
        const todays = await home.element.exportProgress();
        home.page.close();
        localStorage.clear();

        const player = await openOn(date, device.attributes);
        for (const each of [todays, text]) {
          await player.element.importProgress(each);
          expectStatistics(player, corrected(version, name, device.statistics));
        }
      });
    });
  }
}

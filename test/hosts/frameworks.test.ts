import { expect } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.js';
import { chooseDeal, solve } from '../../src/solver/index.js';
import { click, press } from '../support/input.js';
import { some } from '../support/length.js';
import { BUILT_SCRIPT, openPage, type Page } from '../support/page.js';
import { Player } from '../support/player.js';
import { nextFrame, until } from '../support/wait.js';
import type { AppWindow, Settings } from './apps/app.js';

// A framework sets properties on a tag that is defined, and attributes on one that is not yet.
const ORDERS = { 'defined first': false, 'defined after the first render': true };

for (const framework of ['react', 'vue', 'preact', 'svelte']) {
  for (const [order, isLate] of some(Object.entries(ORDERS))) {
    describe(`in a ${framework} app, with the tag ${order}`, () => {
      let page: Page;
      let player: Player;

      const heard = (): string => page.document.querySelector('output')!.textContent;

      async function show(settings: Settings): Promise<void> {
        await (page.window as unknown as AppWindow).show(settings);
        await nextFrame();
      }

      async function start(settings: Settings): Promise<void> {
        const body = `<main></main><script src="/bundled/${framework}"></script>`;
        page = await openPage({ body, script: isLate ? false : undefined });
        player = new Player(page);
        await show(settings);
        if (isLate)
          page.document.head.append(Object.assign(page.document.createElement('script'), { src: BUILT_SCRIPT }));
        await until(heard);
        await player.element.updateComplete;
      }

      it('takes text, numbers, booleans and hyphenated names, and deals once', async () => {
        const settings = { seed: 42, rules: 'three-pass', redeals: 0, overlap: true, muted: false, 'deck-size': 48 };
        await start(settings);
        const { options, deal } = createGame({ ...settings, deckSize: 48 });
        expect(player.game).to.deep.include({ options, deal });
        expect(player.element.muted).to.equal(false);
        expect(heard()).to.equal('deal:new');
        expect([...page.errors, ...page.warnings]).to.eql([]);
      });

      it('keeps the game and the focus through renders, a new theme and an equal array', async () => {
        const { deal } = createGame({ seed: 'frameworks' });
        await start({ deal, storage: 'none' });
        await click(player.part('draw'));
        await show({ deal, storage: 'none', theme: 'felt' });
        await press(' ');
        await until(() => heard().endsWith('draw draw'));
        expect(heard()).to.equal('deal:new draw draw');
        expect(player.game.deal).to.eql(deal);
        expect(player.find('[data-theme="felt"]')).to.exist;
      });

      it('keeps a shuffled game through renders', async () => {
        await start({ storage: 'none' });
        const { game } = player;
        await show({ storage: 'none', muted: true });
        expect(player.game === game).to.equal(true);
      });

      it('deals once for several changes, and forgets what is no longer passed', async () => {
        // Before the tag is defined Preact leaves no trace of `false`, and its removal is then like React's `daily=""`.
        const off = framework === 'preact' && isLate ? {} : { daily: false };
        await start({ seed: 'one', rows: 5, overlap: true, 'deck-size': 48, ...off });
        await show({ seed: 'two', rows: null });
        await until(() => heard() !== 'deal:new');
        expect(heard()).to.equal('deal:new deal:new');
        expect(player.game).to.deep.include({ seed: 'two', options: createGame().options });
        expect([...page.errors, ...page.warnings]).to.eql([]);
      });

      it('turns every setting off again when it is no longer passed', async () => {
        const switches = { daily: true, winnable: true, paused: true, muted: true, overlap: true };
        const texts = { theme: 'felt', 'time-zone': 'Asia/Tokyo', without: 'hint', storage: 'none', rules: 'classic' };
        await start({ ...switches, ...texts, rows: 3, level: 2, 'share-url': '/a', difficulty: 'easy', sync: null });
        await show({});
        await until(() => heard() !== 'deal:new');
        const names = [
          ...Object.keys(switches),
          'theme',
          'timeZone',
          'without',
          'storage',
          'level',
          'shareUrl',
          'sync',
        ];
        expect(names.filter((name) => player.element[name])).to.eql([]);
        expect([player.game.options, !!player.control('Hint')]).to.eql([createGame().options, true]);
        expect([...page.errors, ...page.warnings]).to.eql([]);
      });

      it('takes an empty string for a switch that is on', async () => {
        await start({ muted: '' });
        expect(player.element.muted).to.equal(true);
      });

      it('hears every move and the win', async () => {
        const game = chooseDeal({ seed: 'frameworks', rows: 3, winnable: true })!;
        const { moves } = solve(game, { fewest: true });
        await start({ seed: game.seed, rows: 3 });
        await player.makeMoves(moves);
        await until(() => heard().includes('win'));
        expect(heard().split(' ')).to.eql(['deal:new', ...moves.map(({ type }) => type), `win:${moves.length}`]);
      });
    });
  }
}

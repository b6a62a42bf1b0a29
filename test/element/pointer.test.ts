import { expect } from '@open-wc/testing';
import { aimAt } from '../support/aim.js';
import { click, drag, emulateMedia, itIn, swipe, tap } from '../support/input.js';
import { DRAW, QUICK, QUICK_WIN, soonStuck } from '../support/lines.js';
import { nameOf, openGame } from '../support/player.js';
import { until } from '../support/wait.js';

describe('picking cards', () => {
  it('selects, lets go, changes the pick, and clears a pair', async () => {
    const player = await openGame(QUICK);
    await click(player.card(4));
    expect(player.placesOf('selected')).to.eql(['4']);
    await click(player.card(4));
    expect(player.placesOf('selected')).to.eql([]);
    await click(player.part('draw'));
    await click(player.card('waste'));
    await click(player.card(4));
    expect(player.placesOf('selected')).to.eql(['4']);
    await click(player.card(5));
    expect([...player.game.pyramid]).to.eql(['Kc', '6c', '7c', 'Kd', null, null]);
    expect(player.placesOf('free')).to.eql(['2', '3', 'waste']);
    expect(player.textOf('status')).to.match(/^Score 10 Moves 2 Time 0:\d\d$/);
  });

  it('takes a King with one tap, and counts it as cleared', async () => {
    const player = await openGame(QUICK);
    expect(player.textOf('discard')).to.equal('0 6 Cleared');
    await click(player.card(3));
    expect(player.card(3)).to.equal(null);
    expect(player.textOf('discard')).to.equal('1 6 Cleared');
  });

  it('shows what covers a covered card, and keeps the pick', async () => {
    const player = await openGame(QUICK);
    await click(player.card(4));
    await click(player.card(2));
    expect(player.placesOf('blocking')).to.eql(['4', '5']);
    expect(player.placesOf('selected')).to.eql(['4']);
    expect(player.announced).to.contain('covered by 5 of clubs and 8 of clubs');
    expect(player.game.moveCount).to.equal(0);
  });
});

describe('the stock', () => {
  it('shows its count and redeals, and looks different to redeal and when finished', async () => {
    const player = await openGame(`${QUICK} redeals="1"`);
    const look = () => [nameOf(player.part('draw')), player.textOf('count'), player.part('draw').part.value];
    const drawAll = () => player.skipAhead(player.game.stock.map(() => DRAW));
    expect(look()).to.eql(['Draw. 46 in stock. 1 redeal left.', 'Stock 46 1 redeal left', 'draw']);
    await drawAll();
    expect(look()).to.eql(['Redeal. 0 in stock. 1 redeal left.', 'Redeal 1 redeal left', 'draw redeal']);
    await click(player.part('draw'));
    await drawAll();
    expect(look()).to.eql(['Stock finished. 0 in stock. 0 redeals left.', 'Stock 0 0 redeals left', 'draw finished']);
  });

  it('lays the card in hand beside the pile when open, where it pairs with the waste', async () => {
    const player = await openGame(`${QUICK} stock="open"`);
    const [hand, pile] = [player.card('stock'), player.part('draw')].map((each) => each.getBoundingClientRect());
    expect(hand.top).to.equal(pile.top);
    expect(pile.left - hand.right).to.be.within(0, 20);
    await player.makeMoves([DRAW, { type: 'pair', places: ['stock', 'waste'] }]);
    expect(nameOf(player.card('stock'))).to.equal('King of hearts, in hand, free');
  });
});

describe('the stuck sheet', () => {
  it('undoes twice on two taps in the same spot', async () => {
    const { seed, moves } = soonStuck();
    const player = await openGame(`seed="${seed}"`, { width: 360, height: 640 });
    await player.skipAhead(moves);
    const spot = aimAt(player.control('Undo')!);
    await click(spot);
    await click(spot);
    expect(player.game.moveCount).to.equal(moves.length - 2);
  });
});

describe('dragging', () => {
  it('clears a card dropped on its partner, and a King dropped on the discard pile', async () => {
    const player = await openGame(QUICK);
    await drag(player.card(4), player.card(5));
    await drag(player.card(3), player.part('discard'));
    expect([...player.game.pyramid]).to.eql(['Kc', '6c', '7c', null, null, null]);
    expect(player.placesOf('selected')).to.eql([]);
  });

  it('loses nothing when the card is dropped elsewhere, and the next click still counts', async () => {
    const player = await openGame(QUICK);
    await drag(player.card(4), player.card(3));
    await drag(player.card(4), player.part('draw'));
    expect(player.game.moveCount).to.equal(0);
    await player.makeMoves(QUICK_WIN);
    expect(player.game.status).to.equal('won');
  });

  itIn('chromium')('leaves a swipe from a covered card to scroll the page', async () => {
    const body = `<pyramid-solitaire ${QUICK}></pyramid-solitaire><div style="height: 2000px"></div>`;
    const player = await openGame('', { body, width: 360, height: 640 });
    await swipe(player.card(1), { x: 180, y: 20 });
    await until(() => player.page.window.scrollY > 50);
    expect(player.placesOf('selected')).to.eql([]);
  });

  itIn('chromium', 'firefox')('counts every fast tap, and neither zooms nor selects text', async () => {
    const player = await openGame(QUICK, { width: 360, height: 640 });
    for (let taps = 0; taps < 6; taps++) await tap(player.part('draw'));
    for (let clicks = 0; clicks < 3; clicks++) await click(player.find('dt'));
    expect(player.game.moveCount).to.equal(6);
    expect(`${player.page.window.getSelection()}`).to.equal('');
    expect(getComputedStyle(player.part('frame')).touchAction).to.equal('manipulation');
  });
});

describe('motion', () => {
  const STEPS = {
    deal: (element) => element.restart(),
    draw: (element) => element.play(DRAW),
    match: (element) => element.play(QUICK_WIN[1]),
    undo: (element) => element.undo(),
    redeal: (element) => {
      while (element.play(DRAW));
      element.play({ type: 'redeal' });
    },
    win: (element) => QUICK_WIN.forEach((move) => element.play(move)),
  };
  const propertiesAnimatedBy = async (player, step) => {
    await player.settle();
    step(player.element);
    await player.element.updateComplete;
    // One that takes no time is only a delay.
    const frames = player.element.shadowRoot
      .getAnimations()
      .flatMap(({ effect }) => (effect.getTiming().duration ? effect.getKeyframes() : []));
    const names = new Set(frames.flatMap(Object.keys));
    return [...names].filter((name) => !['offset', 'computedOffset', 'easing', 'composite'].includes(name));
  };

  it('animates each kind of change, on transform and opacity only', async () => {
    const player = await openGame(QUICK);
    for (const [name, step] of Object.entries(STEPS)) {
      const properties = await propertiesAnimatedBy(player, step);
      expect(properties, name).to.include('transform');
      expect(['transform', 'translate', 'opacity'], name).to.include.members(properties);
    }
  });

  it('takes input while cards are still in flight', async () => {
    const player = await openGame(QUICK);
    player.element.restart();
    for (const move of QUICK_WIN) {
      await player.element.updateComplete;
      for (const animation of player.element.shadowRoot!.getAnimations()) animation.pause();
      await player.makeMoves([move]);
    }
    expect(player.game.status).to.equal('won');
  });

  itIn('chromium')('is still under prefers-reduced-motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const player = await openGame(QUICK);
    for (const [name, step] of Object.entries(STEPS)) expect(await propertiesAnimatedBy(player, step), name).to.eql([]);
  });
});

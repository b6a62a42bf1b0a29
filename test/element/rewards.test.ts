import { expect } from '@open-wc/testing';
import { RUN_MILLISECONDS } from '../../src/element/controllers/guard.js';
import { aimAt } from '../support/aim.js';
import { click, emulateMedia, itIn, press, stopEventClock } from '../support/input.js';
import { first } from '../support/length.js';
import { QUICK, QUICK_WIN, winningMoves } from '../support/lines.js';
import { openGame } from '../support/player.js';
import { until } from '../support/wait.js';

const opacityOf = (element) => (element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1);

/** Wins, and stops every animation at its start. */
async function justWon(options = {}) {
  const player = await openGame(QUICK, options);
  await player.skipAhead(QUICK_WIN.slice(0, -1));
  await player.settle();
  const lastCard = player.card(0).getBoundingClientRect();
  await player.skipAhead(QUICK_WIN.slice(-1));
  const animations = player.element.shadowRoot!.getAnimations();
  const goTo = (currentTime) => animations.forEach((each) => Object.assign(each, { currentTime }).pause());
  goTo(0);
  return { player, lastCard, goTo, result: player.find('.story') };
}

describe('a win', () => {
  for (const [width, height] of first([
    [300, 250],
    [360, 640],
    [1000, 600],
  ])) {
    it(`lets the last card land, celebrates, and only then shows the result, at ${width}x${height}`, async () => {
      const { player, lastCard, goTo, result } = await justWon({ width, height });
      const ghost = player.find('.ghost');
      expect(ghost.getBoundingClientRect().top).to.be.closeTo(lastCard.top, 1);
      const seen = () => [ghost, player.find('.cheer'), result].map(opacityOf);
      goTo(400);
      expect(seen()).to.eql([1, 0, 0]);
      goTo(1500);
      expect(seen().slice(1)).to.eql([1, 0]);
      await player.celebrated();
      await player.settle();
      expect(opacityOf(result)).to.equal(1);
    });
  }

  it('skips to the result at a tap, and a second tap presses nothing there', async () => {
    const { player } = await justWon();
    const wait = stopEventClock(player.page.window);
    const newGame = aimAt(player.control('New game')!);
    await click(newGame);
    expect(player.find('.celebration')).to.equal(null);
    await click(newGame);
    expect(player.game.status).to.equal('won');
    wait(RUN_MILLISECONDS);
    await click(newGame);
    expect(player.game.status).to.equal('playing');
  });

  it('skips to the result at a key, without pressing its button', async () => {
    const { player } = await justWon();
    player.part('win').focus();
    await press('Enter');
    expect([player.find('.celebration'), player.game.status]).to.eql([null, 'won']);
  });

  it('is not celebrated again after a reload', async () => {
    const player = await openGame('daily rows="3"');
    await player.skipAhead(winningMoves(await until(() => player.game)));
    await player.page.reload();
    await until(() => player.part('win'));
    expect(player.find('.celebration')).to.equal(null);
  });

  itIn('chromium')('shows its result at once under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { player, result } = await justWon();
    expect([player.find('.celebration'), opacityOf(result)]).to.eql([null, 1]);
  });
});

describe('small rewards', () => {
  it('mark an emptied row and a third removal in a run, and then leave the board', async () => {
    const player = await openGame(QUICK);
    const now = Date.now();
    player.page.window.Date.now = () => now;
    const rewards = [];
    for (const move of QUICK_WIN.slice(0, -1)) {
      await player.skipAhead([move]);
      rewards.push(player.findAll('.reward').map(({ classList }) => classList[1]));
      await player.settle();
      await until(() => !player.find('.reward'));
    }
    expect(rewards).to.eql([[], ['row'], ['row', 'run']]);
  });
});

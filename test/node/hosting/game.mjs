// `frame` is a Puppeteer page or frame with a game in it.
import { createGame } from '../../../dist/lib/engine/index.js';
import { solve } from '../../../dist/lib/solver/index.js';

export const DRAW = 'pyramid-solitaire >>> [part~="draw"]';

export async function frameOf(page, selector = 'iframe') {
  const frame = await (await page.waitForSelector(selector)).contentFrame();
  await frame.waitForSelector(DRAW);
  return frame;
}

/** What a visitor sees of the game. */
export async function lookOf(frame) {
  await frame.waitForSelector(DRAW);
  return frame.$eval('pyramid-solitaire', (element) => {
    const part = (name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
    const { backgroundColor, backgroundImage, color } = getComputedStyle(part('frame'));
    return {
      size: [element.offsetWidth, element.offsetHeight],
      table: backgroundColor,
      shading: backgroundImage,
      ink: color,
      words: [...part('status').querySelectorAll('dt')].map(({ textContent }) => textContent),
      seed: element.game.seed,
      deal: element.game.deal,
      rules: element.game.options,
    };
  });
}

/** Wins with the mouse alone, and gives the number of moves that took. */
export async function clickToWin(frame) {
  const { rules, deal } = await lookOf(frame);
  const { moves } = solve(createGame({ ...rules, deal }), { fewest: true });
  const { mouse } = frame.page?.() ?? frame;
  const corner = (await (await frame.frameElement?.())?.boundingBox()) ?? { x: 0, y: 0 };
  const targets = moves.flatMap(({ places }) => places?.map((place) => `[data-place="${place}"]`) ?? '[part~="draw"]');
  for (const target of targets) {
    // Several times quicker than Puppeteer's own `click`.
    const { x, y } = await frame.evaluate((selector) => {
      const box = document
        .querySelector('pyramid-solitaire')
        .shadowRoot.querySelector(selector)
        .getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, target);
    await mouse.click(corner.x + x, corner.y + y);
  }
  await frame.waitForSelector('pyramid-solitaire >>> [part~="win"]');
  return moves.length;
}

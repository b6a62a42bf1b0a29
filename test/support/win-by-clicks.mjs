import { createGame } from '../../dist/lib/engine/index.js';
import { solve } from '../../dist/lib/solver/index.js';

const selectorsOf = ({ places }) => places?.map((place) => `[data-place="${place}"]`) ?? ['[part~="draw"]'];

/** Wins the game on a Puppeteer page with the mouse alone, and gives the detail of the `win` that the page heard. */
export async function winByClicks(page) {
  // Cards that are still sliding into place would be missed.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.waitForSelector('pyramid-solitaire >>> [data-place]');
  const element = await page.$('pyramid-solitaire');
  const { options, deal } = await element.evaluate((table) => {
    table.scrollIntoView({ block: 'center' });
    document.addEventListener('win', (event) => (window.heardWin = event.detail));
    return { options: table.game.options, deal: table.game.deal };
  });

  const { verdict, moves } = solve(createGame({ ...options, deal }));
  if (verdict !== 'winnable') throw new Error(`The page's deal is ${verdict}.`);
  for (const selector of moves.flatMap(selectorsOf)) {
    const { x, y } = await element.evaluate((table, wanted) => {
      const { left, top, width, height } = table.shadowRoot.querySelector(wanted).getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
    await page.mouse.click(x, y);
  }
  return (await page.waitForFunction(() => window.heardWin)).jsonValue();
}

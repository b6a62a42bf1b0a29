// Takes the README's picture from the built file: a desktop game and a phone game, both part-played.
import { createGame } from '../dist/lib/engine/index.js';
import { solve } from '../dist/lib/solver/index.js';
import { launchChromium } from '../test/support/chromium.mjs';

const GAMES = [
  { attributes: { seed: '41', theme: 'felt' }, width: 900, moves: 5 },
  { attributes: { seed: 'camel', theme: 'desert', rules: 'giza' }, width: 340, moves: 4 },
];

const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1256, height: 580, deviceScaleFactor: 1.5 });
await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
await page.setContent('<!doctype html><body style="display: flex; gap: 16px; margin: 0">');
await page.addScriptTag({ path: 'dist/pyramid-solitaire.js' });

for (const { attributes, width, moves } of GAMES) {
  const line = solve(createGame(attributes)).moves.slice(0, moves);
  await page.evaluate(
    async (properties, style, played) => {
      const game = Object.assign(document.createElement('pyramid-solitaire'), properties, { style, storage: 'none' });
      document.body.append(game);
      for (const move of played) game.play(move);
      await game.hint();
    },
    attributes,
    `width: ${width}px; height: 580px`,
    line,
  );
}
await page.screenshot({ path: 'docs/screenshot.png', omitBackground: true });
await browser.close();

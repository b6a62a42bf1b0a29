// What a long history adds to a move: its script and storage, without the drawing.
import { TEN_YEARS } from './long-history.mjs';
import { openStage, percentile, SCRIPT } from './page-support.mjs';

const ROUNDS = 7;
const MOVES = 300;

async function timeMoves(history, moves) {
  const game = document.querySelector('pyramid-solitaire');
  if (history) await game.importProgress(history);
  while (!game.game) await new Promise(requestAnimationFrame);
  const start = performance.now();
  for (let move = 0; move < moves; move++) {
    game.play({ type: game.game.stock.length ? 'draw' : 'redeal' });
    await game.updateComplete;
  }
  return (performance.now() - start) / moves;
}

const stage = await openStage();
const html = `${SCRIPT}<pyramid-solitaire date="2031-01-31"></pyramid-solitaire>`;
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, history] of [null, TEN_YEARS].entries())
    times[index].push(await stage.withPage(html, {}, (page) => page.evaluate(timeMoves, history, MOVES)));
}
await stage.close();

const [first, later] = times.map((each) => percentile(each, 0.5));
console.log(`A move on the first day: ${first.toFixed(2)} ms`);
console.log(`After ten years of seven games: ${later.toFixed(2)} ms, ${(later / first).toFixed(2)} times as long`);

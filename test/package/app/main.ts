// Nothing is taken from the first two imports, so a wrong `sideEffects` would let the bundler drop them.
import 'pyramid-solitaire';
import 'pyramid-solitaire/languages/de';
import { createGame } from 'pyramid-solitaire/engine';
import { solve } from 'pyramid-solitaire/solver';

const seed = ['1', '2', '3', '4', '5'].find(
  (text) => solve(createGame({ seed: text, rows: 4 })).verdict === 'winnable',
);
document.body.append(Object.assign(document.createElement('pyramid-solitaire'), { seed, rows: 4, lang: 'de' }));

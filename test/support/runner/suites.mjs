// Which tests run where. Paths are under test/.
import { IS_FULL } from '../length.js';

/** These use no DOM, and Mocha runs them from the source. */
export const UNIT = ['{engine,solver,app,view}/**'];

/** Left to `FULL=1`: other people's pages and software, older releases, and the long walks through every screen. */
const ONLY_IN_FULL = [
  'element/axe.test.ts',
  'guest/{changed-platform,containment,cost,lazy,loading,surroundings}.test.ts',
  'guest/random-use.test.ts',
  'hosts/**',
  'languages/fit.test.ts',
  'release/**',
  'node/analytics.test.mjs',
  'node/any-box.test.mjs',
  'node/embed.test.mjs',
  'node/examples.test.mjs',
  'node/recoloured-and-printed.test.mjs',
  'node/release.test.mjs',
];

export const LEFT_OUT = IS_FULL ? [] : ONLY_IN_FULL;

/** Where engines differ: the deals, loading, input, layout and storage. */
export const IN_EVERY_ENGINE = [
  'engine/shuffle.test.ts',
  'solver/choose.test.ts',
  'element/{pointer,keys,drops,stray-input,layout,publishing}.test.ts',
  'guest/{loading,storage,containment}.test.ts',
  'languages/fit.test.ts',
];

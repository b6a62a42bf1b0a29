import { IS_LONG } from './test/support/length.js';
import { serveBundles } from './test/support/runner/bundles.mjs';
import { commandsPlugin } from './test/support/runner/commands.mjs';
import { freePort } from './test/support/runner/free-port.mjs';
import { launcherFor } from './test/support/runner/launchers.mjs';
import { serveBuiltFiles, servePages } from './test/support/runner/pages.mjs';

const MINUTE = 60_000;

const engines = (process.env.BROWSERS || 'chromium').split(',');

/** Where engines differ: input, loading and the deals, and at length also layout and storage. `--files` runs any others. */
const IN_EVERY_ENGINE = [
  'test/{element/pointer,element/keys,element/drops,guest/loading,engine/shuffle,solver/choose}.test.ts',
  ...(IS_LONG
    ? ['test/{element/{layout,stray-input,publishing},guest/{storage,containment},languages/fit}.test.ts']
    : []),
];

export default {
  files: engines.includes('chromium')
    ? ['test/**/*.test.ts', '!test/{engine,solver,session,app,view}/**']
    : IN_EVERY_ENGINE,
  browsers: engines.map(launcherFor),
  port: await freePort(),
  // In Firefox and WebKit, real input goes to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: { exportConditions: ['production'] },
  middleware: [servePages(), serveBuiltFiles(), serveBundles()],
  plugins: [commandsPlugin()],
  // The limits catch a hang; no test is timed.
  testFramework: { config: { timeout: MINUTE } },
  browserStartTimeout: 2 * MINUTE,
  testsStartTimeout: 2 * MINUTE,
  testsFinishTimeout: 15 * MINUTE,
};

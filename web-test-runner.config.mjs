import { serveBundles } from './test/support/runner/bundles.mjs';
import { commandsPlugin } from './test/support/runner/commands.mjs';
import { freePort } from './test/support/runner/free-port.mjs';
import { launcherFor } from './test/support/runner/launchers.mjs';
import { serveBuiltFiles, servePages } from './test/support/runner/pages.mjs';
import { IN_EVERY_ENGINE, LEFT_OUT, UNIT } from './test/support/runner/suites.mjs';

const MINUTE = 60_000;

const engines = (process.env.BROWSERS || 'chromium').split(',');

const IN_CHROMIUM = ['test/**/*.test.ts', ...[...UNIT, ...LEFT_OUT].map((path) => `!test/${path}`)];

export default {
  // `--files` runs any others.
  files: engines.includes('chromium') ? IN_CHROMIUM : IN_EVERY_ENGINE.map((path) => `test/${path}`),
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

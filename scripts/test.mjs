// Runs the browser's tests and Node's side by side, as each spends much of its time waiting.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { findChromium } from '../test/support/chromium.mjs';

// Before either starts, or both might set about installing it.
findChromium();

const browser = spawn('npm run test:browser', { shell: true, stdio: 'inherit' });
const node = spawn('npm run test:unit 2>&1 && npm run test:node 2>&1', {
  shell: true,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [report, ...exits] = await Promise.all([text(node.stdout), once(browser, 'exit'), once(node, 'exit')]);
console.log(report);
process.exitCode = exits.every(([status]) => status === 0) ? 0 : 1;

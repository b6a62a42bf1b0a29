import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireProgram } from './find-program.mjs';
import { freePort } from './free-port.mjs';

/** Starts a program in a process group of its own, so that stopping it stops its children too. */
function startGroup(program, args, options) {
  const child = spawn(program, args, { ...options, detached: true });
  const stop = () => {
    if (child.exitCode === null && !child.signalCode) process.kill(-child.pid);
  };
  process.once('exit', stop);
  return { child, stop };
}

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function startScreen() {
  const args = ['-displayfd', '1', '-screen', '0', '2048x1536x24', '-nolisten', 'tcp'];
  const { child, stop } = startGroup(requireProgram(['Xvfb'], 'xvfb'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(child.stdout, 'data');
  return { display: `:${parseInt(number)}`, stop };
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** Starts WebKit. `send` gives it a WebDriver command. */
export async function startWebKit() {
  const program = requireProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const screen = await startScreen();
  const port = await freePort();
  const driver = startGroup(program, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: screen.display,
      GDK_BACKEND: 'x11',
      // Otherwise GTK starts a message bus that outlives the run.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      // With no graphics card, plain painting is far quicker than emulated OpenGL.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  const address = `http://127.0.0.1:${port}`;
  while (!(await request('GET', `${address}/status`).catch(() => false))) {
    if (driver.child.exitCode !== null) throw new Error('WebKitWebDriver ended as it started.');
    await sleep(50);
  }
  const { sessionId } = await request('POST', `${address}/session`, { capabilities: {} });
  const session = `${address}/session/${sessionId}`;
  return {
    send: (command, body) => request(body ? 'POST' : 'GET', `${session}/${command}`, body),
    async stop() {
      await Promise.race([request('DELETE', session), sleep(5000)]).catch(() => undefined);
      driver.stop();
      screen.stop();
    },
  };
}

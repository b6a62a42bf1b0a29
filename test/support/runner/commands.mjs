import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { chromiumCommands } from './chromium-commands.mjs';
import { webDriverInput } from './webdriver-input.mjs';

// Room for the toolbar, since WebDriver sizes the window and not the page in it.
const WEBKIT_CHROME = 100;

const puppeteerCommands = (page) => ({
  resize: (size) => page.setViewport(size),
  capture: (size) => page.screenshot({ clip: { x: 0, y: 0, ...size }, captureBeyondViewport: false }),
});

const COMMANDS = {
  Chromium: (launcher, id) => ({
    ...puppeteerCommands(launcher.getPage(id)),
    ...chromiumCommands(launcher.getPage(id)),
  }),
  Firefox: (launcher, id) => ({
    ...puppeteerCommands(launcher.getPage(id)),
    ...webDriverInput((source) => launcher.getPage(id).mainFrame().browsingContext.performActions([source])),
  }),
  WebKit: (launcher) => ({
    resize: ({ width, height }) => launcher.send('window/rect', { width, height: height + WEBKIT_CHROME }),
    capture: async () => Buffer.from(await launcher.send('screenshot'), 'base64'),
    ...webDriverInput((source) => launcher.send('actions', { actions: [source] })),
  }),
};

async function saveScreenshot({ capture }, { path, width, height }) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, await capture({ width, height }));
}

/** Carries out, through the browser's driver, what a page cannot do to itself. */
export const commandsPlugin = () => ({
  name: 'driver-commands',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (command !== 'drive') return undefined;
    const { action, argument } = payload;
    const commands = COMMANDS[browser.name](browser, id);
    if (action === 'screenshot') await saveScreenshot(commands, argument);
    else if (commands[action]) await commands[action](argument);
    else throw new Error(`The driver of ${browser.name} cannot stage ${action}.`);
    return true;
  },
});

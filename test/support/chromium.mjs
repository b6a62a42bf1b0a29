import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findProgram } from './runner/find-program.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe'))),
];

const APT_INSTALL = 'apt-get update && apt-get install -y --no-install-recommends chromium chromium-headless-shell';
const INSTALL_BY_HAND = { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' };

const isRoot = process.getuid?.() === 0;

function installFromDebian() {
  // `sudo -n` fails where it would have to ask for a password.
  if (!findProgram(['apt-get']) || !(isRoot || spawnSync('sudo', ['-n', 'true']).status === 0)) return undefined;
  console.log(`No Chrome or Chromium was found. Installing Debian's: ${APT_INSTALL}`);
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'sh', '-c', APT_INSTALL];
  const [program, ...args] = isRoot ? command : ['sudo', '-n', ...command];
  spawnSync(program, args, { stdio: 'inherit' });
  return findProgram(NAMES);
}

/** The path of Chrome or Chromium. Where there is none, installs one, or ends the process saying how to. */
export function findChromium() {
  const path = process.env.CHROME_PATH || findProgram(NAMES, USUAL_PLACES) || installFromDebian();
  if (path) return path;
  const command = INSTALL_BY_HAND[process.platform] ?? `sudo sh -c '${APT_INSTALL}'`;
  console.error(`No Chrome or Chromium was found. Set CHROME_PATH to one, or run:\n\n  ${command}\n`);
  process.exit(1);
}

/** Puppeteer's launch options for a browser that talks to nobody of its own accord. */
export const chromiumOptions = ({ args = [], ...options } = {}) => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    '--disable-gpu',
    // Chromium will not start as root with its sandbox on.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...args,
  ],
  ...options,
});

/** Options for Chromium's headless shell, where it is installed. A whole browser's own interface is a fifth of the work. */
export function withoutInterface() {
  const shell = !process.env.CHROME_PATH && findProgram(['chromium-headless-shell', 'chrome-headless-shell']);
  return shell ? { executablePath: shell, headless: 'shell' } : {};
}

/** A headless Puppeteer browser, which the caller closes. */
export const launchChromium = (options) => puppeteer.launch(chromiumOptions(options));

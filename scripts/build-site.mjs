// Makes the demo: static files with relative addresses only, for any folder of any host.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const DOWNLOADS = ['pyramid-solitaire.js', 'languages', 'embed.html', 'pyramid-solitaire-wordpress.zip'];

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

function isBuilt() {
  const sources = readdirSync('src', { recursive: true }).map((path) => changedAt(join('src', path)));
  const builtFiles = DOWNLOADS.filter((name) => name.includes('.'));
  return builtFiles.every((name) => changedAt(join('dist', name)) >= Math.max(...sources));
}

/** Writes the demo into the folder, from what is in dist/. */
export function writeSite(folder) {
  buildSync({
    entryPoints: { demo: 'demo/main.ts', styles: 'demo/styles/index.css' },
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2022',
  });
  for (const name of ['index.html', 'icon.svg']) cpSync(join('demo', name), join(folder, name));
  for (const name of DOWNLOADS) cpSync(join('dist', name), join(folder, name), { recursive: true });
}

/** Makes site/ afresh, building the game first if its source has changed. */
export function buildSite() {
  if (!isBuilt()) execSync('npm run build', { stdio: 'inherit' });
  rmSync('site', { recursive: true, force: true });
  writeSite('site');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  buildSite();
  console.log('The demo is in site/. Upload that folder to any web host.');
}

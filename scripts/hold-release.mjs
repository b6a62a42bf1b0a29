// Records what a built release writes, deals and names, for the tests to hold every later build to it.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordDeals, recordGames } from '../test/release/recording/engine.mjs';
import { recordHistories } from '../test/release/recording/histories.mjs';
import { namesOf } from '../test/release/recording/names.mjs';
import { recordPages } from '../test/release/recording/pages.mjs';

const RELEASES = 'test/fixtures/releases';
const SCRIPT = 'pyramid-solitaire.js';

const [release] = process.argv.slice(2);
if (!release) {
  console.error('Usage: node scripts/hold-release.mjs <folder of a release, installed and built>');
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { version } = readJson(join(release, 'package.json'));
const folder = join(RELEASES, version);
if (existsSync(folder)) {
  console.error(`${folder} exists already. What a release wrote never changes.`);
  process.exit(1);
}

const fixtures = {
  names: await namesOf(release),
  deals: await recordDeals(release),
  records: await recordGames(release),
};
// Each has a browser of its own, and takes some minutes.
const [pages, histories] = await Promise.all([recordPages(release), recordHistories(release)]);
Object.assign(fixtures, pages, { histories });

// A line for each case keeps the long lists short.
const textOf = (data) =>
  Array.isArray(data) ? `[\n${data.map((each) => JSON.stringify(each)).join(',\n')}\n]` : JSON.stringify(data, null, 2);

mkdirSync(folder, { recursive: true });
for (const [name, data] of Object.entries(fixtures)) writeFileSync(join(folder, `${name}.json`), `${textOf(data)}\n`);
// Benchmarks compare later builds with it.
cpSync(join(release, 'dist', SCRIPT), join(folder, SCRIPT));

const index = join(RELEASES, 'versions.json');
const versions = new Set([...(existsSync(index) ? readJson(index) : []), version]);
writeFileSync(index, `${textOf([...versions])}\n`);

// Packs the WordPress plugin around the built game.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { zipSync } from 'fflate';
import { rollup } from 'rollup';

const SOURCE = 'src/hosts/wordpress';
const ZIP = 'dist/pyramid-solitaire-wordpress.zip';
const DEFAULT_SIZE = { 'aspect-ratio': '9 / 16', 'max-height': 'min(720px, max(100svh - 16px, 300px))' };
// A fixed date makes the same sources give the same zip.
const PACKED_AT = new Date(2020, 0, 1);

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);
const filesIn = (folder) =>
  Object.fromEntries(namesIn(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));

/** Taken from the element's manifest, so that the plugin keeps no list of its own. */
function makeCatalog() {
  const [{ attributes, cssProperties }] = readJson('custom-elements.json').modules[0].declarations;
  // A colour's default depends on the theme, so only the other properties state one.
  const colors = cssProperties.filter((property) => !property.default);
  return {
    attributes: attributes.map(({ name }) => name),
    colors: colors.map(({ name }) => name.replace('--pyramid-', '')),
    languages: namesIn('dist/languages').map((file) => basename(file, '.js')),
    defaultSize: DEFAULT_SIZE,
  };
}

async function bundleEditor() {
  const bundle = await rollup({ input: `${SOURCE}/editor/index.js` });
  const { output } = await bundle.generate({ format: 'iife' });
  return output[0].code;
}

const mainFile = readFileSync(`${SOURCE}/pyramid-solitaire.php`, 'utf8');
const plugin = {
  'pyramid-solitaire.php': Buffer.from(mainFile.replace('{{version}}', readJson('package.json').version)),
  'block.json': readFileSync(`${SOURCE}/block.json`),
  'catalog.json': Buffer.from(JSON.stringify(makeCatalog(), null, 2)),
  LICENSE: readFileSync('LICENSE'),
  includes: filesIn(`${SOURCE}/includes`),
  assets: {
    'pyramid-solitaire.js': readFileSync('dist/pyramid-solitaire.js'),
    'editor.js': Buffer.from(await bundleEditor()),
    languages: filesIn('dist/languages'),
  },
};

writeFileSync(ZIP, zipSync({ 'pyramid-solitaire': plugin }, { level: 9, mtime: PACKED_AT }));

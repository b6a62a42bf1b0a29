import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const svelte = {
  name: 'svelte',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.svelte$/ }, async ({ path }) => {
      const { compile } = await import('svelte/compiler');
      return { contents: compile(readFileSync(path, 'utf8'), {}).js.code };
    }),
};

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, ...options });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [path.endsWith('.map') ? 'map' : 'code', text]));
}

/** A classic script. React has no browser build. */
const bundleApp = (name) =>
  bundle(`./test/hosts/apps/${name}`, {
    jsx: 'automatic',
    plugins: [svelte],
    charset: 'ascii',
    // Frameworks warn of misuse only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
  });

/** Nine tenths of a test's bundle, so they are bundled once for all tests. */
const LIBRARIES = ['@open-wc/testing', 'chai', 'fast-check'];

const MODULE = { format: 'esm', target: 'es2022', external: ['/__web-dev-server__*', '/library/*'] };

/** One module in place of some hundreds, each of which would be a request. */
const bundleTest = (path) =>
  bundle(`.${path}`, {
    ...MODULE,
    alias: Object.fromEntries(LIBRARIES.map((name) => [name, `/library/${name}`])),
    outfile: `.${path}.js`,
    sourcemap: 'linked',
    sourcesContent: false,
    define: {
      'process.env.LONG': JSON.stringify(process.env.LONG ?? ''),
      'process.env.FULL': JSON.stringify(process.env.FULL ?? ''),
    },
  });

const BUNDLERS = [
  [/^(\/test\/.*\.test\.ts)$/, bundleTest],
  [/^\/bundled\/(\w+)$/, bundleApp],
  [/^\/library\/(.+)$/, (name) => bundle(name, MODULE)],
];

/** Serves each test file and library as a bundle, and `/bundled/<name>` as one made from test/hosts/apps/<name>. */
export function serveBundles() {
  const bundles = new Map();
  return async (context, next) => {
    const isMap = context.path.endsWith('.js.map');
    const path = context.path.replace(/\.js\.map$/, '');
    const [pattern, make] = BUNDLERS.find(([pattern]) => pattern.test(path)) ?? [];
    if (!pattern) return next();
    if (!bundles.has(path)) bundles.set(path, make(path.match(pattern)[1]));
    context.body = (await bundles.get(path))[isMap ? 'map' : 'code'];
    context.type = isMap ? 'application/json' : 'text/javascript';
  };
}

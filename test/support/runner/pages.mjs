import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';

// Scripts name no charset, as on many hosts, so the browser reads them in the page's own.
const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

// dist/lib is left to the dev server, which resolves its imports of Lit.
const SERVED_AS_IS = /^\/(dist\/(?!lib\/)|site\/|test\/support\/(probe|recorder|manual-clock)\.js$)(?!.*\.\.)/;

function respond(context, { body, headers }) {
  context.body = body;
  context.set({
    'content-type': TYPES[extname(context.path)] ?? 'application/octet-stream',
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
    ...headers,
  });
}

/** Keeps each file that a test PUTs under /pages/, and serves it back with the headers it came with. */
export function servePages() {
  const files = new Map();
  return async (context, next) => {
    if (!context.path.startsWith('/pages/')) return next();
    if (context.method === 'PUT') {
      files.set(context.path, await json(context.req));
      context.status = 204;
    } else if (files.has(context.path)) {
      respond(context, files.get(context.path));
    }
  };
}

/** Serves the build byte for byte, where the dev server would rewrite it. */
export const serveBuiltFiles = () => async (context, next) => {
  if (!SERVED_AS_IS.test(context.path)) return next();
  const body = await readFile(`.${context.path}`).catch(() => undefined);
  // A browser that may keep the script need not compile it for every test.
  if (body) respond(context, { body, headers: { 'cache-control': 'max-age=600' } });
};

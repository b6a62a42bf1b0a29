export const BUILT_SCRIPT = '/dist/pyramid-solitaire.js';

/** The same server under another name, which makes it another origin. */
export const OTHER_ORIGIN = `http://127.0.0.1:${location.port}`;

export interface PageSource {
  body?: string;
  /** Comes before the game's script. */
  head?: string;
  /** Such as `lang="ar" dir="rtl"`. */
  htmlAttributes?: string;
  /** The game's script tag, or `false` for none. */
  script?: string | false;
  /** The page's response headers. */
  headers?: Record<string, string>;
  /** Files to serve beside the page, by name: `{ 'host.js': '…' }` for `<script src="host.js">`. */
  files?: Record<string, string>;
}

export async function serveFile(path: string, body: string, headers?: Record<string, string>): Promise<void> {
  await fetch(path, { method: 'PUT', body: JSON.stringify({ body, headers }) });
}

export const newFolder = (): string => `/pages/${crypto.randomUUID()}/`;

/** Puts a host page and its files on the server, and gives its path. */
export async function servePage(source: PageSource): Promise<string> {
  const { body = '', head = '', htmlAttributes = 'lang="en"', headers, files = {} } = source;
  const { script = `<script src="${BUILT_SCRIPT}"></script>` } = source;
  const probe = '<script src="/test/support/probe.js"></script>';
  const html = `<!doctype html><html ${htmlAttributes}><head><title>Host</title>${probe}${head}${script || ''}</head><body>${body}</body></html>`;
  const folder = newFolder();
  await Promise.all([
    serveFile(`${folder}index.html`, html, headers),
    ...Object.entries(files).map(([name, text]) => serveFile(folder + name, text)),
  ]);
  return `${folder}index.html`;
}

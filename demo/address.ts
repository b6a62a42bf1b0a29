/** The folder in which a snippet looks for the game's files. */
export interface Address {
  /** Ends with a slash. */
  readonly folder: string;
  /** `local`: other people cannot reach it. `insecure`: an https page will refuse it. `unreadable`: it was not used. */
  readonly problem?: 'local' | 'insecure' | 'unreadable';
}

const LOCAL_HOST = /^([^.]*|.*\.(localhost|local)|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** The folder of a link that may name a file in it, or lack its last slash. */
const folderPath = ({ pathname }: URL): string => pathname.replace(/[^/]*\.(js|html?)$/i, '').replace(/\/?$/, '/');

function addressAt(url: URL): Address {
  const folder = `${url.protocol}//${url.host}${folderPath(url)}`;
  if (LOCAL_HOST.test(url.hostname)) return { folder, problem: 'local' };
  return url.protocol === 'https:' ? { folder } : { folder, problem: 'insecure' };
}

/** Reads an address as people type it: a link, a bare domain, or a path on their own site. Blank means this page's. */
export function readAddress(typed: string, pageUrl: string): Address {
  const own = addressAt(new URL('.', pageUrl));
  const text = typed.trim();
  if (!text) return own;
  try {
    if (/^\/(?![/\\])/.test(text)) return { folder: folderPath(new URL(text, 'https://example.com')) };
    const url = new URL(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
    if (/^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.hostname)) return addressAt(url);
  } catch {
    // Reported below, like any other text that is not a web address.
  }
  return { ...own, problem: 'unreadable' };
}

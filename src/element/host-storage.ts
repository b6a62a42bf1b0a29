import { memoize } from '../app/memoize.js';
import type { StorageService } from '../app/storage.js';

const WARNING =
  '<pyramid-solitaire>: The methods of a storage provider must be synchronous. ' +
  'To keep progress on a server or in IndexedDB, set the "sync" property.';

/** A host's own storage, with one warning if it turns out to be asynchronous. A promise is never taken for text. */
export const checkedStorage = memoize((service: StorageService): StorageService => {
  let hasWarned = false;
  function check(result: unknown): string | null {
    if (typeof (result as Promise<unknown> | undefined)?.then === 'function' && !hasWarned) {
      hasWarned = true;
      console.warn(WARNING);
    }
    return typeof result === 'string' ? result : null;
  }
  return {
    getItem: (key) => check(service.getItem(key)),
    setItem: (key, value) => check(service.setItem(key, value)),
    removeItem: (key) => check(service.removeItem(key)),
  };
});

/** Merely reading `localStorage` throws where a sandbox or the visitor forbids it. */
export function localStorageIfAllowed(window: Window): StorageService | null {
  try {
    return window.localStorage ?? null;
  } catch {
    return null;
  }
}

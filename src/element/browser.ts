import type { Platform } from '../session/platform.js';
import type { StorageService } from '../session/store.js';

export const browser: Platform = {
  now: () => performance.now(),

  today: () => {
    const now = new Date();
    return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  later: (work, milliseconds) => {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  },

  exclusively: (work) => {
    // Locks are missing on plain HTTP and refused in a sandbox.
    if (navigator.locks) navigator.locks.request('pyramid-solitaire', work).catch(work);
    else work();
  },
};

/** Merely reading `localStorage` throws where a sandbox or the visitor forbids it. */
export function localStorageIfAllowed(): StorageService | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

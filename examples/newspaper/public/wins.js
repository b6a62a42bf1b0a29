// `win` fires once, perhaps before sign-in or while offline. So a win waits here until the server has judged it.
// Each has the id of its `reader`, and goes to nobody else. A guest's has none until someone signs in.

import { currentReader } from './account.js';
import { ask } from './api.js';
import { recall, remember } from './memory.js';

const allWins = () => recall('wins') ?? [];

function keepOnly(isKept) {
  remember('wins', allWins().filter(isKept));
}

export const waitingWins = (reader) => allWins().filter((win) => win.reader === reader?.id);

export function keepWin({ date, record, assisted }) {
  const reader = currentReader();
  if (!date || waitingWins(reader).some((win) => win.date === date)) return;
  remember('wins', [...allWins(), { date, record, assisted, reader: reader?.id }]);
}

export function claimWins({ id }) {
  if (!waitingWins(null).length) return;
  const claimed = allWins().map((win) => ({ ...win, reader: win.reader ?? id }));
  remember('wins', claimed);
}

export const dropUnclaimedWins = () => keepOnly((win) => win.reader);

/** Tries each of the reader's waiting wins, and gives the first failure, if there was one. */
export async function sendWins(reader) {
  let failure;
  for (const { date, record, assisted } of waitingWins(reader)) {
    const forget = () => keepOnly((win) => win.reader !== reader.id || win.date !== date || win.record !== record);
    try {
      await ask('POST', 'wins', { code: reader.code, body: { date, record, assisted } });
      forget();
    } catch (error) {
      // Only a false or oversized record is hopeless. The rest may pass later.
      if (error.status === 413 || error.status === 422) forget();
      failure ??= error;
    }
  }
  return failure;
}

/** Sends the wins of whoever is signed in, and says why if one is not on the table. */
export async function enterWins() {
  const status = document.querySelector('#win-status');
  const reader = currentReader();
  if (!reader) {
    status.textContent = waitingWins(null).length ? 'Join or sign in to put your win on the table.' : '';
    return;
  }
  const failure = await sendWins(reader);
  if (reader.code !== currentReader()?.code) return;
  status.textContent = failure ? `Your win is not on the table. ${failure.message}` : '';
}

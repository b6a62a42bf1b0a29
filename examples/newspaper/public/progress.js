import { ask } from './api.js';

/** The game's `sync` for one reader. */
export function progressOf({ id, code }) {
  let revision;
  return {
    player: id,
    async load({ signal }) {
      const saved = await ask('GET', 'progress', { code, signal });
      revision = saved.revision;
      return saved.progress;
    },
    // The server refuses this if another browser has saved since the load. The game then merges and tries again.
    save: (progress, { signal }) => ask('PUT', 'progress', { code, body: { progress, revision }, signal }),
  };
}

export function showSaving({ status, error }) {
  const texts = { off: '', saving: 'Saving…', saved: 'Your progress is saved.', failed: `Not saved yet. ${error}` };
  document.querySelector('#saving').textContent = texts[status];
}

export function showRecord({ days, daysInARow }) {
  const solved = Object.keys(days).length;
  const record = document.querySelector('#record');
  record.hidden = !solved;
  record.textContent = `Puzzles solved: ${solved} · Days in a row: ${daysInARow}`;
}

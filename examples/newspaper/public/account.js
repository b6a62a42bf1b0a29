import { ask } from './api.js';
import { onSubmit } from './forms.js';
import { erase, recall, remember } from './memory.js';

/** The `{ id, code, name }` of whoever is signed in, or `null`. One from before the page kept ids has no `id` yet. */
export const currentReader = () => recall('reader');

export const readerCode = () => currentReader()?.code;

let shownCode;

/** Fires `signedin` or `signedout` on the document, after `readerleft` if the page was showing someone else. */
function announce() {
  const reader = currentReader();
  document.querySelector('#signed-out').hidden = !!reader;
  document.querySelector('#signed-in').hidden = !reader;
  document.querySelector('#reader-name').textContent = reader?.name ?? '';
  document.querySelector('#reader-code').textContent = reader?.code ?? '';
  if (shownCode && shownCode !== reader?.code) document.dispatchEvent(new CustomEvent('readerleft'));
  shownCode = reader?.code;
  document.dispatchEvent(new CustomEvent(reader ? 'signedin' : 'signedout'));
}

function signIn(reader) {
  remember('reader', reader);
  announce();
}

export function forgetReader() {
  erase('reader');
  announce();
}

/** Asks for the id of a reader who is remembered without one. */
export async function completeReader() {
  const known = currentReader();
  if (!known || known.id) return;
  const reader = await ask('GET', 'reader', { code: known.code });
  if (known.code === readerCode()) signIn(reader);
}

export function offerSignIn() {
  for (const form of document.querySelectorAll('.join')) {
    onSubmit(form, async (body) => signIn(await ask('POST', 'reader', { body })));
  }
  for (const form of document.querySelectorAll('.sign-in')) {
    // Copying picks up spaces, and a header cannot carry every character.
    onSubmit(form, async ({ code }) =>
      signIn(await ask('GET', 'reader', { code: code.toLowerCase().replace(/[^\w-]/g, '') })),
    );
  }
  // Another tab has signed in or out. The key is null when storage has been cleared.
  addEventListener('storage', ({ key }) => (key === 'beacon:reader' || key === null) && announce());
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && announce());
  announce();
}

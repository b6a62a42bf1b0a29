import { completeReader, currentReader, forgetReader } from './account.js';
import { onSubmit } from './forms.js';
import { recall } from './memory.js';
import { dropUnclaimedWins, sendWins, waitingWins } from './wins.js';

const PATIENCE_MILLISECONDS = 20_000;

const farewell = document.querySelector('#farewell');

/** Only the game can clear its progress, and lazy.js fetches it only once it is near the view. */
async function loadGame(game) {
  if (game.matches(':defined')) return;
  game.scrollIntoView();
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([customElements.whenDefined('pyramid-solitaire'), late]);
  if (!game.matches(':defined')) throw new Error('You are still signed in, as the puzzle did not load. Try again.');
}

/** What is unsent can be put away only under the reader's id. */
async function requireId() {
  try {
    await completeReader();
  } catch (cause) {
    if (cause.status !== 401) throw new Error(`You are still signed in. ${cause.message}`, { cause });
    // There is no such reader to keep them for.
    dropUnclaimedWins();
  }
}

function tellOfWins(reader) {
  const when =
    recall('consent') === 'yes' ? 'when you next sign in here' : 'only if you sign in before closing this page';
  const isWaiting = !currentReader() && waitingWins(reader).length;
  farewell.textContent = isWaiting ? `Your win has not reached the table. It will be sent ${when}.` : '';
}

export function offerSignOut(game) {
  onSubmit(document.querySelector('#sign-out'), async () => {
    await Promise.all([loadGame(game), requireId()]);
    const reader = currentReader();
    if (!reader) return;
    // The last tries carry the reader's code, so the page need not wait for them. A login by cookie would have to.
    game.clearProgress().catch(({ message }) => (farewell.textContent = message));
    sendWins(reader).then(() => waitingWins(reader).length || tellOfWins(reader));
    forgetReader();
    tellOfWins(reader);
  });
  document.addEventListener('signedin', () => farewell.replaceChildren());
}

/**
 * A login can end with no sign-out, and the game then still shows that reader's progress. The key says whether it has a
 * player, since `clearProgress()` would remove a guest's games too.
 */
export async function signOutAbsentReader(game) {
  await customElements.whenDefined('pyramid-solitaire');
  if (currentReader() || recall('consent') !== 'yes') return;
  if (localStorage.getItem(`pyramid-solitaire:player:${game.storageKey}`)) await game.clearProgress();
}

import type { Presenter } from './presenter.js';
import { resultText } from './text/result.js';

/** Offers the result by the share sheet, or else the clipboard, or else as text to copy by hand. */
export async function share(view: Presenter): Promise<void> {
  const { session } = view.table;
  if (!session) return;
  const text = resultText(view.text, session, view.coach.par, location.href);
  let copied = false;
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet. Anything else means that there is none.
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    copied = true;
  } catch {
    // The panel shows the text either way.
  }
  view.panel = { name: 'share', text, copied };
  view.announce(view.text.say(copied ? 'copied' : 'copyByHand'));
}

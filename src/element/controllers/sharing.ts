import type { LitElement } from 'lit';
import { detailOf } from '../../app/detail.js';
import { senderOf } from '../../app/links/link-code.js';
import { challengeOf } from '../../app/play/play.js';
import { resultText } from '../../view/text/result.js';
import { addressFor } from '../address.js';
import type { Attributes } from '../attributes.js';
import type { Store } from '../store.js';
import { Controller } from './controller.js';

/** Offers a game by the share sheet, or else the clipboard. Its text is shown too, since some sheets drop it. */
export class SharingController extends Controller {
  readonly #given: Attributes;

  constructor(host: LitElement, store: Store, given: Attributes) {
    super(host, store);
    this.#given = given;
    store.handle('share', ({ copyOnly }) => void this.#share(copyOnly));
  }

  async #share(copyOnly: boolean): Promise<void> {
    const { navigator, document } = this.window;
    const { model, send } = this.store;
    const { play } = model.app;
    if (!play) return;
    const { id, game, spec, assisted } = play;
    // An answer keeps the date, so that it opens as the daily deal where it came from.
    const [url, link] = addressFor(
      { game, assisted, date: spec.date ?? challengeOf(play)?.date, sender: senderOf(id) },
      document,
      this.#given.shareUrl,
    );
    this.store.request({ type: 'shared', link });
    const text = resultText(model, play, url);
    const detail = { ...detailOf(model.app, play), text, url };
    if (!this.host.dispatchEvent(new CustomEvent('share', { bubbles: true, composed: true, cancelable: true, detail })))
      return;

    send({ type: 'sharing', text });
    try {
      if (!copyOnly) return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet. Anything else means that there is none.
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(text);
      send({ type: 'copied', isDone: true });
    } catch {
      send({ type: 'copied', isDone: false });
    }
  }
}

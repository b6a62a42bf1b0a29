import type { LitElement } from 'lit';
import type { DealRequest } from '../../app/messages.js';
import { dealAskedFor } from '../../app/steps/dealing.js';
import { presetOf } from '../../engine/rules.js';
import type { Panel } from '../../view/state.js';
import { fireBeforeDeal } from '../before-deal-event.js';
import type { Store } from '../store.js';
import { Controller } from './controller.js';

/** Lets the host refuse or hold a game that the player has asked for. */
export class BeforeDealController extends Controller {
  #hold: AbortController | undefined;

  constructor(host: LitElement, store: Store) {
    super(host, store);
    store.handle('ask-host', ({ request, from }) => void this.#ask(request, from));
  }

  hostUpdated(): void {
    if (this.#hold && !this.#isWaiting) this.#callOff();
  }

  get #isWaiting(): boolean {
    return this.store.model.ui.panel?.name === 'waiting';
  }

  #callOff(): void {
    this.#hold?.abort();
    this.#hold = undefined;
  }

  async #ask(request: DealRequest, from: Panel | undefined): Promise<void> {
    const { state, send } = this.store;
    const spec = dealAskedFor(state, request);
    this.#callOff();
    if (!spec) return send({ type: 'deal-allowed', request });

    const { source, date = null, level = null } = spec;
    const hold = new AbortController();
    const promises = fireBeforeDeal(this.host, { source, date, level, rules: presetOf(spec.rules) }, hold.signal);
    if (!promises) {
      hold.abort();
      return send({ type: 'deal-refused', from });
    }
    if (!promises.length) return send({ type: 'deal-allowed', request });

    this.#hold = hold;
    send({ type: 'deal-held', from });
    const [{ status }] = await Promise.allSettled([Promise.all(promises)]);
    // Meanwhile the player may have gone back, or played on in another tab.
    if (this.#hold === hold) this.store.catchUp();
    if (this.#hold !== hold || !this.#isWaiting) return;
    this.#hold = undefined;
    send(status === 'fulfilled' ? { type: 'deal-allowed', request } : { type: 'deal-refused', from });
  }
}

import type { LitElement } from 'lit';
import { KEY_PREFIX, type StorageService } from '../../app/storage.js';
import { Attributes } from '../attributes.js';
import { neighbours } from '../browser.js';
import { requestContext, storageContext } from '../contexts.js';
import type { HostApi } from '../host-api.js';
import { checkedStorage, localStorageIfAllowed } from '../host-storage.js';
import { listen } from '../listen.js';
import type { Store } from '../store.js';
import { Controller } from './controller.js';
import { LinkController } from './link.js';

/** Tells the game what the host asks for, where to keep things, and when something else has stored. */
export class ConfigurationController extends Controller {
  readonly given = new Attributes(() => this.#applySoon());
  /** There is none until the element has been inserted, since only then can a host offer its own. */
  #findStorage = (): StorageService | null => null;
  readonly #links = new LinkController(this.host, this.store);
  #isDue = false;

  constructor(
    host: LitElement,
    store: Store,
    private readonly api: HostApi,
  ) {
    super(host, store);
  }

  /** Until then a render would show, and lay out, a table that is about to change. */
  get isApplied(): boolean {
    return this.isConnected && !this.#isDue;
  }

  protected override connect(signal: AbortSignal): void {
    const { host, window } = this;
    let provided: StorageService | undefined;
    const provide = (storage: StorageService): void => {
      provided = storage && checkedStorage(storage);
      this.#applySoon();
    };
    this.#findStorage = (): StorageService | null => provided ?? localStorageIfAllowed(window);
    requestContext(host, storageContext, provide);
    this.#applySoon();

    // A router may bring a link without loading the page again.
    listen(window, 'popstate', () => this.#applySoon(), { signal });

    const hear = (): void => this.api.storageChanged();
    // The key is null when storage has been cleared.
    listen(window, 'storage', ({ key }) => (key ?? KEY_PREFIX).startsWith(KEY_PREFIX) && hear(), { signal });
    neighbours.add(hear);
    signal.addEventListener('abort', () => neighbours.delete(hear));
  }

  apply(): void {
    const { setup, look, usesStorage } = this.given;
    const { store } = this;
    const canFillScreen = !!this.host.ownerDocument.fullscreenEnabled;
    if (look !== store.model.look || canFillScreen !== store.model.canFillScreen)
      store.dispatch({ surroundings: { look, canFillScreen } });
    const link = this.#links.linkFor(setup);
    this.api.configure(setup, usesStorage ? this.#findStorage() : null, link);
    if (this.isConnected) store.sync.isRunning = true;
    // A listener for the deal may have changed an attribute again.
    if (this.given.setup !== setup) this.apply();
  }

  applyIfDue(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    if (!this.isConnected) return;
    this.apply();
    this.host.requestUpdate();
  }

  /** Changes made together deal once, and before the next render. The first are applied as a stage of the start. */
  #applySoon(): void {
    this.#isDue = true;
    if (this.host.hasUpdated) queueMicrotask(() => this.applyIfDue());
    this.host.requestUpdate();
  }
}

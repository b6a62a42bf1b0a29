import type { LitElement } from 'lit';
import { isTooSmall } from '../../view/frame-plan.js';
import { planFor } from '../../view/model.js';
import { listen } from '../listen.js';
import type { Store } from '../store.js';
import { Controller } from './controller.js';

/** Finds room for a game whose box is too small: over the page, or for a small frame on the full screen or in a tab. */
export class OverlayController extends Controller {
  #wantsFullScreen = false;

  constructor(host: LitElement, store: Store) {
    super(host, store);
    store.handle('find-room', () => this.#findRoom());
    store.handle('toggle-full-screen', () => this.#toggleFullScreen());
  }

  protected override connect(signal: AbortSignal): void {
    const close = (): void => this.store.send({ type: 'overlay', isOpen: false });
    // The browser closes it too, on Escape or a phone's Back. The event does not bubble.
    listen(this.root, 'close', ({ target }) => target === this.find('dialog') && close(), {
      signal,
      capture: true,
    });
    signal.addEventListener('abort', () => this.store.model.ui.inOverlay && close());
  }

  hostUpdated(): void {
    const dialog = this.store.model.ui.inOverlay && (this.find('dialog') as HTMLDialogElement | null);
    if (!dialog || dialog.open) return;
    dialog.showModal();
    if (this.#wantsFullScreen) this.#toggleFullScreen();
  }

  #findRoom(): void {
    const { window } = this;
    const { ui, app, canFillScreen } = this.store.model;
    const frame = { width: window.innerWidth, height: window.innerHeight };
    const isCramped = window.parent !== window && isTooSmall(planFor({ ...ui.measures, frame }, app.rules));
    this.#wantsFullScreen = isCramped && canFillScreen;
    // A frame that was written by a script has no address, and a sandbox may refuse a new tab.
    const { href } = window.location;
    if (isCramped && !canFillScreen && href.startsWith('http') && window.open(href)) return;
    this.store.send({ type: 'overlay', isOpen: true });
  }

  #toggleFullScreen(): void {
    const { host } = this;
    const target = this.find('.overlay') ?? host;
    (target.matches(':fullscreen') ? host.ownerDocument.exitFullscreen() : target.requestFullscreen()).catch(() => {});
  }
}

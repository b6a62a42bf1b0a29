import { render, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { styles } from '../view/styles/index.js';

// A server has no HTMLElement, and only needs the module to load.
const Base = globalThis.HTMLElement ?? Object;

// A constructed sheet, which a strict Content Security Policy allows, belongs to one document.
const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * Renders a Lit template into a shadow root, once for any number of changes, and hosts Lit's controllers.
 * That is all of LitElement that the game would use, and the rest would cost each visitor 2 kB.
 */
export abstract class RenderingElement extends Base implements ReactiveControllerHost {
  readonly renderRoot = this.attachShadow({ mode: 'open' });
  readonly #controllers = new Set<ReactiveController>();
  #update: Promise<boolean> | undefined;
  // Not `isConnected`: WebKit runs microtasks between the attributes of a tag that it has already inserted.
  #connected = false;

  /** Resolves once the shadow root shows the current state. */
  get updateComplete(): Promise<boolean> {
    return this.#update?.then(() => this.updateComplete) ?? Promise.resolve(true);
  }

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
  }

  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
  }

  connectedCallback(): void {
    this.#connected = true;
    this.#adoptStyles();
    this.#tell('hostConnected');
    this.requestUpdate();
  }

  disconnectedCallback(): void {
    this.#connected = false;
    this.#tell('hostDisconnected');
  }

  requestUpdate(): void {
    this.#update ??= Promise.resolve().then(() => {
      try {
        if (this.#connected) this.prepare();
      } finally {
        this.#update = undefined;
      }
      // Preparing can fire events, and a listener may have removed the element.
      if (!this.#connected) return false;
      this.#tell('hostUpdate');
      render(this.render(), this.renderRoot);
      this.#tell('hostUpdated');
      return true;
    });
  }

  /** Runs before each render. What it changes needs no further one. */
  protected abstract prepare(): void;

  protected abstract render(): unknown;

  #tell(moment: keyof ReactiveController): void {
    for (const controller of this.#controllers) controller[moment]?.();
  }

  #adoptStyles(): void {
    const { ownerDocument } = this;
    if (!ownerDocument.defaultView) return;
    let sheet = sheets.get(ownerDocument);
    if (!sheet) {
      sheets.set(ownerDocument, (sheet = new ownerDocument.defaultView.CSSStyleSheet()));
      sheet.replaceSync(styles.join(''));
    }
    this.renderRoot.adoptedStyleSheets = [sheet];
  }
}

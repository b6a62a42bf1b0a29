import type { ReactiveController } from 'lit';
import type { Presenter } from '../../view/presenter.js';
import type { RenderingElement } from '../rendering-element.js';

/** One job that the element does in the browser. */
export abstract class Controller implements ReactiveController {
  #connection: AbortController | undefined;

  constructor(
    protected readonly host: RenderingElement,
    protected readonly view: Presenter,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.connect?.(this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Starts listening. All that it starts must end with the signal, which is aborted when the element is removed. */
  protected connect?(signal: AbortSignal): void;

  protected find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }
}

import { findLinkCode } from '../src/element/address.js';

// Safari throws after 100 changes of address in 30 seconds, and dragging a colour picker makes more than that.
const PERIOD = 30_000;
const PROMPT_WRITES = 50;
const SLOW_DELAY = 700;

/** Keeps a query in the page's address, without adding to the history. */
export class AddressBar {
  /** A shared link stays, for the game at the top of the page. */
  readonly #link = findLinkCode(document);
  #query = location.search.slice(1);
  #writtenAt: number[] = [];
  #timer: number | undefined;

  constructor() {
    // Each link to a section has left an entry with the choices of its time.
    addEventListener('popstate', () => this.#keep(this.#query));
  }

  show(choices: string): void {
    this.#keep([choices, this.#link && new URLSearchParams({ pyramid: this.#link })].filter(Boolean).join('&'));
  }

  #keep(query: string): void {
    this.#query = query;
    if (this.#timer !== undefined || query === location.search.slice(1)) return;
    this.#writtenAt = this.#writtenAt.filter((time) => performance.now() - time < PERIOD);
    if (this.#writtenAt.length < PROMPT_WRITES) this.#write();
    else this.#timer = setTimeout(() => this.#write(), SLOW_DELAY);
  }

  #write(): void {
    this.#timer = undefined;
    this.#writtenAt.push(performance.now());
    const url = new URL(location.href);
    url.search = this.#query;
    history.replaceState(null, '', url);
  }
}

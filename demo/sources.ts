/** The text of the site's own scripts, fetched when the all-in-one snippet first needs it. */
export class Sources {
  /** `undefined` while a file is on its way, and `null` where it could not be had. */
  readonly #texts = new Map<string, string | null | undefined>();
  readonly #onArrival: () => void;

  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  get(files: readonly string[]): string[] | 'loading' | 'failed' {
    for (const file of files) if (!this.#texts.has(file)) void this.#fetch(file);
    const texts = files.map((file) => this.#texts.get(file));
    if (texts.includes(null)) return 'failed';
    return texts.every((text) => typeof text === 'string') ? texts : 'loading';
  }

  async #fetch(file: string): Promise<void> {
    this.#texts.set(file, undefined);
    const text = await fetch(file)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    this.#texts.set(file, text);
    this.#onArrival();
  }
}

import { asCount, asStored, toJson, type Stored } from './json.js';

/** The part of Web Storage that the element uses. A host may provide its own. */
export interface StorageService {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** `unavailable` is where there is no storage, or it keeps nothing, or a later release has taken it over. */
export type SaveOutcome = 'saved' | 'full' | 'unavailable';

export const KEY_PREFIX = 'pyramid-solitaire:';

/** About all that a browser gives a site. Longer values are neither written nor parsed. */
export const MAX_STORED_LENGTH = 5_000_000;

interface Content {
  readonly text: string | null;
  readonly value: Stored;
}

const EMPTY: Content = { text: null, value: {} };

/** The last text that was parsed under each key, for as long as any game holds it. Games on one page share it. */
const lastParsed = new Map<string, WeakRef<Content>>();

function parse(text: string | null): Stored {
  try {
    return text && text.length <= MAX_STORED_LENGTH ? asStored(JSON.parse(text)) : {};
  } catch {
    return {};
  }
}

/** One key's versioned JSON, in a service that may be missing, full or broken. It never throws. */
export class StoredItem {
  readonly #service: StorageService | null;
  readonly #key: string;
  readonly #format: number;
  #content = EMPTY;

  constructor(service: StorageService | null, key: string, format: number) {
    this.#service = service;
    this.#key = KEY_PREFIX + key;
    this.#format = format;
  }

  /** As last read or written. */
  get text(): string | null {
    return this.#content.text;
  }

  /** Empty where the text is missing, corrupt or of another format. */
  get value(): Stored {
    return this.valueIn(this.#format) ?? {};
  }

  valueIn(format: number): Stored | undefined {
    const { value } = this.#content;
    return value.format === format ? value : undefined;
  }

  /** Says whether the text has changed. */
  read(): boolean {
    let text: string | null;
    try {
      text = this.#service?.getItem(this.#key) ?? null;
    } catch {
      // What cannot be read has not been deleted.
      return false;
    }
    if (text === this.text) return false;
    const shared = lastParsed.get(this.#key)?.deref();
    this.#content = shared?.text === text ? shared : { text, value: parse(text) };
    lastParsed.set(this.#key, new WeakRef(this.#content));
    return true;
  }

  write(value: object): SaveOutcome {
    const isNewer = (asCount(this.#content.value.format) ?? 0) > this.#format;
    if (!this.#service || isNewer) return 'unavailable';
    const stored = { ...value, format: this.#format };
    const text = toJson(stored);
    if (text.length > MAX_STORED_LENGTH) return 'full';
    try {
      this.#service.setItem(this.#key, text);
    } catch {
      return 'full';
    }
    // A first write is read back, as a service that keeps nothing would look like one that is cleared at every move.
    if (this.text === null && !this.read()) return 'unavailable';
    this.#content = { text, value: stored };
    return 'saved';
  }

  /** Says whether it is gone. */
  remove(): boolean {
    try {
      this.#service?.removeItem(this.#key);
    } catch {
      return false;
    }
    this.#content = EMPTY;
    return true;
  }
}

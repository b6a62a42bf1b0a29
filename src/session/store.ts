/** The part of Web Storage that the element uses. A host may provide its own. */
export interface StorageService {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Stored data that has not been checked yet. */
export type Stored = Partial<Record<string, unknown>>;

export const FORMAT = 1;
export const KEY_PREFIX = 'pyramid-solitaire:';

/** Longer values are not parsed. */
const MAX_STORED_LENGTH = 2_500_000;

export const asStored = (value: unknown): Stored => Object(value) as Stored;

export const asCount = (value: unknown): number | null =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : null;

export const asTexts = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];

/** Versioned JSON over a storage service that may be missing, full or broken. It never throws. */
export class Store {
  service: StorageService | null = null;

  /** Empty where the value is missing, corrupt or of another format. */
  read(key: string): Stored {
    const stored = this.#parse(key);
    return stored.format === FORMAT ? stored : {};
  }

  /** Whether the value was stored. */
  write(key: string, value: object): boolean {
    return this.#change(key, (service) =>
      service.setItem(KEY_PREFIX + key, JSON.stringify({ format: FORMAT, ...value })),
    );
  }

  remove(key: string): void {
    this.#change(key, (service) => service.removeItem(KEY_PREFIX + key));
  }

  #parse(key: string): Stored {
    try {
      const text = this.service?.getItem(KEY_PREFIX + key) ?? '{}';
      return text.length > MAX_STORED_LENGTH ? {} : asStored(JSON.parse(text));
    } catch {
      return {};
    }
  }

  #change(key: string, change: (service: StorageService) => void): boolean {
    // What a later release wrote is not ours to replace.
    if (!this.service || (asCount(this.#parse(key).format) ?? 0) > FORMAT) return false;
    try {
      change(this.service);
      return true;
    } catch {
      return false;
    }
  }
}

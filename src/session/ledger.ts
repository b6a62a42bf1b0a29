import type { Platform } from './platform.js';
import { IDS_KEPT, parseStatistics, withFact, type Fact, type Statistics } from './statistics.js';
import type { Store } from './store.js';

interface Entry {
  readonly fact: Fact;
  /** Its place among all the facts stored, or infinity until it is stored. */
  storedAs: number;
}

/**
 * One set of statistics, which several tabs may write at once.
 * A lock is not enough, since a tab can read a stale copy of `localStorage` while it holds one. So each ledger keeps
 * its own recent facts, and puts back any that it finds overwritten.
 */
export class Ledger {
  readonly #store: Store;
  readonly #platform: Platform;
  readonly #key: string;
  #entries: Entry[] = [];

  constructor(store: Store, platform: Platform, key: string) {
    this.#store = store;
    this.#platform = platform;
    this.#key = key;
  }

  /** What is stored, together with the facts that are not yet, or cannot be. */
  read(): Statistics {
    return this.#merge()[1];
  }

  add(fact: Fact): void {
    this.#entries.push({ fact, storedAs: Infinity });
    this.mend();
  }

  mend(): void {
    if (this.#entries.length) this.#platform.exclusively(() => this.flush());
  }

  /** Writes at once, without the lock. */
  flush(): void {
    const [stored, merged] = this.#merge();
    if (merged !== stored && !this.#store.write(this.#key, merged)) return;
    const firstKept = merged.counted - merged.seen.length;
    for (const entry of this.#entries) entry.storedAs = firstKept + merged.seen.indexOf(entry.fact.id);
  }

  #merge(): [stored: Statistics, merged: Statistics] {
    const stored = parseStatistics(this.#store.read(this.#key));
    // Let a fact go well before its id leaves the stored list, or it would be counted again.
    this.#entries = this.#entries.filter(({ storedAs }) => stored.counted - storedAs < IDS_KEPT / 2);
    return [stored, this.#entries.reduce((merged, { fact }) => withFact(merged, fact), stored)];
  }
}

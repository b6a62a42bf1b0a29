import { resolveRules } from '../../src/engine/rules.js';
import type { Platform } from '../../src/session/platform.js';
import type { Setup } from '../../src/session/setup.js';
import type { StorageService } from '../../src/session/store.js';
import { Table, type Change } from '../../src/session/table.js';
import { winningMoves } from '../support/lines.js';

export class MemoryStorage implements StorageService {
  constructor(public items = new Map<string, string>()) {}
  getItem = (key) => this.items.get(key) ?? null;
  setItem = (key, value) => void this.items.set(key, value);
  removeItem = (key) => void this.items.delete(key);

  keyWith(word: string): string {
    return [...this.items.keys()].find((key) => key.includes(word))!;
  }
}

/** A browser whose time, date and storage the test controls. */
export class World implements Platform {
  time = 0;
  date = '2031-01-31';
  storage = new MemoryStorage();
  changes: Change[] = [];
  waiting = new Set<() => void>();

  now = () => this.time;
  today = () => this.date;
  exclusively = (work) => work();
  later = (work) => {
    this.waiting.add(work);
    return () => void this.waiting.delete(work);
  };

  runWaiting(): void {
    for (const work of [...this.waiting]) if (this.waiting.delete(work)) work();
  }

  /** A page load. */
  open(setup: Partial<Setup> = {}, storage: StorageService | null = this.storage): Table {
    const table = new Table(this, (change) => this.changes.push(change));
    table.configure(setupOf(setup), storage);
    table.inView = true;
    return table;
  }
}

export const setupOf = (setup: Partial<Setup>): Setup => ({ rules: resolveRules({}), storageKey: '', ...setup });

export function win(table: Table): void {
  for (const move of winningMoves(table.session!.game)) table.play(move);
}

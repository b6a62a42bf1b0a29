// A device has one current player for each `storage-key`, or a guest. One key names that player, and each player's
// progress has keys of its own, so no race between tabs can join one's to another's.

import { asText } from '../json.js';
import type { Platform } from '../platform.js';
import { FORMAT } from '../progress/format.js';
import { merge, type Progress } from '../progress/progress.js';
import { StoredItem, type StorageService } from '../storage.js';
import { ProgressKeys } from './progress-keys.js';

export const GUEST = '';

export class Players {
  readonly #item: StoredItem;
  /** These also hold what storage would not take, for as long as the page is open. */
  readonly #keys = new Map<string, ProgressKeys>();
  #current = GUEST;

  constructor(
    private readonly platform: Platform,
    readonly service: StorageService | null,
    readonly storageKey: string,
  ) {
    this.#item = new StoredItem(service, `player:${storageKey}`, FORMAT);
  }

  /** As last read. */
  get current(): string {
    return this.#current;
  }

  keysOf(player = this.#current): ProgressKeys {
    const keys = this.#keys.get(player) ?? new ProgressKeys(this.platform, this.service, this.storageKey, player);
    this.#keys.set(player, keys);
    return keys;
  }

  /** Another tab may have changed the player. */
  read(): string {
    if (this.#item.read()) this.#current = asText(this.#item.value.player) ?? GUEST;
    return this.#current;
  }

  /** Adds to a player's progress, and says whether that was stored. */
  add(player: string, progress: Progress): boolean {
    const keys = this.keysOf(player);
    return keys.saveAll(merge(keys.read(), progress), progress);
  }

  /** A guest's progress goes to them. Another player's stays where it is, unseen. */
  signIn(player: string): void {
    if (player === this.#current) return;
    if (this.#current) this.signOut();
    const guest = this.keysOf(GUEST);
    const progress = guest.read();
    this.#current = player;
    this.#item.write({ player });
    this.platform.tellNeighbours();
    if (!progress.games.size && !progress.histories.size) return;
    // First, so that storage needs no room for both.
    guest.remove();
    if (!this.add(player, progress) && this.service) guest.saveAll(progress, progress);
  }

  /** Says whether the device is now an empty guest's. */
  signOut(): boolean {
    this.#current = GUEST;
    // A guest's keys are left beside a player's only where storage had no room to move them.
    return [this.keysOf(GUEST).remove(), this.#item.remove()].every(Boolean);
  }
}

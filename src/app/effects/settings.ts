import type { Platform } from '../platform.js';
import { parseSettings, type Settings } from '../settings.js';
import { StoredItem, type StorageService } from '../storage.js';

/** Every release keeps the fields that it does not know, so all share one format. */
const FORMAT = 1;

/** The player's settings, which are shared by every game on a site. */
export class SettingsKey {
  readonly #item: StoredItem;

  /** `unsaved` is what storage has yet to take. It lasts until the page closes. */
  constructor(
    private readonly platform: Platform,
    service: StorageService | null,
    public unsaved: Settings = {},
  ) {
    this.#item = new StoredItem(service, 'settings', FORMAT);
  }

  /** The settings now. Given what they were, this gives those themselves if nothing has changed. */
  read(known?: Settings): Settings {
    return (!this.#item.read() && known) || parseSettings({ ...this.#item.value, ...this.unsaved });
  }

  save(choice: Settings): void {
    this.unsaved = { ...this.unsaved, ...choice };
    if (this.#item.write({ ...this.#item.value, ...this.unsaved }) !== 'saved') return;
    this.unsaved = {};
    this.platform.tellNeighbours();
  }
}

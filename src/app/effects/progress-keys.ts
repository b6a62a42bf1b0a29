// A player's progress lies under two keys. A move rewrites only the small one, in one piece, so its cost never grows and
// a win is never half written. Now and then the small one is merged into the large one and emptied.

import { asText, type Stored } from '../json.js';
import { freshId, type Platform } from '../platform.js';
import { withoutAncestorsOf } from '../progress/copies.js';
import { FORMAT, packProgress, parseProgress } from '../progress/format.js';
import { merge, mergeAll, NO_PROGRESS, type Progress } from '../progress/progress.js';
import { prune } from '../progress/prune.js';
import { StoredItem, type SaveOutcome, type StorageService } from '../storage.js';

/** Two tabs' writes cross within moments. A change that goes missing later than this was deleted. */
const CROSSING_MILLISECONDS = 10_000;
/** Changes this close are remembered as one, or a program that plays fast would keep every save of its game. */
const BURST_MILLISECONDS = 1000;
const MOST_GAMES_IN_CHANGES = 8;

/** Storage is the truth, and what is gone from there stays gone. No player's keys are another's. */
export class ProgressKeys {
  readonly #platform: Platform;
  readonly #hasStorage: boolean;
  readonly #large: StoredItem;
  readonly #small: StoredItem;
  /** What the small key holds. It also names the large one's revision, so that one read tells of any change. */
  #changes = NO_PROGRESS;
  #revision: string | undefined;
  #unsaved = NO_PROGRESS;
  #outcome: SaveOutcome;
  /** Keeps compaction from trying again and again. */
  #sizeWhenFull = 0;
  /** A lock would not do, since a tab can read a stale copy while it holds one. So lost writes are put back. */
  #recent: { change: Progress; at: number }[] = [];

  constructor(platform: Platform, service: StorageService | null, storageKey: string, player: string) {
    const name = `${player && `@${player}`}:${storageKey}`;
    this.#platform = platform;
    this.#hasStorage = !!service;
    this.#large = new StoredItem(service, `progress${name}`, FORMAT);
    this.#small = new StoredItem(service, `changes${name}`, FORMAT);
    this.#outcome = service ? 'saved' : 'unavailable';
  }

  /** How the last write went. */
  get outcome(): SaveOutcome {
    return this.#outcome;
  }

  /** What the keys held in this format when they were last read. */
  valuesIn(format: number): Stored[] {
    return [this.#large, this.#small].map((item) => item.valueIn(format)).filter((value) => !!value);
  }

  /** The progress now. Given what it was, this reads only what has changed, and gives that itself if nothing has. */
  read(known?: Progress): Progress {
    const hasChanged = this.#small.read();
    if (known && !hasChanged) return known;
    if (hasChanged && this.#small.text === null) this.#forget();
    const revision = asText(this.#small.value.revision);
    const base = (revision && revision === this.#revision && known) || this.#readLarge();
    this.#revision = revision;
    this.#changes = parseProgress(this.#small.value);

    const recent = withoutAncestorsOf(this.#changes, mergeAll(this.#stillRecent().map(({ change }) => change)));
    if (merge(this.#changes, recent) !== this.#changes) this.#addToSmall(recent);
    return [this.#changes, this.#unsaved].reduce(merge, base);
  }

  /** For what play adds. */
  save(change: Progress): void {
    const at = this.#platform.now();
    this.#recent = this.#stillRecent();
    const last = this.#recent.at(-1);
    if (last && at - last.at < BURST_MILLISECONDS) last.change = merge(last.change, change);
    else this.#recent.push({ change, at });
    this.#addToSmall(change);
  }

  /** For a change of any size, which `progress` includes. Where it cannot be stored, it lasts until the page closes. */
  saveAll(progress: Progress, change: Progress): boolean {
    this.#unsaved = merge(this.#unsaved, change);
    // Memory may lack what a tab has merged into the large key at the same moment.
    const stored = this.#large.read() ? parseProgress(this.#large.value) : NO_PROGRESS;
    this.#outcome = this.#writeLarge(merge(progress, stored));
    return this.#outcome === 'saved';
  }

  /** Empties the small key if it has grown by this factor too large, and gives the progress that is then stored. */
  compact(progress: Progress, factor: number): Progress | undefined {
    const { size } = this.#changes.games;
    if (size <= factor * MOST_GAMES_IN_CHANGES || size === this.#sizeWhenFull) return undefined;
    const isSaved = this.saveAll(progress, NO_PROGRESS);
    this.#sizeWhenFull = isSaved ? 0 : size;
    return isSaved ? prune(progress) : undefined;
  }

  /** Leaves just this, where it can be written. Otherwise all stays as it is. */
  keepOnly(progress: Progress): void {
    this.#recent = [];
    this.#writeLarge(progress);
  }

  /** Says whether all of it is gone. */
  remove(): boolean {
    this.#forget();
    this.#platform.tellNeighbours();
    return [this.#large.remove(), this.#small.remove()].every(Boolean);
  }

  #forget(): void {
    [this.#changes, this.#unsaved, this.#recent, this.#revision] = [NO_PROGRESS, NO_PROGRESS, [], undefined];
  }

  #readLarge(): Progress {
    this.#large.read();
    return parseProgress(this.#large.value);
  }

  #writeLarge(progress: Progress): SaveOutcome {
    const outcome = this.#large.write(packProgress(prune(progress)));
    if (outcome !== 'saved') return outcome;
    this.#unsaved = NO_PROGRESS;
    this.#writeSmall(NO_PROGRESS, freshId());
    return outcome;
  }

  #addToSmall(change: Progress): void {
    this.#unsaved = merge(this.#unsaved, change);
    if (!this.#hasStorage) return;
    const changes = withoutAncestorsOf(change, merge(this.#changes, this.#unsaved));
    this.#outcome = this.#writeSmall(changes, this.#revision ?? freshId());
  }

  #writeSmall(changes: Progress, revision: string): SaveOutcome {
    const outcome = this.#small.write({ ...packProgress(changes), revision });
    if (outcome !== 'saved') return outcome;
    [this.#changes, this.#revision, this.#unsaved] = [changes, revision, NO_PROGRESS];
    this.#platform.tellNeighbours();
    return outcome;
  }

  #stillRecent(): { change: Progress; at: number }[] {
    return this.#recent.filter(({ at }) => this.#platform.now() - at < CROSSING_MILLISECONDS);
  }
}

import { PATIENCE_MILLISECONDS } from '../../src/app/effects/exchange.js';
import type { Setup } from '../../src/app/setup.js';
import type { StorageService } from '../../src/app/storage.js';
import { Tab } from './tab.js';

export class MemoryStorage implements StorageService {
  /** The most characters that it takes. */
  quota = Infinity;
  reads = 0;
  /** Read and written. */
  charactersMoved = 0;

  constructor(public items = new Map<string, string>()) {}

  getItem = (key) => {
    this.reads++;
    this.charactersMoved += this.items.get(key)?.length ?? 0;
    return this.items.get(key) ?? null;
  };
  removeItem = (key) => void this.items.delete(key);
  setItem = (key, value) => {
    const growth = this.items.has(key) ? value.length - this.items.get(key)!.length : key.length + value.length;
    if (growth > 0 && this.length + growth > this.quota) throw new Error('The quota has been exceeded.');
    this.charactersMoved += value.length;
    this.items.set(key, value);
  };

  get length(): number {
    return [...this.items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  keyWith(word: string): string {
    return [...this.items.keys()].find((key) => key.includes(word))!;
  }
}

/** A browser whose time, date and storage the test controls. */
export class World {
  time = 0;
  date = '2031-01-31';
  timeOfDay = '12:00';
  /** Added to the time of day. It grows at every look at the clock, so that no two things happen at once. */
  milliseconds = 0;
  storage = new MemoryStorage();
  /** Each timer's work, with its delay. */
  waiting = new Map<() => void, number>();
  tabs: Tab[] = [];
  static #pagesLoaded = 0;

  now = () => this.time;
  epoch = () => Date.parse(`${this.date}T${this.timeOfDay}Z`) + ++this.milliseconds;
  dateAt = (epoch, timeZone) =>
    timeZone ? new Date(epoch).toLocaleDateString('sv', { timeZone }) : new Date(epoch).toISOString().slice(0, 10);
  tellNeighbours = () => {};
  later = (work, delay) => {
    this.waiting.set(work, delay);
    return () => void this.waiting.delete(work);
  };

  /** Each win that a host was told of, by the game's id. */
  get winsHeard(): string[] {
    return this.tabs.flatMap(({ heard }) => heard('win').map(({ id }) => id));
  }

  /** Such as `2031-01-31 23:55`. */
  setClock(moment: string): void {
    [this.date, this.timeOfDay] = moment.split(' ');
    this.milliseconds = 0;
  }

  /** Runs every timer that is set, but for those that give up on a server. */
  runWaiting(isDue = (delay) => delay !== PATIENCE_MILLISECONDS): void {
    for (const [work, delay] of [...this.waiting]) if (isDue(delay) && this.waiting.delete(work)) work();
  }

  losePatience(): void {
    this.runWaiting((delay) => delay === PATIENCE_MILLISECONDS);
  }

  /** Lets the solver finish with the games that have ended. */
  runSolver(): void {
    for (let turns = 0; turns < 4; turns++) this.runWaiting((delay) => delay < 50);
  }

  /** Lets seconds pass, as the tabs' clocks see them at their next tick. */
  pass(seconds: number): void {
    this.time += seconds * 1000;
    this.runWaiting();
  }

  /** A page load. */
  open(setup: Partial<Setup> = {}, storage: StorageService | null = this.storage, hear?, link?): Tab {
    const tab = new Tab(
      { ...this, now: () => this.now(), epoch: () => this.epoch(), pageId: `page ${++World.#pagesLoaded}` },
      hear,
    );
    this.tabs.push(tab);
    tab.configure(setup, storage, link);
    tab.inView = true;
    return tab;
  }

  followLink(code: string, setup: Partial<Setup> = {}): Tab {
    return this.open(setup, this.storage, undefined, { code, wasFollowed: true });
  }

  reloadWithLink(code: string, setup: Partial<Setup> = {}): Tab {
    return this.open(setup, this.storage, undefined, { code, wasFollowed: false });
  }
}

export function deviceAt(moment: string, setup: Partial<Setup>): Tab {
  const world = new World();
  world.setClock(moment);
  return world.open(setup);
}

export function winGames(tab: Tab, count: number): Tab {
  for (let game = 0; game < count; game++) (tab.newGame(), tab.win());
  return tab;
}

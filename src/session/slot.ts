import { differences, type Rules } from '../engine/rules.js';
import { Session } from './session.js';
import { asTexts, type Store, type Stored } from './store.js';

const INDEX_KEY = 'saves';
const SLOTS_KEPT = 36;
const ASSISTED_DEALS_KEPT = 8;

const keyOf = (name: string): string => `save:${name}`;

// A slot has one explicit deal at most, and no seed is empty.
const dealNameOf = ({ game }: Session): string => game.seed ?? '';

/** What is remembered for one page's game. */
export class Slot {
  readonly #store: Store;
  readonly #name: string;
  readonly #open: (save: unknown) => Session | null;
  #stored: Stored;

  constructor(store: Store, name: string, rules: Rules, date: string | null, now: () => number) {
    this.#store = store;
    this.#name = name;
    this.#stored = store.read(keyOf(name));
    this.#open = (save): Session | null => {
      const session = Session.fromSave(save, date, now);
      return session && !differences(session.game.options, rules).length ? session : null;
    };
  }

  /** The game to come back to: one in progress, or else the day's win, or else one that was only dealt. */
  restore(): Session | null {
    const session = this.#open(this.#stored.game);
    const unfinished = session?.game.status === 'won' ? null : session;
    return unfinished?.started ? unfinished : (this.restoreDailyWin() ?? unfinished);
  }

  restoreDailyWin(): Session | null {
    return this.#open(this.#stored.dailyWin);
  }

  wasAssisted(session: Session): boolean {
    return asTexts(this.#stored.assistedDeals).includes(dealNameOf(session));
  }

  save(session: Session, assisted = session.assisted): void {
    // A visitor who has done nothing leaves no trace.
    if (!session.started && !assisted && !this.#stored.game) return;
    const game = session.toSave();
    // Another tab may have won the day's deal, or taken a hint, since this one last looked.
    const before = { ...this.#stored, ...this.#store.read(keyOf(this.#name)) };
    const assistedDeals = new Set(asTexts(before.assistedDeals));
    if (assisted) assistedDeals.add(dealNameOf(session));
    this.#stored = {
      game,
      dailyWin: session.date && session.game.status === 'won' ? game : before.dailyWin,
      assistedDeals: [...assistedDeals].slice(-ASSISTED_DEALS_KEPT),
    };
    if (this.#store.write(keyOf(this.#name), this.#stored)) this.#markLatest();
  }

  /** For a change that is no move, which must not undo the moves that another tab or element has made since. */
  saveUnlessOvertaken(session: Session, assisted?: boolean): void {
    const { game = this.#stored.game } = this.#store.read(keyOf(this.#name));
    if (JSON.stringify(game) === JSON.stringify(this.#stored.game)) this.save(session, assisted);
  }

  #markLatest(): void {
    const names = asTexts(this.#store.read(INDEX_KEY).slots);
    if (names[0] === this.#name) return;
    const slots = [...new Set([this.#name, ...names])];
    for (const name of slots.splice(SLOTS_KEPT)) this.#store.remove(keyOf(name));
    this.#store.write(INDEX_KEY, { slots });
  }
}

import type { InputError } from '../engine/errors.js';
import { lastMove, restart, rewind, type Game } from '../engine/game.js';
import { faultOf, type Move } from '../engine/moves.js';
import { PRESETS } from '../engine/rules.js';
import { freshSeed } from '../engine/shuffle.js';
import { dealAfresh, dealForPage, dealFrom, type Dealing } from './dealer.js';
import { Job } from './job.js';
import type { Platform } from './platform.js';
import { Scorekeeper } from './scorekeeper.js';
import { Session, type Source } from './session.js';
import { Settings } from './settings.js';
import { hasPageDeal, slotName, type Setup } from './setup.js';
import { Slot } from './slot.js';
import type { Best } from './statistics.js';
import { Store, type StorageService } from './store.js';

export type DealReason = 'new' | 'restart' | 'restore';

/** A change of the game on the table. */
export type Change =
  | { type: 'cleared' }
  | { type: 'deal'; reason: DealReason }
  | { type: 'move'; move: Move; before: Game; first: boolean }
  | { type: 'undo'; move: Move };

/** The one owner of the game in play. It deals, moves, saves and counts, and then reports each change. */
export class Table {
  readonly #store = new Store();
  readonly #platform: Platform;
  readonly #report: (change: Change) => void;
  readonly #dealing: Job;
  #slot: Slot | undefined;
  #date: string | null = null;
  #inView = false;

  readonly settings = new Settings(this.#store);
  readonly scorekeeper: Scorekeeper;
  setup: Setup = { rules: PRESETS.standard, storageKey: '' };
  session: Session | null = null;
  /** Why there is no game, unless a search is under way. */
  problem: InputError | 'too-rare' | undefined;
  /** The bests that the win on the table has beaten. */
  bests: Best[] = [];

  constructor(platform: Platform, report: (change: Change) => void) {
    this.#platform = platform;
    this.#report = report;
    this.#dealing = new Job(platform);
    this.scorekeeper = new Scorekeeper(this.#store, platform);
  }

  /** Whether the day has moved on from the daily deal on the table. */
  get isNewDay(): boolean {
    return !!this.#date && this.#date !== this.#platform.today();
  }

  get isAwayFromPageDeal(): boolean {
    const source = this.session?.source;
    return this.isNewDay || (hasPageDeal(this.setup) && (source === 'random' || source === 'typed'));
  }

  /** The clock runs only while the player can see the game. */
  set inView(inView: boolean) {
    const { session } = this;
    const wasRunning = session?.clock.running;
    this.#inView = inView;
    this.#setClock();
    if (wasRunning && !inView) this.#slot?.saveUnlessOvertaken(session);
    if (inView && this.isNewDay && (!session?.started || session.game.status === 'won')) this.#open();
  }

  /** Takes up what the host asks for. Nothing is dealt unless the page's game has changed. */
  configure(setup: Setup, storage: StorageService | null): void {
    const storageChanged = storage !== this.#store.service;
    const gameChanged = !this.#slot || (setup !== this.setup && slotName(setup, null) !== slotName(this.setup, null));
    this.#store.service = storage;
    if (storageChanged) this.settings.load();
    if (gameChanged) return this.#open(setup);
    this.setup = setup;
    if (storageChanged && !this.session?.started && !setup.fault) this.#restore(this.#loadSlot());
  }

  play(move: Move): boolean {
    const { session } = this;
    return !!session && !faultOf(session.game, move) && this.#advance(session, () => session.play(move));
  }

  redo(): boolean {
    const { session } = this;
    return !!session?.canRedo && this.#advance(session, () => session.redo());
  }

  /** Takes back one move, or all those after `moveCount`. */
  undo(moveCount?: number): boolean {
    const { session } = this;
    if (!session?.canUndo) return false;
    const { game } = session;
    const target = moveCount ?? game.moveCount - 1;
    const move = lastMove(rewind(game, target + 1)) as Move;
    session.game = rewind(game, target);
    session.undos++;
    session.underWay = true;
    this.#commit({ type: 'undo', move });
    return true;
  }

  restart(): void {
    const { session } = this;
    if (!session) return;
    if (session.game.status === 'won') return this.#begin(restart(session.game), session.source, 'restart');
    session.restart();
    this.#commit({ type: 'deal', reason: 'restart' });
  }

  newGame(): void {
    this.#dealAside(dealAfresh(this.setup, this.settings.chosen));
  }

  /** Deals the seed that the player typed, or else any deal, winnable or not. */
  dealUnchecked(typed?: string): void {
    this.#dealAside(dealFrom(typed ? 'typed' : 'random', this.setup.rules, typed ?? freshSeed(), {}));
  }

  returnToPageDeal(): void {
    if (this.isNewDay) return this.#open();
    const win = this.#slot?.restoreDailyWin();
    if (!win) return this.#deal(dealForPage(this.setup, this.#date, this.settings.chosen));
    this.#leave();
    this.#slot?.save(win);
    this.#seat(win, 'restore');
  }

  /** Marks the game and its deal as assisted, for good. A win that came before the help stands as it was. */
  assist(): void {
    const { session } = this;
    if (!session) return;
    session.assisted ||= session.game.status !== 'won';
    this.#slot?.saveUnlessOvertaken(session, true);
  }

  /** Stops all work, for when the element or its page goes away. */
  suspend(): void {
    this.inView = false;
    this.#dealing.pause();
    this.scorekeeper.flush();
  }

  resume(): void {
    this.#dealing.resume();
  }

  #loadSlot(): Slot {
    this.#date = this.setup.daily ? this.#platform.today() : null;
    const name = slotName(this.setup, this.#date);
    return (this.#slot = new Slot(this.#store, name, this.setup.rules, this.#date, this.#platform.now));
  }

  #open(setup = this.setup): void {
    this.#leave();
    this.setup = setup;
    this.scorekeeper.keepFor(setup);
    const slot = this.#loadSlot();
    if (setup.fault) this.#clear(setup.fault);
    else if (!this.#restore(slot)) this.#deal(dealForPage(setup, this.#date, this.settings.chosen));
  }

  #restore(slot: Slot): boolean {
    const session = slot.restore();
    // Nothing is saved here: merely opening a page is no move.
    if (session) this.#seat(session, 'restore');
    return !!session;
  }

  #leave(): void {
    this.#dealing.stop();
    if (this.session) this.scorekeeper.left(this.session);
    this.session = null;
  }

  /** Deals a game other than the page's, into the slot that a reload would open. */
  #dealAside(dealing: Dealing): void {
    if (this.isNewDay) this.#loadSlot();
    this.#deal(dealing);
  }

  #deal(dealing: Dealing): void {
    this.#leave();
    this.#dealing.start(dealing, ({ game, source }) =>
      game ? this.#begin(game, source, 'new') : this.#clear('too-rare'),
    );
    if (!this.session && this.#dealing.busy) this.#clear();
  }

  #clear(problem?: Table['problem']): void {
    this.problem = problem;
    this.#report({ type: 'cleared' });
  }

  #begin(game: Game, source: Source, reason: DealReason): void {
    const session = new Session(game, source, source === 'daily' ? this.#date : null, this.#platform.now);
    session.assisted = !!this.#slot?.wasAssisted(session);
    this.#slot?.save(session);
    this.#seat(session, reason);
  }

  #seat(session: Session, reason: DealReason): void {
    this.#dealing.stop();
    this.session = session;
    this.problem = undefined;
    this.bests = [];
    this.#report({ type: 'deal', reason });
  }

  #advance(session: Session, makeMove: () => void): true {
    const before = session.game;
    const first = !session.started;
    makeMove();
    session.started = session.underWay = true;
    this.#setClock();
    if (first) this.scorekeeper.started(session);
    if (session.game.status === 'won') this.bests = this.scorekeeper.won(session);
    this.#commit({ type: 'move', move: lastMove(session.game) as Move, before, first });
    return true;
  }

  #commit(change: Change): void {
    this.#setClock();
    if (this.session) this.#slot?.save(this.session);
    this.#report(change);
  }

  #setClock(): void {
    const { session } = this;
    if (session) session.clock.running = this.#inView && session.underWay && session.game.status === 'playing';
  }
}

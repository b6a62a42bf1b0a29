import { todayOf } from '../app/daily/series.js';
import { statisticsOf, type PlayerStatistics } from '../app/detail.js';
import type { ProgressSync } from '../app/effects/exchange.js';
import { NO_PLAYER } from '../app/effects/sync.js';
import type { SharedLink } from '../app/links/shared-link.js';
import type { Request } from '../app/messages.js';
import { momentOn } from '../app/platform.js';
import { makeExport } from '../app/progress/export.js';
import { NO_PROGRESS, type Progress } from '../app/progress/progress.js';
import { pageName, type Setup } from '../app/setup.js';
import { rulesOf } from '../app/state.js';
import type { SaveOutcome, StorageService } from '../app/storage.js';
import type { Move } from '../engine/moves.js';
import type { Store } from './store.js';

/** What a page does to its game, as messages to the store. It uses no DOM. */
export class HostApi {
  readonly #store: Store;
  readonly #waitingForHint: ((move: Move | null) => void)[] = [];

  constructor(store: Store) {
    this.#store = store;
    store.handle('changed', () => {
      const { isWanted, advice } = store.state.analysis.hint;
      if (isWanted && !store.state.isRemoved) return;
      for (const resolve of this.#waitingForHint.splice(0)) resolve(advice?.move ?? null);
    });
  }

  get today(): string {
    return todayOf(momentOn(this.#store.platform), this.#store.state.setup);
  }

  get statistics(): PlayerStatistics {
    const { state } = this.#store;
    return statisticsOf({ ...state, today: this.today }, rulesOf(state));
  }

  /** Takes up what the host asks for. */
  configure(setup: Setup, service: StorageService | null, link?: SharedLink): void {
    const store = this.#store;
    const { storage, sync } = store;
    if (setup === store.state.setup && service === storage.service && link === store.state.link) return;
    store.catchUp();
    const { player, progress, settings, takenUp } = store.state;
    const known = { player, progress, settings };
    const moment = momentOn(store.platform);
    const page = { setup, today: todayOf(moment, setup), now: moment.epoch };
    const isSame = takenUp.day && service === storage.service && pageName(setup) === pageName(store.state.setup);
    const opened = isSame ? { kept: known } : storage.open(known, service, page, sync.player);
    if (opened.storage) sync.restart();
    store.dispatch({ message: { type: 'configure', setup, link, ...opened } });
  }

  /** A method sends what the button does. Says whether it made or took back a move. */
  command(request: Request): boolean {
    const asksHint = request.type === 'hint';
    if (asksHint || !this.#store.model.ui.engaged) this.#store.send({ type: 'host-acted', asksHint });
    return this.#store.request(request);
  }

  hint(): Promise<Move | null> {
    this.command({ type: 'hint' });
    const { isWanted, advice } = this.#store.state.analysis.hint;
    return new Promise((resolve) => (isWanted ? this.#waitingForHint.push(resolve) : resolve(advice?.move ?? null)));
  }

  setVisible(isVisible: boolean): void {
    const store = this.#store;
    if (isVisible || store.state.isVisible) store.request({ type: 'visible', isVisible });
    if (isVisible) store.sync.now();
    else store.sync.flush();
  }

  /** Call when something else has written to storage. */
  storageChanged(): void {
    this.#store.catchUp(this.#store.state.isVisible);
  }

  /** Stops all work when the element leaves its page, and starts it again when it is back. */
  setRemoved(isRemoved: boolean): void {
    const store = this.#store;
    if (isRemoved) this.setVisible(false);
    if (isRemoved) store.sync.isRunning = false;
    if (isRemoved !== !!store.state.isRemoved) store.dispatch({ message: { type: 'removed', isRemoved } });
  }

  /** Makes the player that it names the device's current one. */
  useSync(remote: ProgressSync | null): void {
    const store = this.#store;
    store.catchUp(store.state.isVisible);
    store.sync.use(remote);
    const { player, progress, settings } = store.state;
    if (!store.sync.player || store.sync.player === player) return;
    const kept = store.storage.signIn({ player, progress, settings }, store.sync.player);
    store.dispatch({ message: { type: 'loaded', kept, follows: true } });
  }

  /** All that changes here has changed before this first waits. */
  async signOut(): Promise<void> {
    const store = this.#store;
    const { storage, sync } = store;
    if (sync.remote && !sync.player) throw new Error(NO_PLAYER);
    store.mergeIn(NO_PROGRESS);
    const left = store.state;
    const unsent = left.player ? sync.unsentIn(left.progress) : undefined;
    const removeUnsent = storage.removerFor(left);
    // The whole of it, in case the server has lost what it was sent.
    const lastTry = sync.stop(unsent && left.progress);
    const isGone = storage.signOut(left, unsent);
    store.dispatch({ message: { type: 'loaded', kept: storage.read(), follows: true, isCleared: true } });
    if (await lastTry) removeUnsent();
    if (!isGone) throw new Error('Storage refused to remove the progress.');
  }

  exportProgress(): string {
    return makeExport({ progress: this.#store.mergeIn(NO_PROGRESS), player: this.#store.state.player });
  }

  importProgress(progress: Progress): SaveOutcome {
    this.#store.request({ type: 'import', progress });
    return this.#store.storage.outcome;
  }
}

import type { Platform } from '../platform.js';
import { hasExportChanged } from '../progress/export.js';
import { addedSince, merge, NO_PROGRESS, type Progress } from '../progress/progress.js';
import { Exchange, nameOfPlayer, type ProgressSync } from './exchange.js';

export type SyncStatus = 'off' | 'saving' | 'saved' | 'failed';

export const NO_PLAYER = 'sync.player is missing. Give it any text that names the account, such as its id.';

/** How long each kind of change waits. Another tab's waits longest, so that that tab saves it first. */
const WAITS = { win: 0, own: 2000, outside: 4000 };
/** Steady play has no pause, and a page that is closing has no time to load and then save. */
const LONGEST_UNSENT_MILLISECONDS = 10_000;
const FIRST_RETRY_MILLISECONDS = 2000;
const LAST_RETRY_MILLISECONDS = 300_000;

/** Decides when to exchange with a host's server, and is the one writer of the status. */
export class SyncRunner {
  #remote: ProgressSync | null = null;
  #player = '';
  #status: SyncStatus = 'off';
  #error: string | null = null;
  #isRunning = false;
  #exchange: Exchange | undefined;
  /** Whether another exchange must follow the one under way. */
  #isDue = false;
  /** When the first change was made that no exchange has taken. */
  #unsentSince: number | undefined;
  /** What the host is known to have, and its text. If it still has just that, it need not be merged again. */
  #sent = NO_PROGRESS;
  #sentText: string | undefined;
  #retryWait = FIRST_RETRY_MILLISECONDS;
  #cancelWait: (() => void) | undefined;

  /** `mergeIn` merges progress into the game's, and gives the whole. */
  constructor(
    private readonly platform: Platform,
    private readonly mergeIn: (theirs: Progress) => Progress,
    private readonly statusChanged: (status: SyncStatus, error: string | null) => void,
  ) {}

  get status(): SyncStatus {
    return this.#status;
  }

  get remote(): ProgressSync | null {
    return this.#remote;
  }

  /** Whom `remote` names, from `nameOfPlayer`. */
  get player(): string {
    return this.#remote ? this.#player : '';
  }

  /** Nothing starts unless the game is in a page, where alone it has its storage. */
  set isRunning(isRunning: boolean) {
    if (isRunning === this.#isRunning) return;
    if (!isRunning) this.flush();
    this.#isRunning = isRunning;
    this.#cancelWait?.();
    if (isRunning) this.now();
  }

  use(remote: ProgressSync | null): void {
    const player = nameOfPlayer(remote?.player);
    if (remote === this.#remote && player === this.player) return;
    // A framework may make a new object for the same player at every render.
    const isSamePlayer = !!player && player === this.player;
    [this.#remote, this.#player] = [remote, player];
    if (isSamePlayer) this.now();
    else this.restart();
  }

  /** For another player or storage, which nothing that is under way may reach. */
  restart(): void {
    this.#exchange?.stop();
    this.#exchange = this.#sentText = this.#unsentSince = undefined;
    this.#sent = NO_PROGRESS;
    this.#retryWait = FIRST_RETRY_MILLISECONDS;
    this.#cancelWait?.();
    if (this.#remote && !this.#player) this.#setStatus('failed', NO_PLAYER);
    else this.#setStatus(this.#remote ? 'saving' : 'off');
    this.now();
  }

  /** Call when the export has changed. A change from outside may have taken something away, as clearing does. */
  changed(kind: keyof typeof WAITS): void {
    if (!this.player) return;
    const now = this.platform.now();
    this.#unsentSince ??= now;
    if (kind === 'outside') this.#sentText = undefined;
    if (this.#status !== 'failed') this.#setStatus('saving');
    const wait = Math.min(WAITS[kind], this.#unsentSince + LONGEST_UNSENT_MILLISECONDS - now);
    if (kind === 'win') this.now();
    else if (this.#status !== 'failed') this.#after(Math.max(0, wait));
  }

  /** Sends what has yet to be sent, for when there may be no later chance. */
  flush(): void {
    if (this.#status !== 'saved') this.now();
  }

  now(): void {
    if (!this.#remote || !this.#player || !this.#isRunning) return;
    this.#isDue = true;
    this.#cancelWait?.();
    if (!this.#exchange) void this.#run(new Exchange(this.platform, this.#remote, this.#player));
  }

  /** The part of the progress that the host is not known to have. */
  unsentIn(progress: Progress): Progress | undefined {
    return hasExportChanged(this.#sent, progress) ? addedSince(this.#sent, progress) : undefined;
  }

  /** Stops syncing, after one last try with what is unsent, which the next player's `sync` cuts short. Says whether it was sent. */
  async stop(unsent: Progress | undefined): Promise<boolean> {
    const exchange = unsent && this.#remote && new Exchange(this.platform, this.#remote, this.#player);
    this.use(null);
    if (!exchange) return false;
    this.#exchange = exchange;
    const [{ status }] = await Promise.allSettled([exchange.run((theirs) => merge(theirs, unsent))]);
    return status === 'fulfilled';
  }

  async #run(exchange: Exchange): Promise<void> {
    [this.#exchange, this.#isDue] = [exchange, false];
    let sending = NO_PROGRESS;
    let sentText: string;
    try {
      sentText = await exchange.run((theirs) => {
        sending = this.mergeIn(theirs);
        // Even a listener for a game that has just arrived may have signed the player out.
        if (!exchange.isStopped) this.#unsentSince = undefined;
        return sending;
      }, this.#sentText);
    } catch (error) {
      if (exchange.isStopped) return;
      this.#exchange = undefined;
      this.#setStatus('failed', (error as Error | undefined)?.message ?? String(error));
      this.#after(this.#retryWait);
      this.#retryWait = Math.min(2 * this.#retryWait, LAST_RETRY_MILLISECONDS);
      return;
    }
    if (exchange.isStopped) return;
    const isSent = this.#unsentSince === undefined;
    this.#exchange = undefined;
    [this.#sent, this.#sentText] = [sending, isSent ? sentText : undefined];
    this.#retryWait = FIRST_RETRY_MILLISECONDS;
    this.#setStatus(isSent ? 'saved' : 'saving');
    this.#cancelWait?.();
    if (this.#isDue) this.now();
    else if (!isSent) this.#after(WAITS.own);
  }

  #after(milliseconds: number): void {
    this.#cancelWait?.();
    if (this.#isRunning) this.#cancelWait = this.platform.later(() => this.now(), milliseconds);
  }

  #setStatus(status: SyncStatus, error: string | null = null): void {
    if (status === this.#status && (status !== 'failed' || error === this.#error)) return;
    [this.#status, this.#error] = [status, error];
    this.statusChanged(status, error);
  }
}

// One load and save with a host's server, in which nothing that the host does is taken on trust.

import { hash } from '../json.js';
import type { Platform } from '../platform.js';
import { contentOf, makeExport, parseExport } from '../progress/export.js';
import { NO_PROGRESS, type Progress } from '../progress/progress.js';

/** A host's own place for a player's progress, such as their account on a server. */
export interface ProgressSync {
  /** Any text that names the account, such as its id. */
  readonly player: string | number;
  /** Gives the text that was last saved, or `null` if there is none. */
  load(options: { signal: AbortSignal }): Promise<string | null>;
  save(text: string, options: { signal: AbortSignal }): Promise<unknown>;
}

export const PATIENCE_MILLISECONDS = 30_000;

/** Neither storage nor an export holds the account's own name, which may be an email address. It is empty for none. */
export const nameOfPlayer = (player: unknown): string =>
  (typeof player === 'string' && player.trim()) || Number.isFinite(player) ? hash(String(player)) : '';

export class Exchange {
  readonly #stopping = new AbortController();

  constructor(
    private readonly platform: Platform,
    private readonly remote: ProgressSync,
    private readonly player: string,
  ) {}

  get isStopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  stop(): void {
    this.#stopping.abort();
  }

  /**
   * Loads, has `mergeWith` merge that in, and saves what it gives. So every save holds all that the host had. `known` is
   * a text that need not be merged again. This resolves to the text that the host then has.
   */
  async run(mergeWith: (theirs: Progress) => Progress, known?: string): Promise<string> {
    const { remote, player } = this;
    const theirs = await this.#call((signal) => remote.load({ signal }));
    this.#stopping.signal.throwIfAborted();
    const progress = mergeWith(theirs === null || (known && theirs === known) ? NO_PROGRESS : this.#read(theirs));
    const ours = makeExport({ progress, player });
    const isNeedless = theirs === null ? contentOf(progress) === contentOf(NO_PROGRESS) : ours === theirs;
    if (!isNeedless) await this.#call((signal) => remote.save(ours, { signal }));
    return ours;
  }

  #read(text: unknown): Progress {
    if (typeof text !== 'string' || !text.trim())
      throw new Error('sync.load() gave no text. It must give null where nothing is stored.');
    const { progress, player } = parseExport(text);
    if (player && player !== this.player) throw new Error('sync.load() gave another player’s progress.');
    return progress;
  }

  /** It stops waiting in time, whether or not the host heeds the signal. */
  async #call<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    // The host's code must not run in the middle of a step.
    await Promise.resolve();
    const [stopping, call] = [this.#stopping.signal, new AbortController()];
    stopping.throwIfAborted();
    let cancelWait: (() => void) | undefined;
    try {
      return await new Promise<Value>((resolve, reject) => {
        const giveUp = (why: string): void => (reject(new Error(why)), call.abort());
        stopping.onabort = () => giveUp('The player has changed.');
        cancelWait = this.platform.later(() => giveUp('No answer came in 30 seconds.'), PATIENCE_MILLISECONDS);
        Promise.resolve(work(call.signal)).then(resolve, reject);
      });
    } finally {
      cancelWait?.();
      stopping.onabort = null;
    }
  }
}

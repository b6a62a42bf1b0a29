import { JobRunner } from '../app/effects/jobs.js';
import { StorageRunner } from '../app/effects/storage.js';
import { SyncRunner } from '../app/effects/sync.js';
import { jobsOf } from '../app/jobs.js';
import type { HostEvent, Message } from '../app/messages.js';
import { momentOn, type Platform } from '../app/platform.js';
import { hasExportChanged } from '../app/progress/export.js';
import type { Progress } from '../app/progress/progress.js';
import { firstState, type State } from '../app/state.js';
import type { Send } from '../view/actions.js';
import type { BrowserEffect } from '../view/effects.js';
import { NO_SURROUNDINGS, type Model } from '../view/model.js';
import { FIRST_UI } from '../view/state.js';
import { modelOf, step, type Input, type Output, type ViewState } from '../view/step.js';
import { isAction } from '../view/update.js';

/** What the page around the store is to do. `changed` says that there is a new state to show. */
export type PageEffect = BrowserEffect | HostEvent | { type: 'changed'; input: Input };

type Handler<Type> = (effect: Extract<PageEffect, { type: Type }>) => void;

let storesMade = 0;

const isEvent = (outputs: readonly Output[], ...names: string[]): boolean =>
  outputs.some((output) => output.type === 'event' && names.includes(output.name));

/**
 * Holds the one state. Each input goes through `step`, in a queue that is never re-entered. The page's effects, which
 * may run a host's listeners, wait until the queue is empty. It uses no DOM.
 */
export class Store {
  readonly storage: StorageRunner;
  readonly sync: SyncRunner;
  readonly #jobs: JobRunner;
  readonly #handlers = new Map<PageEffect['type'], ((effect: never) => void)[]>();
  readonly #queue: Input[] = [];
  readonly #pageEffects: PageEffect[] = [];
  #state: ViewState;
  #isStepping = false;
  #isHandling = false;
  #playerIsActing = false;

  constructor(readonly platform: Platform) {
    this.#state = {
      app: firstState(momentOn(platform), platform.pageId, storesMade++),
      ui: FIRST_UI,
      surroundings: NO_SURROUNDINGS,
    };
    this.storage = new StorageRunner(platform);
    this.#jobs = new JobRunner(platform, (claim) => {
      this.catchUp();
      const message = claim();
      if (message) this.dispatch({ message });
    });
    this.sync = new SyncRunner(
      platform,
      (progress) => this.mergeIn(progress),
      (status, error) => this.#later({ type: 'event', name: 'syncchange', detail: { status, error } }),
    );
  }

  get state(): State {
    return this.#state.app;
  }

  get model(): Model {
    return modelOf(this.#state);
  }

  /** Whether what is happening now follows from something that the player did. */
  get playerIsActing(): boolean {
    return this.#playerIsActing;
  }

  handle<Type extends PageEffect['type']>(type: Type, handler: Handler<Type>): void {
    this.#handlers.set(type, [...(this.#handlers.get(type) ?? []), handler]);
  }

  /** For the interface. */
  readonly send: Send = (event) => {
    if (!isAction(event)) return void this.dispatch({ event });
    // If another tab has changed the cards, the action was meant for cards that are gone.
    if (this.catchUp()) return;
    this.#playerIsActing = true;
    try {
      this.dispatch({ event });
    } finally {
      this.#playerIsActing = false;
    }
  };

  /** For the host and the browser. Says whether the message made or took back a move. */
  request(message: Message): boolean {
    this.catchUp();
    return isEvent(this.dispatch({ message }), 'move', 'undo');
  }

  /** Takes up what other tabs and elements have stored, and says whether the cards changed. */
  catchUp(follows = true): boolean {
    const { state } = this;
    const kept = this.storage.read(state);
    if (kept === state && !(follows && state.unfollowed)) return false;
    const { game } = this.model;
    const { player, progress, settings } = kept;
    this.dispatch({ message: { type: 'loaded', kept: { player, progress, settings }, follows } });
    return game !== this.model.game;
  }

  /** Merges progress in, and gives the whole, with the clock as it stands. */
  mergeIn(progress: Progress): Progress {
    const { player } = this.state;
    this.catchUp(this.state.isVisible);
    // Another tab may have changed the player just now.
    if (player === this.state.player) this.dispatch({ message: { type: 'import', progress } });
    return this.state.progress;
  }

  /** Gives what the input itself called for. */
  dispatch(input: Input): readonly Output[] {
    this.#queue.push(input);
    if (this.#isStepping) return [];
    const outputs: (readonly Output[])[] = [];
    this.#isStepping = true;
    try {
      for (let next; (next = this.#queue.shift() ?? this.#nextAnswer());) outputs.push(this.#step(next));
    } finally {
      this.#isStepping = false;
    }
    for (const handler of this.#handlers.get('changed') ?? []) handler({ type: 'changed', input } as never);
    this.#handlePageEffects();
    return outputs[0];
  }

  #nextAnswer(): Input | undefined {
    const message = this.#jobs.update(jobsOf(this.state));
    return message && { message };
  }

  #step(input: Input): readonly Output[] {
    const before = this.state;
    const [state, outputs] = step(this.#state, input, momentOn(this.platform));
    this.#state = state;
    for (const output of outputs) this.#run(output);
    if (this.storage.hasJustFilled()) this.#queue.push({ event: { type: 'storage-full' } });
    this.#followProgress(before, input, outputs);
    return outputs;
  }

  #run(output: Output): void {
    switch (output.type) {
      case 'save':
      case 'save-all':
      case 'save-settings':
      case 'compact': {
        const message = this.storage.run(output, this.state.progress);
        return void (message && this.#queue.push({ message }));
      }
      default:
        this.#pageEffects.push(output);
    }
  }

  #followProgress(before: State, input: Input, outputs: readonly Output[]): void {
    const { player, progress } = this.state;
    if (this.sync.player && this.sync.player !== player) this.sync.use(null);
    // What a page finds in storage as it opens is no change, and nor is forgetting what no export holds.
    const isQuiet = !before.takenUp.day || ('message' in input && input.message.type === 'compacted');
    if (isQuiet || progress === before.progress || !hasExportChanged(before.progress, progress)) return;
    const isOwn = outputs.some(({ type }) => type === 'save');
    this.sync.changed(isEvent(outputs, 'win') ? 'win' : isOwn ? 'own' : 'outside');
    this.#pageEffects.push({ type: 'event', name: 'progresschange', detail: {} });
  }

  #later(effect: PageEffect): void {
    this.#pageEffects.push(effect);
    if (!this.#isStepping) this.#handlePageEffects();
  }

  /** In order, even where a handler makes more happen. */
  #handlePageEffects(): void {
    if (this.#isHandling) return;
    this.#isHandling = true;
    try {
      for (let effect; (effect = this.#pageEffects.shift());)
        for (const handler of this.#handlers.get(effect.type) ?? []) handler(effect as never);
    } finally {
      this.#isHandling = false;
    }
  }
}

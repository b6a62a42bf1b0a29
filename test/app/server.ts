import { contentOf, parseExport } from '../../src/app/progress/export.js';

/** Lets every promise that can settle do so. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 24; turn++) await null;
}

interface Call {
  type: 'load' | 'save';
  signal: AbortSignal;
  /** The server does what was asked. */
  arrive(): void;
  answer(): void;
  fail(): void;
  /** As a proxy may: with success, and no text. */
  answerNothing(): void;
}

/** A host's server that keeps one player's text, and takes and answers each call only when the test says so. */
export class Server {
  text: string | null = null;
  readonly calls: Call[] = [];

  constructor(readonly player = 'ada') {}

  /** A page's `sync`. Its save fails if another has come since its load, and it heeds no signal. */
  connect() {
    let loaded;
    const save = (text, expected) => {
      if (expected !== this.text) throw new Error('Another browser saved first.');
      this.text = text;
    };
    return {
      player: this.player,
      load: async ({ signal }) => {
        const text = await this.#call('load', signal, () => this.text);
        return signal.aborted ? text : (loaded = text);
      },
      save: (text, { signal }) => this.#call('save', signal, save.bind(null, text, loaded)),
    };
  }

  get waiting(): string[] {
    return this.calls.map(({ type }) => type);
  }

  /** Answers in turn until nobody asks any more. */
  async answerAll(): Promise<void> {
    for (await settle(); this.calls.length; await settle()) this.calls[0].answer();
  }

  #call(type, signal, work) {
    return new Promise((resolve, reject) => {
      let result;
      const arrive = () => void (result ??= (async () => work())()).catch(() => {});
      const end = () => this.calls.splice(this.calls.indexOf(call), 1);
      const call: Call = {
        type,
        signal,
        arrive,
        answer: () => (arrive(), end(), resolve(result)),
        answerNothing: () => (type === 'load' ? (end(), resolve('')) : call.answer()),
        fail: () => (end(), reject(new Error('The server is down.'))),
      };
      this.calls.push(call);
    });
  }
}

/** What an export holds. A game's clock runs on after a save, and is no reason for another. */
export const withoutClocks = (text) =>
  JSON.parse(contentOf(parseExport(text).progress), (key, value) =>
    ['milliseconds', 'savedAt'].includes(key) ? undefined : value,
  );

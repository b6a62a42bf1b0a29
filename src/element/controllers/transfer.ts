import type { LitElement } from 'lit';
import { MAX_PROGRESS_LENGTH, parseExport } from '../../app/progress/export.js';
import { planImport, type ImportChoice } from '../../app/progress/importing.js';
import type { Progress } from '../../app/progress/progress.js';
import type { SaveOutcome } from '../../app/storage.js';
import { InputError } from '../../engine/errors.js';
import type { Transfer, TransferOutcome } from '../../view/state.js';
import type { HostApi } from '../host-api.js';
import type { Store } from '../store.js';
import { Controller } from './controller.js';

/** A character takes at most this many bytes of UTF-8. */
const BYTES_PER_CHARACTER = 3;

const LOADED: Record<SaveOutcome, TransferOutcome> = {
  saved: 'progressLoaded',
  full: 'progressNoRoom',
  unavailable: 'progressNotKept',
};

/** Gives a player their progress as a file or as text, and takes either in. */
export class TransferController extends Controller {
  #fileAddress = '';

  constructor(
    host: LitElement,
    store: Store,
    private readonly api: HostApi,
  ) {
    super(host, store);
    const tell = (transfer: Transfer): void => store.send({ type: 'transferred', transfer });
    store.handle('save-file', () => tell(this.#save()));
    store.handle('copy-progress', () => void this.#copy().then(tell));
    store.handle('choose-file', () => this.find('[type=file]')?.click());
    store.handle('load-progress', ({ from }) => void this.#load(from).then(tell));
    store.handle('add-progress', ({ progress, choice }) => tell(this.#add(progress, choice)));
  }

  #save(): Transfer {
    // A browser may still be asking where to save it, so an address lasts until the next is made.
    URL.revokeObjectURL(this.#fileAddress);
    const href = (this.#fileAddress = URL.createObjectURL(
      new Blob([this.api.exportProgress()], { type: 'application/json' }),
    ));
    const download = `pyramid-solitaire-${this.api.today}.json`;
    Object.assign(this.window.document.createElement('a'), { href, download }).click();
    // No browser says whether it saved the file.
    return { outcome: 'fileOffered' };
  }

  async #copy(): Promise<Transfer> {
    const text = this.api.exportProgress();
    try {
      await this.window.navigator.clipboard.writeText(text);
      return { outcome: 'progressCopied' };
    } catch {
      return { toCopy: text };
    }
  }

  #add(theirs: Progress, choice?: ImportChoice): Transfer {
    this.store.catchUp();
    const { change, added, question } = planImport(this.store.state.progress, theirs, choice);
    if (!change || !added) return { question };
    const outcome = this.api.importProgress(change);
    return {
      outcome: added.played + added.won + added.count ? LOADED[outcome] : 'progressNothingNew',
      added,
      question,
    };
  }

  async #load(from: Blob | string): Promise<Transfer> {
    const isPasting = typeof from === 'string';
    if (!isPasting && from.size > BYTES_PER_CHARACTER * MAX_PROGRESS_LENGTH) return { outcome: 'progressTooLong' };
    try {
      const text = await (isPasting ? from : from.text());
      return this.#add(parseExport(text).progress);
    } catch (error) {
      const code = error instanceof InputError && error.code;
      if (code === 'newer') return { isPasting, outcome: 'progressNewer' };
      return { isPasting, outcome: isPasting ? 'pastedBad' : code === 'too-long' ? 'progressTooLong' : 'progressBad' };
    }
  }
}

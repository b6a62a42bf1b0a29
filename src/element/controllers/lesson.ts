import { Controller } from './controller.js';

/** Firefox tells of two live regions that change together in either order. */
const DELAY_MILLISECONDS = 200;

/** Has a screen reader say each new lesson, after the move that it follows from. */
export class LessonController extends Controller {
  #words: string | undefined;
  #cancel: (() => void) | undefined;

  protected override connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#cancel?.());
  }

  hostUpdated(): void {
    const words = this.find('[data-lesson]')?.dataset.lesson;
    if (words === this.#words) return;
    this.#words = words;
    this.#cancel?.();
    if (!this.store.model.ui.engaged) return;
    this.#cancel = this.store.platform.later(
      () => this.find('#lesson')?.replaceChildren(words ?? ''),
      DELAY_MILLISECONDS,
    );
  }
}

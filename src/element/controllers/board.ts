import { animate } from '../../view/motion.js';
import { Controller } from './controller.js';

/** For a board that has never been on show. */
const HIDDEN_SIZE = 320;

/** Fits the cards to the board's box, and then sets them moving. */
export class BoardController extends Controller {
  #observer: ResizeObserver | undefined;

  protected override connect(signal: AbortSignal): void {
    const observer = (this.#observer = new ResizeObserver(() => this.#measure()));
    signal.addEventListener('abort', () => observer.disconnect());
  }

  hostUpdated(): void {
    const { view } = this;
    const board = this.find('.board');
    if (!board) return;
    this.#observer?.observe(board);
    // A new size means another render, still before the paint. The cue waits for that.
    if (this.#measure() || !view.cue) return;
    if (board.clientWidth) animate(view, board, view.cue);
    view.cue = undefined;
  }

  /** Whether the size has changed. A hidden board keeps the size that it had. */
  #measure(): boolean {
    const { clientWidth, clientHeight } = this.find('.board') as HTMLElement;
    const { boardSize } = this.view;
    const width = clientWidth || boardSize.width || HIDDEN_SIZE;
    const height = clientHeight || boardSize.height || HIDDEN_SIZE;
    if (width === boardSize.width && height === boardSize.height) return false;
    this.view.boardSize = { width, height };
    this.view.refresh();
    return true;
  }
}

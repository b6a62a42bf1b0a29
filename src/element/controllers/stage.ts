import type { LitElement } from 'lit';
import { animate } from '../../view/board/motion.js';
import type { Cue } from '../../view/effects.js';
import { screenOf } from '../../view/model.js';
import type { Loop } from '../loop.js';
import { Controller } from './controller.js';

/** For a board that has never been on show. */
const HIDDEN_SIZE = 320;

/** Fits the cards to the board's box, in the page or on the full screen, and then sets them moving. */
export class StageController extends Controller {
  #observer: ResizeObserver | undefined;
  /** Waits for the render that shows its outcome. */
  #cue: Cue | undefined;
  /** The screen on which the board was last measured after a render. */
  #screen: string | undefined;
  #isShown = false;

  constructor(host: LitElement, loop: Loop) {
    super(host, loop);
    loop.handle('motion', ({ cue }) => (this.#cue = cue));
    loop.handle('toggle-full-screen', () => this.#toggleFullScreen());
  }

  protected override connect(signal: AbortSignal): void {
    const observer = (this.#observer = new this.window.ResizeObserver(() => this.#measure()));
    this.#screen = undefined;
    signal.addEventListener('abort', () => observer.disconnect());
  }

  hostUpdated(): void {
    const board = this.find('.board');
    if (!board) return;
    const { model } = this.loop;
    // Measuring forces a layout. Within one screen, the observer is soon enough.
    if (this.#screen !== screenOf(model)) {
      this.#screen = screenOf(model);
      this.#observer?.observe(board);
      // A new size means another render, still before the paint. The cue waits for that.
      if (this.#measure()) return;
    }
    if (!this.#cue) return;
    const prefersStill = this.window.matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.#isShown && !prefersStill && !model.isPaused) animate(model, board, this.#cue);
    this.#cue = undefined;
  }

  #toggleFullScreen(): void {
    const { host } = this;
    (host.matches(':fullscreen') ? host.ownerDocument.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  }

  /** Whether the size has changed. A hidden board keeps the size that it had. */
  #measure(): boolean {
    const { clientWidth, clientHeight } = this.find('.board') as HTMLElement;
    const { boardSize } = this.loop.model.ui;
    this.#isShown = clientWidth > 0;
    const width = clientWidth || boardSize.width || HIDDEN_SIZE;
    const height = clientHeight || boardSize.height || HIDDEN_SIZE;
    if (width === boardSize.width && height === boardSize.height) return false;
    this.loop.send({ type: 'measured', size: { width, height } });
    return true;
  }
}

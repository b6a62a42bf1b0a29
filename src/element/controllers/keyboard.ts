import { COMMANDS, keyedCommands, runCommand } from '../../view/commands.js';
import { moveCursor, nextPlayable, type Direction, type Stop } from '../../view/cursor.js';
import type { Presenter } from '../../view/presenter.js';
import type { RenderingElement } from '../rendering-element.js';
import { Controller } from './controller.js';
import type { FocusController } from './focus.js';

/** The letter on the key, as AZERTY needs. Where that is not Latin, as in Russian or Greek, its letter on QWERTY. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^[\p{L}\p{M}]/u.test(key) && !/^\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

const isModified = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.altKey || event.metaKey || event.isComposing;

/** The game's keys. It listens inside the shadow root, so it hears nothing typed elsewhere on the page. */
export class KeyboardController extends Controller {
  readonly #focus: FocusController;
  #spaceTaken = false;

  constructor(host: RenderingElement, view: Presenter, focus: FocusController) {
    super(host, view);
    this.#focus = focus;
  }

  protected override connect(signal: AbortSignal): void {
    const root = this.host.renderRoot as Node as HTMLElement;
    const keyDown = (event: KeyboardEvent): void => {
      const taken = !isModified(event) && this.#take(event);
      if (event.key === ' ') this.#spaceTaken = taken;
      if (taken) event.preventDefault();
    };
    // Browsers click the focused button on these later events, whatever became of the key going down.
    const stopClick = (event: KeyboardEvent): void => {
      const onCard = !!(event.target as Element).closest('.board');
      if (event.key === ' ' ? this.#spaceTaken || onCard : event.key === 'Enter' && onCard && isModified(event))
        event.preventDefault();
    };
    root.addEventListener('keydown', keyDown, { signal });
    root.addEventListener('keypress', stopClick, { signal });
    root.addEventListener('keyup', stopClick, { signal });
  }

  /** Whether the key is the game's. */
  #take(event: KeyboardEvent): boolean {
    const { view } = this;
    const { key = '', repeat, shiftKey } = event;
    if (key === 'Escape') return view.perform(() => view.dismiss());
    if (key === ' ') return this.#takeSpace(event.target as Element);
    if (view.panel) return false;

    const letter = letterOf(event);
    const game = this.find('.board[inert]') ? undefined : view.game;
    if (game && key.startsWith('Arrow')) {
      return this.#goTo(moveCursor(game, view.cursor, key.slice(5) as Direction, view.layout));
    }
    if (game && letter === 'p') return this.#goTo(nextPlayable(game, view.cursor, shiftKey ? -1 : 1, view.layout));
    const name = keyedCommands(view).find((command) => COMMANDS[command].key === letter);
    if (name && (!repeat || name === 'undo' || name === 'redo')) runCommand(view, name);
    return !!name;
  }

  #takeSpace(target: Element): boolean {
    const { view } = this;
    const isControl = target.matches('button, input, select, textarea') && !target.closest('.board');
    if ((isControl && target !== this.#focus.clicked) || (view.panel && view.panel.name !== 'menu')) return false;
    view.panel = undefined;
    view.refresh();
    runCommand(view, view.playback ? 'pause' : 'draw');
    return true;
  }

  #goTo(stop: Stop): true {
    this.#focus.enterBoard();
    this.view.cursor = stop;
    return true;
  }
}

import type { Place } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import type { Stop } from '../../view/board/cursor.js';
import { dropOf, sitesOf } from '../../view/board/drop.js';
import type { Site } from '../../view/board/layout.js';
import { listen } from '../listen.js';
import { Controller } from './controller.js';
import { SAME_SPOT_PIXELS } from './guard.js';

/** The card stays put for a shorter movement than this. */
const LIFT_PIXELS = 8;
/** A card that never went further than this was tapped with an unsteady hand. */
const TAP_PIXELS = 16;

function siteOf(game: Game, element: Element | null): Site | undefined {
  const { site, place } = element?.closest<HTMLElement>('.spot')?.dataset ?? {};
  return sitesOf(game).find((each) => `${each}` === (site ?? place));
}

/** Drags a playable card onto its partner, or the stock's onto the waste. A swipe from anywhere else scrolls. */
export class DragController extends Controller {
  #endDrag: (() => void) | undefined;
  /** The pointer that has lifted a card, until it is let go. */
  #carrier: number | undefined;
  #justDragged = false;

  protected override connect(signal: AbortSignal): void {
    const press = (event: PointerEvent): void => {
      const card = (event.target as Element).closest<HTMLElement>('[data-movable]');
      this.#justDragged = false;
      if (card && event.isPrimary && !event.button) this.#follow(card, event);
    };
    const release = ({ pointerId }: PointerEvent): void => {
      this.#justDragged = pointerId === this.#carrier;
      if (this.#justDragged) this.#carrier = undefined;
    };
    const dropClick = (event: MouseEvent): void => {
      if (this.#justDragged && event.detail) event.stopPropagation();
      this.#justDragged = false;
    };
    listen(this.root, 'pointerdown', press, { signal });
    listen(this.root, 'pointerup', release, { signal, capture: true });
    // On the host, so that the guard does not take the click for a second press.
    listen(this.host, 'click', dropClick, { signal, capture: true });
    signal.addEventListener('abort', () => this.#endDrag?.());
  }

  #follow(card: HTMLElement, down: PointerEvent): void {
    const { window, store } = this;
    const { game } = store.model;
    const face = card.querySelector<HTMLElement>('.face');
    if (!game || !face) return;
    const start = card.getBoundingClientRect();
    // An ancestor may be scaled or zoomed.
    const scale = start.width / card.offsetWidth;
    const listening = new AbortController();
    let pointer = down;
    let shift = { x: 0, y: 0 };
    let farthest = 0;
    let frame = 0;

    this.#endDrag?.();
    this.#carrier = undefined;
    const end = (this.#endDrag = (): void => {
      listening.abort();
      window.cancelAnimationFrame(frame);
      card.removeAttribute('data-dragged');
      face.style.translate = '';
    });
    const carry = (): void => {
      if (store.model.game !== game) return end();
      // The page may have scrolled under a pointer that has not moved, so this runs in every frame.
      const { left, top } = card.getBoundingClientRect();
      shift = {
        x: (pointer.clientX - down.clientX - (left - start.left)) / scale,
        y: (pointer.clientY - down.clientY - (top - start.top)) / scale,
      };
      farthest = Math.max(farthest, Math.hypot(shift.x, shift.y));
      window.cancelAnimationFrame(frame);
      frame = window.requestAnimationFrame(carry);
      if (farthest <= LIFT_PIXELS) return;
      this.#carrier = down.pointerId;
      // So that the page hears nothing of it, even where the card is carried out of the game.
      card.setPointerCapture(down.pointerId);
      card.setAttribute('data-dragged', '');
      face.style.translate = `${shift.x}px ${shift.y}px`;
    };
    const move = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      pointer = event;
      if (event.buttons) carry();
      else end();
    };
    const drop = (up: PointerEvent): void => {
      if (up.pointerId !== down.pointerId) return;
      end();
      if (farthest <= LIFT_PIXELS || up.defaultPrevented || store.model.game !== game) return;
      const from = siteOf(game, card) as Stop;
      if (farthest <= TAP_PIXELS) return this.#tap(from);
      const under = this.root.elementFromPoint(up.clientX, up.clientY);
      if (!this.root.contains(under)) this.#dropClickOnPage();
      const on = siteOf(game, under);
      const release = { from, shift, underPointer: on };
      const dropped = this.find('.board')?.contains(under) && dropOf(game, store.model.layout, release);
      const wasPutBack = farthest - Math.hypot(shift.x, shift.y) > SAME_SPOT_PIXELS;
      const isOnAnotherCard = under?.closest('.card') && on !== from;
      if (dropped) store.send({ type: 'drop', ...dropped });
      else if (on === from && !wasPutBack) this.#tap(from);
      else if (isOnAnotherCard && from !== 'draw') store.send({ type: 'misdrop', from, on: on as Place });
    };
    const cancel = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || farthest <= LIFT_PIXELS) return;
      event.preventDefault();
      event.stopPropagation();
      end();
    };
    const options = { signal: listening.signal, capture: true };
    listen(window, 'pointermove', move, options);
    // After the guard, which may cancel it. A lifted card has captured its pointer, so this is heard anywhere.
    listen(this.root, 'pointerup', drop, options);
    listen(window, 'pointercancel', end, options);
    listen(window, 'keydown', cancel, options);
  }

  /** WebKit ends a drag that has left the game with a click on the page around it. */
  #dropClickOnPage(): void {
    const options = { capture: true, once: true, signal: AbortSignal.timeout(0) };
    listen(this.window, 'click', (event) => event.stopPropagation(), options);
  }

  #tap(stop: Stop): void {
    this.store.send(stop === 'draw' ? { type: 'command', name: 'draw' } : { type: 'tap', place: stop });
  }
}

import { KEY_PREFIX } from '../../session/store.js';
import { Controller } from './controller.js';

/** Knows whether anyone can see the game, and runs the clock's tick and the end-of-game review only while they can. */
export class PresenceController extends Controller {
  #inView = false;
  #tick: ReturnType<typeof setTimeout> | undefined;

  protected override connect(signal: AbortSignal): void {
    const { view } = this;
    const { table } = view;
    let onScreen = false;
    const update = (): void => view.setInView((this.#inView = onScreen && !document.hidden));
    const observer = new IntersectionObserver((entries) => {
      onScreen = !!entries.at(-1)?.isIntersecting;
      update();
    });
    const mend = ({ key }: StorageEvent): void => {
      if (key?.startsWith(`${KEY_PREFIX}statistics`)) table.scorekeeper.mend();
    };
    observer.observe(this.host);
    document.addEventListener('visibilitychange', update, { signal });
    window.addEventListener('pagehide', () => table.suspend(), { signal });
    window.addEventListener('pageshow', () => [table.resume(), update()], { signal });
    window.addEventListener('storage', mend, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      onScreen = false;
      update();
      clearTimeout(this.#tick);
      view.coach.stop();
      table.suspend();
    });
    table.resume();
  }

  hostUpdated(): void {
    const { table, coach, choices, refresh } = this.view;
    const { session } = table;
    clearTimeout(this.#tick);
    if (!session || !this.#inView) return;
    if (session.game.status !== 'playing') {
      // After the paint, so that the last move is never slow to show.
      if (!coach.par || !(coach.advice || session.game.status === 'won'))
        this.#tick = setTimeout(() => coach.review(session.game), 30);
    } else if (session.clock.running && !choices.hideScore) {
      this.#tick = setTimeout(refresh, 1000 - (session.clock.milliseconds % 1000));
    }
  }
}

import { restart } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { PRESETS } from '../engine/rules.js';
import type { Loss } from '../solver/questions.js';
import { MINUTE_MILLISECONDS } from './calendar.js';
import type { Change } from './changes.js';
import { Coach, rewindPoint, type Advice, type Finding } from './coach.js';
import { Lookout, type Sighting } from './lookout.js';
import type { Platform } from './platform.js';
import { Playback } from './playback.js';
import type { Request } from './requests.js';
import { Table } from './table.js';
import { shuffledTicket } from './ticket.js';

/** What the room tells the interface. `refresh` is for a figure that has changed by itself, such as the time. */
export type Report = Change | Finding | Sighting | { type: 'went-back'; loss: Loss } | { type: 'new-day' | 'refresh' };

/** After the paint, so that a game's last move is never slow to show. */
const REVIEW_DELAY = 30;
/** How long each kind of move waits while a game finishes itself. */
const FINISH_DELAYS = { draw: 70, redeal: 70, king: 280, pair: 280 };
const SECOND = 1000;

/** The table, coach, lookout and playback, kept in step. Nothing runs while nobody can see it, except a hint. */
export class Room {
  readonly table: Table;
  readonly coach: Coach;
  readonly lookout: Lookout;
  readonly #platform: Platform;
  readonly #report: (report: Report) => void;
  #playback: Playback | undefined;
  #inView = false;
  #covered = false;
  #offeredDay = '';
  #cancelWait: (() => void) | undefined;

  /** `tellHost` hears only of the player's own game. */
  constructor(platform: Platform, report: (report: Report) => void, tellHost: (change: Change) => void) {
    this.#platform = platform;
    this.#report = (news): void => {
      report(news);
      this.#planWakeUp();
    };
    this.coach = new Coach(platform, (finding) => {
      const { session, scorekeeper } = this.table;
      if (finding.type === 'par') scorekeeper.rate(finding.par);
      // The page may have closed before the day's win had its stars.
      if (finding.type === 'par' && session) scorekeeper.rateDay(session, finding.par);
      this.#report(finding);
    });
    this.lookout = new Lookout(platform, (sighting) => {
      if (sighting.type === 'warning') this.table.assist();
      this.#report(sighting);
    });
    this.table = new Table(platform, (change) => {
      const { session, scorekeeper } = this.table;
      this.#stopWatching();
      this.coach.follow(change);
      this.lookout.follow(change, session?.game);
      if (change.type !== 'move') scorekeeper.rate();
      // A deal that is played again has its par already.
      else if (this.coach.par) scorekeeper.rate(this.coach.par);
      this.#report(change);
      tellHost(change);
    });
  }

  get playback(): Playback | undefined {
    return this.#playback;
  }

  /** What the coach was asked, or else what the lookout has warned of. */
  get advice(): Advice | undefined {
    return this.coach.advice ?? this.lookout.warning;
  }

  set inView(inView: boolean) {
    this.#inView = inView;
    this.table.isWatched = inView && !this.#covered;
    if (inView) {
      this.catchUp();
      this.#offeredDay = '';
      this.#turnDay(true);
      this.lookout.resume();
    } else {
      this.lookout.pause();
      this.#pause();
      if (!this.coach.isThinking) this.coach.stop();
    }
    this.#report({ type: 'refresh' });
  }

  /** Whether a panel lies over the cards, or the game is paused. */
  set covered(covered: boolean) {
    if (covered === this.#covered) return;
    this.#covered = covered;
    this.table.isWatched = this.#inView && !covered;
    if (covered) this.#pause();
    this.#planWakeUp();
  }

  /** Takes up what other tabs and elements have stored, and says whether the cards changed. */
  catchUp(): boolean {
    this.table.settings.load();
    return this.table.catchUp();
  }

  /** Call when something else has written to storage. A game out of view catches up when it comes back. */
  storageChanged(): void {
    this.table.scorekeeper.mend();
    if (this.#inView) this.catchUp();
    else this.table.settings.load();
    this.#report({ type: 'refresh' });
  }

  hint(): Promise<Move | null> {
    const { table, coach } = this;
    table.catchUp();
    const game = table.session?.game;
    if (game?.status !== 'playing') return Promise.resolve(null);
    table.assist(coach.isThinking || coach.advice ? 0 : 1);
    return coach.hint(game);
  }

  carryOut(request: Request): void {
    this.#carryOut(request);
    this.#planWakeUp();
  }

  #carryOut(request: Request): unknown {
    const { table, coach, lookout, playback } = this;
    table.catchUp();
    const { session, rules } = table;
    switch (request.type) {
      case 'play':
        return table.play(request.move);
      case 'undo':
        return session?.wasJustRestarted ? table.undoRestart() : table.undo();
      case 'redo':
        return session?.wasJustRestarted ? table.undoRestart(true) : table.redo();
      case 'restart':
        return table.restart();
      case 'undo-restart':
        return table.undoRestart();
      case 'open':
        return table.open(request.ticket);
      case 'accept':
        return table.accept();
      case 'choose-game':
        return table.turnToGame(PRESETS[request.preset]);
      case 'new-game':
        return this.#newGame(request.seed);
      case 'ordinary-deal':
        return table.open(table.lobby.waiting.at(0) ?? shuffledTicket(rules, {}, {}));
      case 'hint':
        return this.hint();
      case 'dismiss-advice':
        return [coach.dismiss(), lookout.dismiss()];
      case 'finish':
        return lookout.finish();
      case 'rewind':
        return this.#rewind();
      case 'watch':
        return this.#watch(coach.par?.moves, 'solution');
      case 'watch-friend':
        return this.#watch(session?.challenge?.game.moves, 'friend');
      case 'stop-watching':
        return this.#stopWatching();
      case 'step-forward':
        return playback?.forward();
      case 'step-back':
        return playback?.back();
      case 'set-playing':
        return playback && (playback.playing = request.playing);
      case 'choose':
        return table.settings.choose(request.choice);
      case 'reset-statistics':
        return table.scorekeeper.reset(rules);
    }
  }

  #newGame(seed: string | undefined): void {
    const { session, rules } = this.table;
    // The stuck sheet and a hint have told the truth about the deal already.
    const isUntold = session?.isUnfinished && session.game.status === 'playing' && !this.advice;
    this.table.newGame(seed ? { rules, source: 'typed', seed } : undefined);
    if (isUntold && !this.lookout.isDue) this.lookout.judge(session.game);
  }

  #rewind(): void {
    const loss = this.advice as Loss;
    const point = rewindPoint(this.advice);
    if (point === undefined) return;
    this.table.assist();
    const wentBack = this.table.undo(point);
    // A listener for the undo may have moved again.
    if (wentBack && this.table.session?.game.moveCount === point) this.#report({ type: 'went-back', loss });
  }

  #watch(moves: readonly Move[] | undefined, of: Playback['of']): void {
    const { table } = this;
    table.assist();
    if (!table.session || !moves) return;
    this.#playback = new Playback(restart(table.session.game), moves, of, this.#platform, this.#report);
    this.#playback.playing = true;
    this.#report({ type: 'deal', reason: 'restart' });
  }

  #pause(): void {
    if (this.#playback) this.#playback.playing = false;
  }

  #stopWatching(): void {
    this.#pause();
    this.#playback = undefined;
  }

  #turnDay(isReturning: boolean): void {
    this.table.turnDay(isReturning);
    const today = this.table.today;
    if (!this.table.isNewDay || today === this.#offeredDay) return;
    this.#offeredDay = today;
    this.#report({ type: 'new-day' });
  }

  /** One timer serves the coach's review, the lookout, the clock's next second, and midnight. */
  #planWakeUp(): void {
    this.#cancelWait?.();
    if (!this.#inView) return;
    const { session, setup, settings } = this.table;
    const { isDue, nextMove } = this.lookout;
    const wait = Math.min(
      session && (this.coach.reviewDue(session.game) || isDue) ? REVIEW_DELAY : Infinity,
      nextMove && !this.#covered ? FINISH_DELAYS[nextMove.type] : Infinity,
      session?.clock.running && !settings.chosen.hideScore ? SECOND - (session.clock.milliseconds % SECOND) : Infinity,
      // Each minute, since one long timer would stand still while the device sleeps.
      setup.daily ? MINUTE_MILLISECONDS - (this.#platform.epoch() % MINUTE_MILLISECONDS) : Infinity,
    );
    if (wait < Infinity) this.#cancelWait = this.#platform.later(() => this.#wakeUp(), wait);
  }

  #wakeUp(): void {
    this.#turnDay(false);
    const { table, coach, lookout } = this;
    if (lookout.nextMove && !this.#covered && !table.catchUp()) table.play(lookout.nextMove);
    else if (table.session && lookout.isDue) lookout.look(table.session.game);
    else if (table.session) coach.review(table.session.game);
    this.#report({ type: 'refresh' });
  }
}

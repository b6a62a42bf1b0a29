import { isSameRules, type Rules } from '../engine/rules.js';
import type { Invitation } from './invitation.js';
import type { Platform } from './platform.js';
import { todayOf } from './series.js';
import type { Session, SessionView } from './session.js';
import { allows, type Setup } from './setup.js';
import { readBookmark, writeBookmark, type Bookmark } from './storage/bookmark.js';
import type { Saves } from './storage/saves.js';
import type { Slots } from './storage/slots.js';
import { keepsItsWin, todaysTicket, type Ticket } from './ticket.js';

/** After this long away from yesterday's game, a player expects today's deal. */
const AWAY_MILLISECONDS = 2 * 3_600_000;
/** Under each set of rules. */
const MOST_WAITING = 3;

/** A player's place on one page: which game it opens with, which others wait, and whether the day has turned. */
export class Page {
  /** The link in the page's address, if it was let in. */
  invitation: Invitation | undefined;
  #setup: Setup;
  readonly #platform: Platform;
  readonly #slots: Slots;
  readonly #saves: Saves;
  /** The date on which the game on the table was taken up. */
  #day: string;
  #seenBookmark = '';
  #openedLink: string | undefined;

  constructor(setup: Setup, platform: Platform, slots: Slots, saves: Saves) {
    this.#setup = setup;
    this.#platform = platform;
    this.#slots = slots;
    this.#saves = saves;
    this.#day = this.today;
  }

  /** For a change that leaves it the same page, such as of its time zone. */
  set setup(setup: Setup) {
    this.#setup = setup;
  }

  get today(): string {
    return todayOf(this.#platform, this.#setup);
  }

  /** The deal that the host names today. */
  get ownTicket(): Ticket | undefined {
    return todaysTicket(this.#setup, this.today);
  }

  /** Whether a new daily deal has come out since the game on the table was taken up. */
  get isNewDay(): boolean {
    return this.#hasTurnedSince(this.#day);
  }

  /** Whether anything has been stored for this page. A visitor who has done nothing leaves no trace. */
  get wasPlayed(): boolean {
    const own = this.ownTicket;
    return this.#bookmark.recent.length > 0 || (!!own && this.#saves.has(own));
  }

  /** What the player last played here, of the games that the page now allows. */
  get lastTicket(): Ticket | undefined {
    return this.#bookmark.recent.find(({ rules }) => allows(this.#setup, rules));
  }

  get #bookmark(): Bookmark {
    return readBookmark(this.#slots, this.#setup);
  }

  hasRules(rules: Rules): boolean {
    return isSameRules(rules, this.#setup.rules);
  }

  /** The saved game for a ticket, unless the ticket should deal anew. */
  savedFor(ticket: Ticket): Session | undefined {
    const session = this.#saves.read(ticket);
    return session?.isWon && !keepsItsWin(ticket) ? undefined : session;
  }

  /** The saved game that a visit to the page comes back to, if any. */
  resume(): Session | undefined {
    const bookmark = this.#bookmark;
    const ticket = this.lastTicket;
    const own = this.ownTicket;
    const [last, todays] = [ticket, own].map((each) => each && this.savedFor(each));
    this.#seenBookmark = JSON.stringify(bookmark);
    // A shuffle that was only dealt gives way to the day's win.
    const isIdle = !last?.started && ticket?.source === 'random' && todays?.isWon;
    // A friend's challenge that has been met is for its own link to show.
    const isDone = last?.isWon && ticket?.source === 'link' && !this.invitation;
    if (last && !isIdle && !isDone && !this.givesWay(last, true, bookmark.day)) {
      this.#day = bookmark.day;
      return last;
    }
    if (todays) this.takeUp();
    return todays;
  }

  /** Whether today's deal should take a game's place unasked. One that is being played or looked at keeps it. */
  givesWay({ ticket, started, playedAt }: SessionView, isReturning: boolean, day = this.#day): boolean {
    const wasAway = isReturning && Math.abs(this.#platform.epoch() - playedAt) > AWAY_MILLISECONDS;
    return this.#hasTurnedSince(day) && (wasAway || (ticket.source === 'daily' && !started));
  }

  /** The invitation, unless it has been taken up before: a reload goes back to whatever was played last. */
  takeInvitation(): Invitation | undefined {
    const { invitation } = this;
    if (!invitation || [this.#openedLink, this.#bookmark.link].includes(invitation.mark)) return undefined;
    this.#openedLink = invitation.mark;
    return invitation;
  }

  /** Call when a game is chosen. */
  takeUp(): void {
    this.#day = this.today;
  }

  /** Whether another tab has gone on to another game since this was last asked. Games on one page keep their own. */
  hasMovedOn(): boolean {
    const bookmark = this.#bookmark;
    const seen = this.#seenBookmark;
    this.#seenBookmark = JSON.stringify(bookmark);
    return this.#seenBookmark !== seen && bookmark.by !== this.#platform.pageId && bookmark.recent.length > 0;
  }

  /** The unfinished games under these rules that only this list leads back to. */
  waiting(rules: Rules, current: Ticket | undefined): Ticket[] {
    const own = this.ownTicket;
    const others = this.#bookmark.recent.filter(
      (ticket) => ![current, own].some((shown) => shown && this.#saves.isSame(ticket, shown)),
    );
    return this.#worthKeeping(rules, others);
  }

  /** The game under these rules that the player left to play another. */
  unfinishedUnder(rules: Rules): Ticket | undefined {
    const tickets = [...this.#bookmark.recent, this.ownTicket ?? []].flat();
    return this.#worthKeeping(rules, tickets, Infinity).find((ticket) => !this.#saves.peek(ticket).givenUp);
  }

  /** Makes this the game that a reload opens. */
  remember(ticket: Ticket): void {
    const { recent, day, link } = this.#bookmark;
    const isKnown = recent.length
      ? this.#saves.isSame(recent[0], ticket) && (day === this.#day || !this.#setup.daily)
      : ticket.source === 'seed' || ticket.source === 'deal';
    if (isKnown && link === (this.#openedLink ?? link)) return;
    const others = recent.filter((other) => !this.#saves.isSame(other, ticket));
    for (const other of others) {
      if (other.source === 'random' && !this.#saves.peek(other).started) this.#saves.remove(other);
    }
    this.#writeBookmark(ticket, others);
  }

  /** Has games from another device wait here, behind the one on the table if that is to stay. */
  adopt(tickets: readonly Ticket[], current: Ticket | undefined): void {
    const all = [current ?? [], tickets, this.#bookmark.recent].flat();
    const [first, ...others] = all.filter((one, at) => all.findIndex((other) => this.#saves.isSame(one, other)) === at);
    this.#writeBookmark(first, others);
  }

  #writeBookmark(first: Ticket, others: readonly Ticket[]): void {
    // Under other rules, the game that was being played waits too.
    const isKept = (ticket: Ticket): boolean => {
      const most = MOST_WAITING + (isSameRules(ticket.rules, first.rules) ? 0 : 1);
      return this.#worthKeeping(ticket.rules, others, most).includes(ticket);
    };
    const recent = [first, ...others.filter(isKept)];
    const link = this.#openedLink ?? this.#bookmark.link;
    writeBookmark(this.#slots, this.#setup, { recent, day: this.#day, by: this.#platform.pageId, link });
  }

  #hasTurnedSince(day: string): boolean {
    return !!this.#setup.daily && !this.#setup.date && day !== this.today;
  }

  /** Of the shuffles that were given up, only the latest: that one may have been a slip. */
  #worthKeeping(rules: Rules, tickets: readonly Ticket[], most = MOST_WAITING): Ticket[] {
    return tickets
      .filter((ticket) => isSameRules(ticket.rules, rules))
      .map((ticket) => [ticket, this.#saves.peek(ticket)] as const)
      .filter(([, { started, won }]) => started && !won)
      .filter(([{ date }, { givenUp }], index) => !index || date || !givenUp)
      .slice(0, most)
      .map(([ticket]) => ticket);
  }
}

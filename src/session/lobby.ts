import type { Rules } from '../engine/rules.js';
import type { Invitation } from './invitation.js';
import type { Locker } from './locker.js';
import type { Ticket } from './ticket.js';

/** The games that the player could turn to from the one on the table. It only reads. */
export class Lobby {
  readonly #locker: Locker;
  readonly #rules: Rules;
  readonly #current: Ticket | undefined;

  constructor(locker: Locker, rules: Rules, current: Ticket | undefined) {
    this.#locker = locker;
    this.#rules = rules;
    this.#current = current;
  }

  /** The link in the page's address, where another game is on the table. */
  get invitation(): Invitation | undefined {
    const { invitation } = this.#locker.page;
    return this.#isAnother(invitation?.ticket) ? invitation : undefined;
  }

  /** The page's deal, where another game is on the table. */
  get wayBack(): Ticket | undefined {
    const { ownTicket } = this.#locker.page;
    return this.#isAnother(ownTicket) ? ownTicket : undefined;
  }

  get waiting(): Ticket[] {
    return this.#locker.page.waiting(this.#rules, this.#current);
  }

  isBegun(ticket: Ticket): boolean {
    return !!this.#locker.saves.peek(ticket).started;
  }

  hasUnfinishedUnder(rules: Rules): boolean {
    return !!this.#locker.page.unfinishedUnder(rules);
  }

  #isAnother(ticket: Ticket | undefined): boolean {
    return !!ticket && !!this.#current && !this.#locker.saves.isSame(ticket, this.#current);
  }
}

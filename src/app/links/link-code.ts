// A link's code is a record, a full stop, any date, `a` for an assisted game, and a check: `1.cpns17ku.s42.3.20310131x7k2q`.
// The sender's mark may follow, after a `y`. Both have a set length, so that whatever a chat app adds or takes off is
// known for what it is.

import { parseDate } from '../../engine/dates.js';
import type { Game } from '../../engine/game.js';
import { createRandom } from '../../engine/random.js';
import { MAX_STRANGERS_MOVES, openRecord, toRecord } from '../../engine/record.js';
import { shortSeed } from '../../engine/shuffle.js';

/** A game that someone has shared. */
export interface Link {
  /** As far as they got. */
  readonly game: Game;
  /** For a daily deal. */
  readonly date?: string;
  /** Their word for it, which nothing can prove. */
  readonly assisted: boolean;
  /** From `senderOf`. It tells an answer from the link that it answers, even with the same moves. */
  readonly sender?: string;
}

export const MAX_LINK_LENGTH = 2000;

const CODE = /^(([\w-]+(?:\.[\w-]*){3})\.(\d{8})?(a?))x(\w{4})(?:y(\w{4}))?/;

const checkOf = (body: string): string => shortSeed(createRandom(body)).slice(0, 4);

export const senderOf = (gameId: string): string => checkOf(gameId);

export function makeLinkCode({ game, date = '', assisted, sender }: Link): string {
  const body = `${toRecord(game)}.${date.replaceAll('-', '')}${assisted ? 'a' : ''}`;
  return `${body}x${checkOf(body)}${sender ? `y${sender}` : ''}`;
}

/** Tells one link from any other, in a few characters. */
export const markOf = (link: Link): string => makeLinkCode(link).slice(link.sender ? -9 : -4);

/** The link that a stranger's text begins with, replayed through the rules, unless it is damaged. */
export function parseLinkCode(text: string): Link | undefined {
  const [, body, record, date, assisted, check, sender] = CODE.exec(text.slice(0, MAX_LINK_LENGTH)) ?? [];
  if (!body || check !== checkOf(body)) return undefined;
  try {
    const game = openRecord(record, MAX_STRANGERS_MOVES).finish();
    return { game, date: date && parseDate(date), assisted: !!assisted, sender };
  } catch {
    return undefined;
  }
}

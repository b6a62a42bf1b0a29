import { makePack, SUITS, type Card, type Pack } from './cards.js';
import { InputError } from './errors.js';
import { readOption } from './input.js';

const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';
const SEPARATORS = /[\s,;、|/"'“”„‘’[\]\p{Cf}\p{Variation_Selector}]+/gu;
const CARD_OR_JUNK = /(10|[a2-9tjqk]) ?([cdhs♣♦♥♠♧♢♡♤])|\S{1,12}/gu;

function readCards(text: string): Card[] {
  const spaced = text.normalize('NFKC').replace(SEPARATORS, ' ');
  return [...spaced.matchAll(CARD_OR_JUNK)].map(([token, rank, suit], index) => {
    if (!rank) {
      throw new InputError('unreadable', token, `Card ${index + 1} of the deal, "${token}", cannot be read.`);
    }
    return (rank === '10' ? 'T' : rank.toUpperCase()) + (SUITS[SUIT_SYMBOLS.indexOf(suit) % 4] ?? suit);
  });
}

/** Throws unless the cards are exactly the pack. */
export function checkDeal(cards: readonly Card[], pack: Pack): void {
  const unseen = makePack(pack);
  const extra: Card[] = [];
  for (const card of cards) {
    const index = unseen.indexOf(card);
    if (index < 0) extra.push(card);
    else unseen.splice(index, 1);
  }
  const list = (faulty: Card[]): string => faulty.slice(0, 8).join(' ') + (faulty.length > 8 ? ' …' : '');
  const lacks = unseen.length ? ` It lacks ${list(unseen)}.` : '';
  if (extra.length) {
    throw new InputError('doubled', list(extra), `The deal has more of ${list(extra)} than the pack does.${lacks}`);
  }
  if (lacks) throw new InputError('missing', list(unseen), `The deal is missing ${list(unseen)}.`);
}

/** Reads a deal as people type it. Gives `undefined` where none was given. */
export function parseDeal(input: unknown, pack: Pack): Card[] | undefined {
  const cards = readOption('deal', input, { accepts: 'cards', read: (text) => (text ? readCards(text) : undefined) });
  if (cards) checkDeal(cards, pack);
  return cards;
}

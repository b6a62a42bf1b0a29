import type { Rules } from '../src/engine/rules.js';

function passes(redeals: Rules['redeals']): string {
  if (redeals === 'unlimited') return 'as often as you like';
  return ['once', 'twice'][redeals] ?? `${redeals + 1} times`;
}

const WAYS = {
  closed: '',
  open: ', with the next one face up',
  threes: ', three at a time',
  piles: ', onto three piles',
};

/** The rules in force, whichever preset they started from. */
export const rulesInWords = (rules: Rules): string =>
  [
    rules.stock === 'columns'
      ? 'The spare cards lie face up in eight columns.'
      : `Go through the spare cards ${passes(rules.redeals)}${WAYS[rules.stock]}.`,
    rules.goal === 'all' && 'Every card must go.',
    rules.overlap && 'A card may pair with the one that covers it.',
    rules.rows !== 7 && `The pyramid has ${rules.rows} rows.`,
    rules.decks === 2 && 'Two decks.',
    rules.deckSize === 48 && 'No Kings.',
    rules.scoring === 'rows' && 'Each emptied row scores a bonus.',
    rules.scoring === 'none' && 'No score.',
  ]
    .filter(Boolean)
    .join(' ');

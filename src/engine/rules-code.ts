import { resolveRules, type Rules } from './rules.js';

/** The letter for each value, in the order written. Records and storage keys hold these, so none may change. */
const LETTERS = {
  stock: { closed: 'c', open: 'o', threes: 't', piles: 'w', columns: 'g' },
  goal: { pyramid: 'p', all: 'a' },
  overlap: { true: 'v', false: 'n' },
  scoring: { standard: 's', rows: 'r', none: 'n' },
  decks: { 1: '1', 2: '2' },
  rows: { 3: '3', 4: '4', 5: '5', 6: '6', 7: '7', 8: '8', 9: '9' },
  deckSize: { 52: 'k', 48: 'q' },
} satisfies { [Name in keyof Rules]?: Partial<Record<`${Rules[Name]}`, string>> };

const FIELDS = Object.entries(LETTERS) as [keyof Rules, Record<string, string>][];

/** The redeals come last, as the only field of more than one character. */
const UNLIMITED = 'u';

/** The rules in a few characters, such as `cpns17ku`. */
export const makeRulesCode = (rules: Rules): string =>
  FIELDS.map(([name, letters]) => letters[`${rules[name]}`]).join('') +
  (rules.redeals === 'unlimited' ? UNLIMITED : rules.redeals);

export function parseRulesCode(code: string): Rules | undefined {
  const options: Record<string, string | undefined> = {};
  FIELDS.forEach(([name, letters], index) => {
    options[name] = Object.keys(letters).find((value) => letters[value] === code[index]);
  });
  const redeals = code.slice(FIELDS.length);
  options.redeals = redeals === UNLIMITED ? 'unlimited' : /^\d\d?$/.exec(redeals)?.[0];
  try {
    return Object.values(options).every(Boolean) ? resolveRules(options) : undefined;
  } catch {
    return undefined;
  }
}

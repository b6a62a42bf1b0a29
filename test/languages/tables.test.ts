import { expect } from '@open-wc/testing';
import { english } from '../../src/view/text/english.js';
import type { Message, Messages } from '../../src/view/text/messages.js';
import { openPage } from '../support/page.js';
import { CODES, scriptOf, scriptTags } from './speaking.js';

/** Arabic says "no", "one" and "two" in the noun itself, and several languages have a word for "once". */
const MAY_SPELL_COUNT = ['zero', 'one', 'two'];

const formsOf = (message: Message) => Object.entries(typeof message === 'string' ? { other: message } : message);

const placeholdersIn = (text: string): string[] => [...(text.match(/\{\w*\}?/g) ?? [])].sort();

/** The categories that a game can reach. French, for one, has another for millions. */
function categoriesOf(code: string): string[] {
  const rules = new Intl.PluralRules(code);
  return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))];
}

for (const code of CODES) {
  describe(`the script for "${code}"`, () => {
    let table: Messages;

    before(async () => {
      const page = await openPage({ script: scriptTags(scriptOf(code)) });
      table = page.window[Symbol.for('pyramid-solitaire/languages')].get(code);
    });

    it('has every message, and no other', () => {
      expect(Object.keys(table)).to.have.members(Object.keys(english));
    });

    it('has the placeholders that English has', () => {
      for (const [key, message] of Object.entries(english)) {
        const expected = placeholdersIn(typeof message === 'string' ? message : message.other);
        for (const [category, text] of formsOf(table[key])) {
          const spelt = MAY_SPELL_COUNT.includes(category) && !text.includes('{count}') ? '{count}' : '';
          expect(text, key).not.to.equal('');
          expect(placeholdersIn(text + spelt), `${key}, ${category}`).to.eql(expected);
        }
      }
    });

    it('has each plural form that the language needs', () => {
      const plurals = Object.keys(table).filter((key) => typeof table[key] === 'object');
      for (const key of new Set(['shareWon', 'shareStuck', 'helpRedeals', ...plurals])) {
        expect(Object.keys(Object.fromEntries(formsOf(table[key]))), key).to.have.members(categoriesOf(code));
      }
    });

    it('names the letter keys as they are on the keyboard', () => {
      expect((table.instructions as string).match(/\b[PLS]\b/g)).to.eql(['P', 'L', 'S']);
    });

    it('carries neither Lit nor English, and reads the same in any encoding', async () => {
      const source = await (await fetch(scriptOf(code))).text();
      expect(source).not.to.include('$lit$').and.not.to.include(english.helpPairs);
      expect(source).to.match(/^[\n -~]+$/);
    });
  });
}

import { longText, offer, range, select, text, toggle } from './fields.js';
import { config } from './wordpress.js';

const AS_THE_RULES = ['', 'As the rules say'];

const asChoices = (labels) => Object.entries(labels);
const numbers = (...values) => values.map((value) => [String(value), String(value)]);
const inOwnLanguage = (code) => [code, new Intl.DisplayNames(code, { type: 'language' }).of(code)];

const THEMES = {
  '': 'Light or dark, as the visitor prefers',
  light: 'Light',
  dark: 'Dark',
  felt: 'Green felt',
  desert: 'Desert',
  'high-contrast': 'High contrast',
};

const RULES = {
  '': 'Standard: redeal without limit',
  classic: 'Classic: one pass',
  'three-pass': 'Three passes',
  strict: 'Strict: every card must go',
};

const DIFFICULTIES = { '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' };

const LANGUAGES = [['', 'Same as the site'], ...['en', ...Object.keys(config.languageUrls)].map(inOwnLanguage)];

export const PANELS = [
  {
    title: 'Game',
    isOpen: true,
    fields: [
      toggle('daily', 'Daily deal', 'A new deal each day, the same for everyone.'),
      text('seed', 'Seed', 'Type any word to give everyone the same deal. Leave it empty to shuffle.'),
      toggle('winnable', 'Only deals that can be won'),
      select('difficulty', 'Difficulty', asChoices(DIFFICULTIES), 'Easy, medium and hard deals can all be won.'),
      select('rules', 'Rules', asChoices(RULES)),
    ],
  },
  {
    title: 'Look',
    isOpen: true,
    fields: [
      select('theme', 'Theme', asChoices(THEMES)),
      select('lang', 'Language', LANGUAGES),
      range('height', 'Height in pixels', { min: 300, max: 1200 }, 'Leave it empty to fit the screen.'),
    ],
  },
  {
    title: 'Buttons, sound and saving',
    fields: [
      offer('new-game', 'New game'),
      offer('hint', 'Hint'),
      offer('undo', 'Undo'),
      offer('solution', 'Show the solution'),
      offer('share', 'Share'),
      toggle('muted', 'Start without sound'),
      toggle('storage', 'Save nothing', 'Otherwise progress stays in the visitor’s own browser.', 'none'),
      text('storage-key', 'Name for saves', 'Keeps this game’s statistics apart from others on the site.'),
    ],
  },
  {
    title: 'House rules',
    fields: [
      select('redeals', 'Redeals', [AS_THE_RULES, ['unlimited', 'Unlimited'], ...numbers(0, 1, 2, 3, 4, 5)]),
      select('stock', 'Next stock card', [AS_THE_RULES, ...asChoices({ closed: 'Face down', open: 'Face up' })]),
      select('goal', 'Cards to clear', [AS_THE_RULES, ...asChoices({ pyramid: 'The pyramid', all: 'All of them' })]),
      select('scoring', 'Score', [AS_THE_RULES, ...asChoices({ standard: 'Shown', none: 'None' })]),
      select('rows', 'Rows', [AS_THE_RULES, ...numbers(3, 4, 5, 6, 7, 8, 9)]),
      toggle('overlap', 'A card may pair with the one that covers it'),
      toggle('decks', 'Two decks', undefined, '2'),
      toggle('deck-size', 'No Kings', undefined, '48'),
      longText('deal', 'Your own deal', 'Every card, from the top of the pyramid to the end of the stock: As 10h Kd…'),
    ],
  },
];

export const COLORS = {
  table: 'Table',
  'table-edge': 'Edge of the table',
  text: 'Text on the table',
  accent: 'Buttons',
  'accent-text': 'Text on buttons',
  back: 'Card backs',
};

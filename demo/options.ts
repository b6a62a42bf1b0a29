// What each of the builder's lists offers. The fields show these, and the page's address is checked against them.
import type { Preset, Rules } from '../src/engine/rules.js';
import type { OptionalControl } from '../src/view/look.js';
import type { Theme } from '../src/view/styles/themes.js';
import type { Options } from './views/fields.js';

export const THEMES: Record<Theme, string> = {
  auto: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  felt: 'Felt',
  desert: 'Desert',
  'high-contrast': 'Contrast',
};

export const HEIGHTS: Options<number | null> = [
  [null, 'Automatic'],
  ...[400, 450, 500, 550, 600].map((height) => [height, `${height} pixels`] as const),
];

export const DEALS = { shuffled: 'Shuffled', daily: 'Daily deal', fixed: 'Fixed deal' };

export const DIFFICULTIES = {
  any: 'Luck of the draw',
  winnable: 'Can always be won',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  weekly: 'Harder through the week',
};

export const PRESET_LABELS = {
  standard: 'Standard',
  classic: 'Classic',
  'three-pass': 'Three passes',
  strict: 'Strict',
  'tuts-tomb': 'Tut’s Tomb',
  apophis: 'Apophis',
  giza: 'Giza',
} satisfies Record<Preset, string>;

const numbers = (...values: number[]): Options<number> => values.map((value) => [value, String(value)]);

// prettier-ignore
export const RULE_FIELDS: { [Name in keyof Rules]: { label: string; options: Options<Rules[Name]> } } = {
  redeals: { label: 'Redeals', options: [['unlimited', 'Unlimited'], ...numbers(0, 1, 2, 3, 4, 5)] },
  stock: { label: 'Spare cards', options: [['closed', 'One by one'], ['open', 'Next face up'], ['threes', 'In threes'], ['piles', 'Three piles'], ['columns', 'Eight columns']] },
  goal: { label: 'To win, clear', options: [['pyramid', 'The pyramid'], ['all', 'Every card']] },
  overlap: { label: 'Overlapping pairs', options: [[false, 'Not allowed'], [true, 'Allowed']] },
  rows: { label: 'Rows', options: numbers(3, 4, 5, 6, 7, 8, 9) },
  scoring: { label: 'Score', options: [['standard', 'Shown'], ['rows', 'By rows'], ['none', 'None']] },
  decks: { label: 'Decks', options: [[1, 'One'], [2, 'Two']] },
  deckSize: { label: 'Kings', options: [[52, 'Included'], [48, 'Left out']] },
};

export const CONTROLS = {
  'new-game': 'New game',
  hint: 'Hint',
  undo: 'Undo',
  solution: 'Solution',
  share: 'Share',
  themes: 'Choice of theme',
  games: 'Choice of game',
  archive: 'Past days',
} satisfies Record<OptionalControl, string>;

export type Control = keyof typeof CONTROLS;

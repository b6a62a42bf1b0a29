// What the builder says of each level of the journey, in the game's own words for its chapters.
import { levelAt } from '../src/app/journey/levels.js';
import { ALL_LEVELS } from '../src/app/journey/numbers.js';
import { isMini, presetOf } from '../src/engine/rules.js';
import { chapterWords } from '../src/view/text/chapters.js';
import { english } from '../src/view/text/english.js';
import { PRESET_LABELS } from './rule-words.js';
import type { Options } from './views/fields.js';

const chapterText = (level: number): string[] => chapterWords(level).map((key) => String(english[key]));

export const LEVEL_OPTIONS: Options<number> = ALL_LEVELS.map((level) => [level, `${level} · ${chapterText(level)[0]}`]);

function gameOf(level: number): string {
  const { rules } = levelAt(level);
  const preset = presetOf(rules);
  if (isMini(rules)) return `A mini of ${rules.rows} rows.`;
  return preset === 'custom' ? `A pyramid of ${rules.rows} rows.` : `A full game: ${PRESET_LABELS[preset]}.`;
}

export const levelInWords = (level: number): string => `${gameOf(level)} ${chapterText(level)[1]}`;

import { chapterOf } from '../../app/journey/levels.js';
import type { MessageKey } from './messages.js';

const CHAPTERS: readonly (readonly [title: MessageKey, idea: MessageKey])[] = [
  ['chapter1', 'idea1'],
  ['chapter2', 'idea2'],
  ['chapter3', 'idea3'],
  ['chapter4', 'idea4'],
  ['chapter5', 'idea5'],
  ['chapter6', 'idea6'],
];

export const chapterWords = (level: number): (typeof CHAPTERS)[number] => CHAPTERS[chapterOf(level)];

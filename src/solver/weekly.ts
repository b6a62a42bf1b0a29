// Frozen: this decides which deal a date gives, in every release.

import { DIFFICULTIES, type Difficulty } from './choose.js';

/** What a host may ask for. */
export type DifficultyOption = Difficulty | 'weekly';

export const DIFFICULTY_OPTIONS: readonly DifficultyOption[] = [...DIFFICULTIES, 'weekly'];

const FROM_SUNDAY: readonly Difficulty[] = ['hard', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'];

/** A weekly deal grows harder from Monday on. Without a date it is a medium one. */
export function difficultyOn(option: DifficultyOption | undefined, date?: string): Difficulty | undefined {
  if (option !== 'weekly') return option;
  return date ? FROM_SUNDAY[new Date(date).getUTCDay()] : 'medium';
}

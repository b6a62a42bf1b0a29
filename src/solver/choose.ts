import { dealSeed } from '../engine/create.js';
import { createRandom } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import { shortSeed } from '../engine/shuffle.js';
import { findVerdict } from './coach.js';
import type { Task } from './task.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const dailySeed = (date: string, series: string | null): string =>
  series === null ? date : `${date}-${shortSeed(createRandom(series.normalize()))}`;

export function* chooseSeed(rules: Rules, first: string, _difficulty: Difficulty | null): Task<string | null> {
  const random = createRandom('after ' + first.normalize());
  for (let seed = first, left = 100; left--; seed = shortSeed(random)) {
    if ((yield* findVerdict(dealSeed(rules, seed))) === 'winnable') return seed;
  }
  return null;
}

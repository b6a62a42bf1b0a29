// Versions 0.1 and 0.2 kept no results, only each device's running totals.

import { asCount, asList, asText, asTime, type Stored } from '../json.js';
import type { Figures } from './result.js';

export interface Counts extends Figures {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many wins have had one star, two and three. */
  readonly stars: readonly number[];
  /** The longest run of days that version 0.1 recorded. */
  readonly bestRun: number;
}

export interface Totals extends Counts {
  readonly device: string;
  /** Grows with every change, even a reset. */
  readonly counted: number;
  /** When the streak last changed, or 0 if it never has. */
  readonly at: number;
}

/** What one game, or one device's totals, adds to the statistics. */
export interface Increment extends Counts {
  readonly at: number;
  /** Whether `streak` takes the place of the streak before it. If not, the wins add to that. */
  readonly endsStreak: boolean;
}

export const parseTotals = (stored: Stored): Totals => ({
  device: asText(stored.device) ?? '',
  counted: asCount(stored.counted) ?? 0,
  at: asTime(stored.at),
  played: asCount(stored.played) ?? 0,
  won: asCount(stored.won) ?? 0,
  streak: asCount(stored.streak) ?? 0,
  bestStreak: asCount(stored.bestStreak) ?? 0,
  stars: [0, 1, 2].map((index) => asCount(asList(stored.stars)[index]) ?? 0),
  score: asCount(stored.score),
  seconds: asCount(stored.seconds),
  moves: asCount(stored.moves),
  bestRun: asCount(stored.bestRun) ?? 0,
});

export const NO_COUNTS: Counts = parseTotals({});

/** Names one state of a device's totals. A later state takes its place. */
export const keyOfTotals = ({ device, counted }: Totals): string => `${device} ${counted}`;

export function incrementOfTotals(totals: Totals): Increment {
  const { counted, stars, played, won, streak } = totals;
  // Whatever was counted besides games, wins and stars was a game given up.
  const gaveUp = counted > stars.reduce((sum, wins) => sum + wins, played + won);
  return { ...totals, endsStreak: gaveUp || streak !== won };
}

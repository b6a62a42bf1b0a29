import { asCount, asTexts, type Stored } from './store.js';

export type Best = 'score' | 'seconds' | 'moves';

export type Result = Record<Best, number | null>;

/** The first and last day of an unbroken run of daily wins, counted from 1970. */
type Run = [number, number];

export interface Statistics extends Result {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  runs: Run[];
  bestRun: number;
  /** How many facts have ever been counted, and the ids of the latest. */
  counted: number;
  seen: string[];
}

/** Something that happened. Its id lets it be offered any number of times and counted once. */
export type Fact = { id: string } & (
  | { type: 'played' | 'left' | 'reset' }
  | { type: 'won'; date: string | null; /** `null` for an assisted win. */ result: Result | null }
);

export const IDS_KEPT = 200;

// More than one, because a game finished after midnight can join two runs.
const RUNS_KEPT = 4;
const DAY_MILLISECONDS = 86_400_000;

const dayOf = (date: string): number => Date.parse(date) / DAY_MILLISECONDS;

const isRun = (run: unknown): run is Run => Array.isArray(run) && run.length === 2 && run.every(Number.isInteger);

const lengthOf = ([first, last]: Run): number => last - first + 1;

export const parseStatistics = (stored: Stored): Statistics => ({
  played: asCount(stored.played) ?? 0,
  won: asCount(stored.won) ?? 0,
  streak: asCount(stored.streak) ?? 0,
  bestStreak: asCount(stored.bestStreak) ?? 0,
  score: asCount(stored.score),
  seconds: asCount(stored.seconds),
  moves: asCount(stored.moves),
  runs: Array.isArray(stored.runs) ? stored.runs.filter(isRun) : [],
  bestRun: asCount(stored.bestRun) ?? 0,
  counted: asCount(stored.counted) ?? 0,
  seen: asTexts(stored.seen),
});

export const bestsBeaten = (statistics: Statistics, result: Result): Best[] =>
  (['score', 'seconds', 'moves'] as const).filter((name) => {
    const [now, best] = [result[name], statistics[name]];
    return now !== null && (best === null || (name === 'score' ? now > best : now < best));
  });

/** How many days in a row the daily deal has been won, up to today or yesterday. */
export function daysInARow({ runs }: Statistics, today: string): number {
  const run = runs.at(-1);
  return run && run[1] >= dayOf(today) - 1 ? lengthOf(run) : 0;
}

function withDay(runs: Run[], day: number): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of [...runs, [day, day]].sort(([one], [other]) => one - other)) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined.slice(-RUNS_KEPT);
}

export function withFact(before: Statistics, fact: Fact): Statistics {
  if (before.seen.includes(fact.id)) return before;
  const after = {
    ...(fact.type === 'reset' ? parseStatistics({}) : before),
    counted: before.counted + 1,
    seen: [...before.seen, fact.id].slice(-IDS_KEPT),
  };
  if (fact.type === 'played') after.played++;
  if (fact.type === 'left') after.streak = 0;
  if (fact.type === 'won') {
    // A game begun before a reset was counted as played before it.
    after.played = Math.max(after.played, ++after.won);
    after.bestStreak = Math.max(after.bestStreak, ++after.streak);
    if (fact.result) for (const name of bestsBeaten(before, fact.result)) after[name] = fact.result[name];
    if (fact.date) after.runs = withDay(after.runs, dayOf(fact.date));
    after.bestRun = Math.max(after.bestRun, ...after.runs.map(lengthOf));
  }
  return after;
}

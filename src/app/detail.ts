import { countInPyramid } from '../engine/position.js';
import { toRecord } from '../engine/record.js';
import { presetOf, type Preset, type Rules } from '../engine/rules.js';
import { dateOfDay } from './daily/calendar.js';
import { numberOf } from './daily/series.js';
import type { Source } from './deals/deal-spec.js';
import type { Play } from './play/play.js';
import { daysInARow, daysOf, daysUnder, longestRun } from './progress/days.js';
import { levelsWon } from './progress/levels-won.js';
import { secondsOf } from './progress/recording.js';
import type { Stars } from './progress/result.js';
import { countsUnder } from './progress/statistics.js';
import type { State } from './state.js';

/** What every event tells the host. */
export interface GameDetail {
  /** Lasts through undo, restart and reload. */
  id: string;
  source: Source;
  /** The daily deal's date. */
  date: string | null;
  /** The daily deal's number, where the page has a `first-date`. */
  number: number | null;
  /** The level of the journey. */
  level: number | null;
  daysInARow: number;
  /** 1 for the first try at a deal, and one more for each restart or replay. */
  attempt: number;
  seed: string | null;
  rules: Preset | 'custom';
  score: number | null;
  moves: number;
  seconds: number;
  /** In the pyramid. */
  cardsLeft: number;
  undos: number;
  hints: number;
  assisted: boolean;
  record: string;
}

export function detailOf({ progress, setup, today }: State, play: Play): GameDetail {
  const { id, spec, attempt, undos, hints, assisted, game } = play;
  return {
    id,
    source: spec.source,
    date: spec.date ?? null,
    number: numberOf(setup, spec.date),
    level: spec.level ?? null,
    daysInARow: daysInARow(spec.date ? daysUnder(progress, setup, spec.rules) : daysOf(progress, setup), today),
    attempt,
    seed: game.seed,
    rules: presetOf(game.options),
    score: game.score,
    moves: game.moveCount,
    seconds: secondsOf(play),
    cardsLeft: countInPyramid(game),
    undos,
    hints,
    assisted,
    record: game === play.furthest ? play.record : toRecord(game),
  };
}

/** The figures are `null` where version 0.1 kept only the date. */
interface DayResult {
  moves: number | null;
  seconds: number | null;
  assisted: boolean;
  /** Begun after its own day, so it extends no run of days. */
  late: boolean;
  /** `null` until its par has been worked out. */
  stars: Stars | null;
}

/** A player's record under one set of rules. A best is `null` until there is an unassisted win. */
export interface PlayerStatistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  daysInARow: number;
  mostDaysInARow: number;
  bestScore: number | null;
  bestSeconds: number | null;
  fewestMoves: number | null;
  /** How many wins have had one star, two and three. */
  stars: number[];
  /** Each date's first win. */
  days: Record<string, DayResult>;
  /** The stars of each level of the journey that is won, under whatever rules. */
  levels: Record<number, Stars>;
}

export function statisticsOf({ progress, setup, today }: State, rules: Rules): PlayerStatistics {
  const { played, won, streak, bestStreak, bestRun, score, seconds, moves, stars } = countsUnder(progress, rules);
  const days = daysOf(progress, setup, rules);
  const dated = [...days].map(([day, { win, run }]): [string, DayResult] => [
    dateOfDay(day),
    { moves: win.moves, seconds: win.seconds, assisted: win.assisted, late: !run, stars: win.stars },
  ]);
  return {
    played,
    won,
    streak,
    bestStreak,
    daysInARow: daysInARow(days, today),
    mostDaysInARow: Math.max(bestRun, longestRun(days)),
    bestScore: score,
    bestSeconds: seconds,
    fewestMoves: moves,
    stars: [...stars],
    days: Object.fromEntries(dated),
    levels: Object.fromEntries(levelsWon(progress)),
  };
}

import { asLevel } from '../journey/numbers.js';
import { asCount, asTime } from '../json.js';

/** `given-up` becomes `lost` or `excused` once the solver has said whether the deal could have been won. */
const OUTCOMES = ['begun', 'given-up', 'lost', 'excused', 'won'] as const;

/** Won, Clean and Sharp. Each needs the one before. */
export type Stars = 1 | 2 | 3;

export type Best = 'score' | 'seconds' | 'moves';

export type Figures = Readonly<Record<Best, number | null>>;

/** Something that happened to a game. It never changes, except that the solver fills it in. */
export interface Result extends Figures {
  /** From `resultIdOf`. */
  readonly id: string;
  /** In milliseconds since 1970, and later than all that its device knew of. It only puts results in order. */
  readonly at: number;
  readonly outcome: (typeof OUTCOMES)[number];
  /** Counted already, in an older release's totals. */
  readonly inTotals: boolean;
  readonly assisted: boolean;
  /** Begun after its own day, so it extends no run of days. */
  readonly late: boolean;
  readonly stars: Stars | null;
  /** The daily deal's day, counted from 1970. */
  readonly day: number | null;
  /** From `seriesOf`. It is empty where an older release kept the day without saying. */
  readonly series: string;
  /** The level of the journey. */
  readonly level: number | null;
}

const FLAGS = ['inTotals', 'assisted', 'late'] as const;
const ROW = /^\w{1,8}(,-?\w*){2,10}$/;
const RADIX = 36;
/** The days of the years 0 and 9999 lie within this. */
const FURTHEST_DAY = 2_932_896;

const BLANK = {
  ...{ inTotals: false, assisted: false, late: false, stars: null },
  ...{ moves: null, seconds: null, score: null, day: null, series: '', level: null },
};

/** Half of a game's id is enough to tell one player's games apart, and results are kept for good. */
export const resultIdOf = (gameId: string): string => gameId.slice(0, 8);

export const makeResult = (result: Pick<Result, 'id' | 'at' | 'outcome'> & Partial<Result>): Result => ({
  ...BLANK,
  ...result,
  id: resultIdOf(result.id),
});

/** A game begins once, but two devices can each end it. */
export const keyOfResult = ({ id, at, outcome }: Pick<Result, 'id' | 'at' | 'outcome'>): string =>
  outcome === 'begun' ? resultIdOf(id) : `${resultIdOf(id)} ${at.toString(RADIX)}`;

export const asStars = (value: unknown): Stars | null => (value === 1 || value === 2 || value === 3 ? value : null);

/** A row of about forty characters. Filling a result in makes its row sort later, which is how it wins a merge. */
export function packResult(result: Result): string {
  const { id, at, outcome, stars, moves, seconds, score, day, series, level } = result;
  const flags = FLAGS.reduce((bits, name, place) => bits + (+result[name] << place), 0);
  const numbers = [at, OUTCOMES.indexOf(outcome), flags || null, stars, moves, seconds, score, day];
  return [id, ...numbers.map((number) => number?.toString(RADIX)), series, level?.toString(RADIX)]
    .join()
    .replace(/,+$/, '');
}

export function parseResult(row: string): Result | undefined {
  if (!ROW.test(row)) return undefined;
  const [id, ...fields] = row.split(',');
  const [at, outcome, flags, stars, moves, seconds, score, day, , level] = fields.map((field) =>
    parseInt(field, RADIX),
  );
  const [inTotals, assisted, late] = FLAGS.map((_, place) => !!(flags & (1 << place)));
  return (
    OUTCOMES[outcome] && {
      id,
      at: asTime(at),
      outcome: OUTCOMES[outcome],
      inTotals,
      assisted,
      late,
      stars: asStars(stars),
      moves: asCount(moves),
      seconds: asCount(seconds),
      score: asCount(score),
      day: Math.abs(day) <= FURTHEST_DAY ? day : null,
      series: fields[8] ?? '',
      level: asLevel(level) ?? null,
    }
  );
}

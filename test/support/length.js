// `npm test` takes a sample of each test that repeats itself. `FULL=1` takes more, as .ci/run does, and `LONG=1` all.
// The cases are seeded, so a shorter run's are among a longer run's.

/* global process, it */
export const IS_LONG = !!process.env.LONG;
export const IS_FULL = IS_LONG || !!process.env.FULL;

/** How many times to repeat something. */
export const times = (long, short = Math.ceil(long / 6)) => (IS_LONG ? long : short);

/** The cases to try, of a list that shows one rule many times. */
export const some = (cases, step = 3) => (IS_LONG ? cases : cases.filter((_, index) => index % step === 0));

/** `it`, for a test whose whole point is its length. */
export const itAtLength = (...test) => (IS_LONG ? it : it.skip)(...test);

/** As `times`, where the full run can afford them all. */
export const fewer = (full, short = Math.min(full, Math.max(10, Math.ceil(full / 6)))) => (IS_FULL ? full : short);

/** As `some`, where the full run can afford them all. */
export const first = (cases, count = 1) => (IS_FULL ? cases : cases.slice(0, count));

/** `it`, for a slow test of rules that quicker tests hold too. */
export const itInFull = (...test) => (IS_FULL ? it : it.skip)(...test);

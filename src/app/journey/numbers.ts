import { LEVEL_COUNT } from './levels.js';

export const ALL_LEVELS = [...Array(LEVEL_COUNT).keys()].map((index) => index + 1);

export const asLevel = (value: unknown): number | undefined =>
  Number.isInteger(value) ? ALL_LEVELS[(value as number) - 1] : undefined;

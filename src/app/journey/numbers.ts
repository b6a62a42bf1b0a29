import { LEVEL_COUNT } from './levels.js';

export const ALL_LEVELS = [...Array(LEVEL_COUNT).keys()].map((index) => index + 1);

export const asLevel = (value: unknown): number | undefined => ALL_LEVELS.find((level) => level === value);

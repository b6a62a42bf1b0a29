import { createRandom } from '../engine/random.js';
import { shortSeed } from '../engine/shuffle.js';

/** Stored or imported data that has not been checked yet. */
export type Stored = Readonly<Partial<Record<string, unknown>>>;

/** Far off, yet within what a date can hold. */
const LATEST_TIME = 1e14;

export const asStored = (value: unknown): Stored => Object(value) as Stored;

export const asCount = (value: unknown): number | null =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : null;

export const asTime = (value: unknown): number => Math.min(asCount(value) ?? 0, LATEST_TIME);

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asTexts = (value: unknown): string[] => asList(value).filter((item) => typeof item === 'string');

/** Of two lists of figures, negative if the first that differs is lower in `one`. */
export function compareInTurn(one: readonly (number | string)[], other: readonly (number | string)[]): number {
  const at = one.findIndex((figure, index) => figure !== other[index]);
  return at < 0 ? 0 : one[at] < other[at] ? -1 : 1;
}

/** A copy of the list, with the lowest ranks first. */
export const sortBy = <Item>(items: Iterable<Item>, rankOf: (item: Item) => (number | string)[]): Item[] =>
  [...items]
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((one, other) => compareInTurn(one.rank, other.rank))
    .map(({ item }) => item);

/** JSON with its keys in order, so that equal values give equal text. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, function (this: Stored, key) {
    // Read afresh, to pass over the `toJSON` that some old libraries give to every array.
    const item = this[key];
    if (!item || typeof item !== 'object' || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([one], [other]) => (one < other ? -1 : 1)));
  });

/** Sixteen letters and digits. Stored data is found by these, so the method may never change. */
export function hash(...parts: unknown[]): string {
  const random = createRandom(toJson(parts));
  return shortSeed(random) + shortSeed(random);
}

export function mapBy<Value>(values: Iterable<Value>, keyOf: (value: Value) => string): Map<string, Value> {
  const map = new Map<string, Value>();
  for (const value of values) map.set(keyOf(value), value);
  return map;
}

export function groupBy<Value>(values: Iterable<Value>, keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

export const filterMap = <Value>(
  map: ReadonlyMap<string, Value>,
  keeps: (value: Value, key: string) => unknown,
): Map<string, Value> => new Map([...map].filter(([key, value]) => keeps(value, key)));

// Real input, sent by the browser's driver: the events are trusted and have their default effects.
import { aimAt, type Point, type Target } from './aim.js';
import { drive } from './driver.js';
import { nextFrame } from './wait.js';

export type { Point, Target } from './aim.js';
export { engine, itIn } from './driver.js';

const STEPS = 6;

function stroke(from: Target, to: Target): (Point | 'down' | 'up')[] {
  const [start, end] = [aimAt(from), aimAt(to)];
  const between = (step: number): Point =>
    aimAt({ x: start.x + ((end.x - start.x) * step) / STEPS, y: start.y + ((end.y - start.y) * step) / STEPS });
  return [start, 'down', ...Array.from({ length: STEPS }, (_, index) => between(index + 1)), 'up'];
}

export const click = (target: Target): Promise<void> => drive('mouse', [aimAt(target), 'down', 'up']);

export const hover = (target: Target): Promise<void> => drive('mouse', [aimAt(target)]);

export const drag = (from: Target, to: Target): Promise<void> => drive('mouse', stroke(from, to));

/** Presses keys in turn, each named as in `KeyboardEvent.key`: `' '`, `'u'`, `'Enter'`, `'Shift+Tab'`. */
export const press = (...keys: string[]): Promise<void> =>
  drive(
    'keys',
    keys.map((key) => key.split(/\+(?=.)/)),
  );

export const type = (text: string): Promise<void> => press(...[...text].map((key) => (key === '\n' ? 'Enter' : key)));

/** A finger's tap. Not in WebKit. */
export async function tap(target: Target): Promise<void> {
  await drive('touch', [aimAt(target), 'down', 'up']);
  // The click that a tap stands for comes after the touch has ended.
  await nextFrame();
}

/** A finger's stroke. Not in WebKit, and only in Chromium can it scroll the page. */
export async function swipe(from: Target, to: Target): Promise<void> {
  await drive('touch', stroke(from, to));
  await nextFrame();
}

/** A key of another layout, such as `{ key: 'г', code: 'KeyU' }`, or one held down. Chromium only. */
export const pressAs = (key: { key: string; code: string; repeat?: boolean }): Promise<void> => drive('pressAs', key);

/** Chromium only. */
export const collectGarbage = (): Promise<void> => drive('collectGarbage');

export interface Media {
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

let isEmulating = false;

/** Replaces the visitor's preferences until the end of the test. Chromium only. */
export async function emulateMedia({ colorScheme = '', reducedMotion = '', forcedColors = '' }: Media): Promise<void> {
  await drive('emulateMedia', [
    { name: 'prefers-color-scheme', value: colorScheme },
    { name: 'prefers-reduced-motion', value: reducedMotion },
    { name: 'forced-colors', value: forcedColors },
  ]);
  isEmulating = Boolean(colorScheme || reducedMotion || forcedColors);
  await nextFrame();
}

afterEach(async () => {
  if (isEmulating) await emulateMedia({});
});

import { svg, type TemplateResult } from 'lit';

/** One path, painted by classes of `artStyles`. */
export const path = (paint: string, d: string): TemplateResult => svg`<path class=${paint} d=${d} />`;

export const transformOf = (x: number, y: number, scaleX: number, scaleY = scaleX): string =>
  `translate(${x} ${y}) scale(${scaleX} ${scaleY})`;

/** Moves and scales a drawing along with its strokes. */
export const group = (x: number, y: number, scale: number, content: unknown): TemplateResult =>
  svg`<g transform=${transformOf(x, y, scale)}>${content}</g>`;

/**
 * Moves and scales path data, so that many copies of a shape can share one DOM node. A negative scale flips it.
 * The data may hold only absolute pairs of integers: M, L, Q, C, S and Z.
 */
export function place(d: string, x: number, y: number, scaleX: number, scaleY = scaleX): string {
  let index = 0;
  return d.replace(/-?\d+/g, (n) => ` ${index++ % 2 ? y + +n * scaleY : x + +n * scaleX}`);
}

/** A symmetric shape from its right half, in the form that `place` takes. */
export const mirrored = (half: string): string => half + place(half, 0, 0, -1, 1);

export const circle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}`;

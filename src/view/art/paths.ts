import { svg, type TemplateResult } from 'lit';

/** One path, painted by the classes of `artStyles`. */
export const path = (paint: string, d: string, transform = 'scale(1)'): TemplateResult =>
  svg`<path class=${paint} d=${d} transform=${transform} />`;

/**
 * Moves and scales path data, so that many copies of a shape can share one DOM node. A negative scale flips it.
 * The data may hold only absolute x y pairs: M, L, Q, C, S and Z.
 */
export function place(d: string, x: number, y: number, scaleX: number, scaleY = scaleX): string {
  let index = 0;
  return d.replace(/-?\d+/g, (n) => ` ${index++ % 2 ? y + +n * scaleY : x + +n * scaleX}`);
}

/** A symmetric shape from its right half. */
export const mirrored = (half: string): string => half + place(half, 0, 0, -1, 1);

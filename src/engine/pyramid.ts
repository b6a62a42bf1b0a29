import type { Card } from './cards.js';

/** The pyramid's places from the apex, row by row; `null` where the card has gone. */
export type Pyramid = readonly (Card | null)[];

/** How many places lie in the first `rows` rows, which is also the first place of the next row. */
export const placesIn = (rows: number): number => (rows * (rows + 1)) / 2;

/** Rows count from 0 at the apex. */
export const rowOf = (place: number): number => Math.floor((Math.sqrt(8 * place + 1) - 1) / 2);

export const columnOf = (place: number): number => place - placesIn(rowOf(place));

/** The places whose cards still overlap this one from the row below. */
export function coversOf(pyramid: Pyramid, place: number): number[] {
  const left = place + rowOf(place) + 1;
  return [left, left + 1].filter((below) => pyramid[below]);
}

export const isFree = (pyramid: Pyramid, place: number): boolean => !coversOf(pyramid, place).length;

/** The places that still hold a card. */
export const placesHeld = (pyramid: Pyramid): number[] => [...pyramid.keys()].filter((place) => pyramid[place]);

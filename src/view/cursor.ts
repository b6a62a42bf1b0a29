import { playablePlaces, visiblePlaces, type Place, type Position } from '../engine/moves.js';
import { rowOf } from '../engine/pyramid.js';
import type { Layout } from './layout.js';

/** Where the keyboard can be on the board. */
export type Stop = Place | 'draw';

export type Direction = 'Left' | 'Right' | 'Up' | 'Down';

// The piles count as one row under the pyramid, wherever they are drawn.
const lineOf = (stop: Stop): number => (typeof stop === 'number' ? rowOf(stop) : 99);

const inReadingOrder = <Item extends Stop>(stops: Item[], layout: Layout): Item[] =>
  stops.sort((one, other) => lineOf(one) - lineOf(other) || layout(one).x - layout(other).x);

const around = <Item>(items: Item[], from: Item, offset: number): Item =>
  items.at((items.indexOf(from) + offset) % items.length) as Item;

function nearest(stops: Stop[], to: Stop, layout: Layout): Stop {
  const distance = (stop: Stop): number => Math.hypot(layout(stop).x - layout(to).x, layout(stop).y - layout(to).y);
  return stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best));
}

/** The cursor itself while its card is there, and after that the nearest card that can be played. */
export function settleCursor(position: Position, cursor: Stop | null, layout: Layout): Stop {
  if (cursor === 'draw' || (cursor !== null && visiblePlaces(position).includes(cursor))) return cursor;
  const playable = playablePlaces(position);
  if (cursor === null) return playable[0] ?? 'draw';
  return nearest(typeof cursor === 'number' && playable.length ? playable : ['draw'], cursor, layout);
}

/** Left and right run through every card in reading order. Up and down go to the nearest in the next row. */
export function moveCursor(position: Position, cursor: Stop, direction: Direction, layout: Layout): Stop {
  const stops = inReadingOrder<Stop>([...visiblePlaces(position), 'draw'], layout);
  const offset = direction === 'Left' || direction === 'Up' ? -1 : 1;
  if (direction === 'Left' || direction === 'Right') return around(stops, cursor, offset);
  const line = around([...new Set(stops.map(lineOf))], lineOf(cursor), offset);
  return nearest(
    stops.filter((stop) => lineOf(stop) === line),
    cursor,
    layout,
  );
}

export function nextPlayable(position: Position, cursor: Stop, offset: 1 | -1, layout: Layout): Stop {
  return around(inReadingOrder([...new Set([...playablePlaces(position), cursor])], layout), cursor, offset);
}

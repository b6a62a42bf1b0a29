import { boardOf, type Place } from '../../engine/board.js';
import { isTurnedUp, playablePlaces, visiblePlaces, type Position } from '../../engine/position.js';
import type { Layout } from './layout.js';

/** Where the keyboard can be on the board. */
export type Stop = Place | 'draw';

export type Direction = 'Left' | 'Right' | 'Up' | 'Down';

const inReadingOrder = (stops: Stop[], { rowOf, spotOf }: Layout): Stop[] =>
  stops.sort((one, other) => rowOf(one) - rowOf(other) || spotOf(one).x - spotOf(other).x);

/** The stock, where there is one. */
export const stockOf = ({ options }: Position): 'draw'[] => (boardOf(options).hasStock ? ['draw'] : []);

const around = <Item>(items: Item[], from: Item, offset: number): Item =>
  items.at((items.indexOf(from) + offset) % items.length) as Item;

function nearest(stops: Stop[], to: Stop, layout: Layout): Stop {
  const distance = (stop: Stop): number =>
    Math.hypot(layout.spotOf(stop).x - layout.spotOf(to).x, layout.spotOf(stop).y - layout.spotOf(to).y);
  return stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best));
}

/** The cursor itself while its card is there, and after that the nearest card that can be played. */
export function settleCursor(position: Position, cursor: Stop | undefined, layout: Layout): Stop {
  const playable = playablePlaces(position);
  if (cursor === undefined) return playable[0] ?? 'draw';
  if (cursor === 'draw' ? stockOf(position).length : visiblePlaces(position).includes(cursor)) return cursor;
  return playable.length && (cursor === 'draw' || !isTurnedUp(position, cursor))
    ? nearest(playable, cursor, layout)
    : 'draw';
}

/** Left and right run through every card in reading order. Up and down go to the nearest in the next row. */
export function moveCursor(position: Position, cursor: Stop, direction: Direction, layout: Layout): Stop {
  const stops = inReadingOrder([...visiblePlaces(position), ...stockOf(position)], layout);
  const offset = direction === 'Left' || direction === 'Up' ? -1 : 1;
  if (direction === 'Left' || direction === 'Right') return around(stops, cursor, offset);
  const lines = stops.map(layout.rowOf);
  const line = around([...new Set(lines)], layout.rowOf(cursor), offset);
  const inLine = stops.filter((_, index) => lines[index] === line);
  return nearest(inLine, cursor, layout);
}

export function nextPlayable(position: Position, cursor: Stop, offset: 1 | -1, layout: Layout): Stop {
  return around(inReadingOrder([...new Set([...playablePlaces(position), cursor])], layout), cursor, offset);
}

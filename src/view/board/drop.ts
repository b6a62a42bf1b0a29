import { boardOf } from '../../engine/board.js';
import { DRAW, faultOf, removalAt, type Move } from '../../engine/moves.js';
import { playablePlaces, visiblePlaces, type Position } from '../../engine/position.js';
import { stockOf, type Stop } from './cursor.js';
import type { Layout, Site } from './layout.js';
import { ASPECT } from './plans.js';

/** A card, or the top of the stock, as it is let go. */
export interface Release {
  readonly from: Stop;
  /** How far it has been carried, in pixels. */
  readonly shift: { readonly x: number; readonly y: number };
  readonly underPointer: Site | undefined;
}

/** In card widths. Any further and two cards hardly overlap. */
const REACH = 0.75;

export function sitesOf(position: Position): Site[] {
  const piles = boardOf(position.options).piles.map(({ id }) => id);
  return [...visiblePlaces(position), ...piles, ...stockOf(position), 'discard'];
}

function moveOnto(position: Position, from: Stop, to: Site): Move | undefined {
  const { hand, drawsTo } = boardOf(position.options);
  const removal = from !== 'draw' && to !== 'draw' && removalAt(position, ...(to === 'discard' ? [from] : [from, to]));
  const isDraw = (from === 'draw' || from === hand) && drawsTo.some((pile) => pile === to) && !faultOf(position, DRAW);
  return removal || (isDraw ? DRAW : undefined);
}

/**
 * The move that a drop makes: onto what the pointer is on, or else what the card lies most on.
 * A partner that is merely next to either was not meant.
 */
export function dropOf(position: Position, layout: Layout, release: Release): { move: Move; on: Site } | undefined {
  const { from, shift, underPointer } = release;
  const start = layout.spotOf(from);
  const distance = (site: Site): number => {
    const { x, y, width } = layout.spotOf(site);
    return Math.max(Math.abs(start.x + shift.x - x), Math.abs(start.y + shift.y - y) / ASPECT) / width;
  };
  const nearest = sitesOf(position).reduce((best, site) => (distance(site) < distance(best) ? site : best));
  const pointsAtFreeCard = playablePlaces(position).some((place) => place === underPointer);
  for (const on of [underPointer, !pointsAtFreeCard && distance(nearest) < REACH ? nearest : undefined]) {
    const move = on !== undefined && moveOnto(position, from, on);
    if (move) return { move, on };
  }
  return undefined;
}

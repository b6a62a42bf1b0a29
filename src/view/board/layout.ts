import { boardOf, type BoardPlace, type Place } from '../../engine/board.js';
import type { Holdings } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { choosePlan, type Plan, type Size } from './plans.js';

/** Somewhere a card can lie: a place of the rules, the stock, or the count of cards removed. */
export type Site = Place | 'draw' | 'discard';

/** A card's box on the board, in pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface Layout {
  /** Of a site's top card, or the one `depth` under it. A column's end moves, so `cards` can be those of another moment. */
  readonly spotOf: (site: Site, depth?: number, cards?: Holdings) => Spot;
  /** Orders the rows that the keyboard goes through. The stock's comes last, wherever it is drawn. */
  readonly rowOf: (site: Site) => number;
  /** Whether the cards have room for true pips. The piles follow the pyramid, so their ranks are never smaller. */
  readonly isLarge: boolean;
  /** From one pile to the next, which is the room for a pile's name. */
  readonly pilePitch: number;
  readonly line: Plan['line'];
}

export interface Wishes {
  readonly leftHanded?: boolean;
  /** A game that is over needs no room for a line. */
  readonly hasLine?: boolean;
}

const LARGE_CARD = 60;
/** For the thick edge and the shadow under the lowest cards. */
const EDGE_HEIGHT = 6;
/** In card widths: enough of a fanned card to show its rank. */
const FAN_STEP = 0.54;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

export function makeLayout(size: Size, rules: Rules, { leftHanded, hasLine }: Wishes, shown?: Holdings): Layout {
  const margin = clamp(4, (Math.min(size.width, size.height) - 250) / 20, 16);
  const room = { width: size.width - 2 * margin, height: size.height - 2 * margin - EDGE_HEIGHT };
  const { width, pitch, step, top, shift, piles, reserve, line } = choosePlan(room, rules, !!hasLine);
  const board = boardOf(rules);
  const side = leftHanded ? -1 : 1;

  const spot = (fromMiddle: number, y: number, cardWidth: number): Spot => ({
    x: Math.round((size.width - cardWidth) / 2 + fromMiddle),
    y: Math.round(margin + y),
    width: cardWidth,
  });
  const inSlot = (fromStock: number, nudge = 0): Spot =>
    spot(side * (piles.reach - fromStock * piles.pitch) + nudge, piles.top, piles.width);

  /** Piles read from the left, and a fan spreads to the left of its top card, for either hand. */
  const onWaste = ({ index, column, shows }: BoardPlace, depth: number): Spot => {
    const fromStock = leftHanded ? column + Math.min(shows, 2) : column + board.wastes.length - 2 * index;
    return inSlot(fromStock, -Math.min(depth, shows - 1) * FAN_STEP * piles.width);
  };
  const bandOf = ({ zone, index }: BoardPlace): number =>
    reserve && zone === 'reserve' ? Math.floor(index / reserve.across) : 0;

  const spotOf = (site: Site, depth = 0, cards = shown): Spot => {
    if (site === 'discard') return spot(-side * piles.reach, piles.top, piles.width);
    const place = site === 'draw' ? undefined : board.find(site);
    if (!place) return inSlot(0);
    const { zone, row, column, index, shows } = place;
    if (zone === 'pyramid') return spot((column - row / 2) * pitch - side * shift, top + row * step, width);
    if (zone !== 'reserve' || !reserve) return zone === 'hand' ? inSlot(1) : onWaste(place, depth);
    const level = Math.max(0, (cards?.reserve[index].length ?? shows) - 1 - depth);
    const x = side * reserve.middle + ((index % reserve.across) - (reserve.across - 1) / 2) * reserve.pitch;
    return spot(x, reserve.top + bandOf(place) * reserve.bandHeight + level * reserve.step, width);
  };
  const rowOf = (site: Site): number => {
    const place = site === 'draw' || site === 'discard' ? undefined : board.find(site);
    return place ? place.row + bandOf(place) / 2 : board.stockRow;
  };
  return { spotOf, rowOf, isLarge: width >= LARGE_CARD, pilePitch: piles.pitch, line };
}

/** For the `style` property. A `style` attribute would break a strict Content Security Policy. */
export const spotStyle = ({ x, y, width }: Spot): string => `--x:${x};--y:${y};--size:${width}`;

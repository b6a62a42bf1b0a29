import { boardOf, type BoardPlace, type Place } from '../../engine/board.js';
import type { Holdings } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { NO_TEXT, type Caption, type Size, type TextSizes } from '../measures.js';
import { ASPECT, CAPTION_GAP, choosePlan, marginOf, needsOf, type Plan } from './plans.js';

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
  /** Whether there is room for a caption's words. Where there is not, it shows only its count. */
  readonly fits: (caption: Caption | 'redeals') => boolean;
  /** Whether the count of cards removed has room for its total. */
  readonly fitsTotal: boolean;
  /** From one pile to the next. */
  readonly pilePitch: number;
  /** Under a reserve of single cards. */
  readonly tray: (Spot & Size) | undefined;
  readonly line: Plan['line'];
}

export interface Wishes {
  readonly leftHanded?: boolean;
  readonly text?: TextSizes;
  /** The least room for the line. A game that is over needs none. */
  readonly lineHeight?: number;
}

const LARGE_CARD = 60;
/** In card widths: enough of a fanned card to show its rank. */
const FAN_STEP = 0.54;
/** In caption lines: the ring around the count of cards removed. */
const TALLY_WIDTH = 2.3;

export function makeLayout(size: Size, rules: Rules, wishes: Wishes, shown?: Holdings): Layout {
  const { leftHanded, text = NO_TEXT, lineHeight = 0 } = wishes;
  const needs = needsOf(rules);
  const margin = marginOf(size);
  const { width, pitch, step, top, shift, piles, discard, reserve, line } = choosePlan(size, needs, text, lineHeight);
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
  const bandOf = ({ zone, index }: BoardPlace): number => (zone === 'reserve' ? Math.floor(index / reserve.across) : 0);

  const spotOf = (site: Site, depth = 0, cards = shown): Spot => {
    if (site === 'discard') return spot(-side * discard.reach, discard.top, piles.width);
    const place = site === 'draw' ? undefined : board.find(site);
    if (!place) return inSlot(0);
    const { zone, row, column, index, shows } = place;
    if (zone === 'pyramid') return spot((column - row / 2) * pitch - side * shift, top + row * step, width);
    if (zone !== 'reserve') return zone === 'hand' ? inSlot(1) : onWaste(place, depth);
    const level = Math.max(0, (cards?.reserve[index].length ?? shows) - 1 - depth);
    const x = side * reserve.reach + ((index % reserve.across) - (reserve.across - 1) / 2) * reserve.pitch;
    return spot(x, reserve.top + bandOf(place) * reserve.bandHeight + level * reserve.step, width);
  };
  const rowOf = (site: Site): number => {
    const place = site === 'draw' || site === 'discard' ? undefined : board.find(site);
    return place ? place.row + bandOf(place) / board.places.length : board.stockRow;
  };

  // Several waste piles share one name, under the middle one.
  const rooms: Partial<Record<Caption | 'redeals', number>> = {
    pileWaste: piles.pitch * board.wastes.length,
    pileReserve: reserve.room,
    pileDiscard: discard.room,
    redeals: piles.room,
  };
  const fits: Layout['fits'] = (caption) => text[caption].width + CAPTION_GAP / 2 <= (rooms[caption] ?? piles.pitch);
  const fitsTotal = text.pileDiscard.height * TALLY_WIDTH <= piles.width;

  const rim = margin / 2 + 1;
  const lastBand = Math.ceil(needs.reserve / reserve.across) - 1;
  const tray =
    needs.reserve && !needs.buried
      ? {
          ...spot(side * reserve.reach, reserve.top - rim - 1, (reserve.across - 1) * reserve.pitch + width + 2 * rim),
          height: lastBand * reserve.bandHeight + width * ASPECT + 2 * rim + 4,
        }
      : undefined;
  return { spotOf, rowOf, isLarge: width >= LARGE_CARD, fits, fitsTotal, pilePitch: piles.pitch, tray, line };
}

/**
 * For the `style` property. A `style` attribute would break a strict Content Security Policy. The position is in no custom
 * property, since all that inherited one would then have its style worked out afresh for each card.
 */
export const spotStyle = ({ x, y, width }: Spot): string =>
  `left:calc(${x}*var(--_x));top:calc(${y}*var(--_y));--size:${width}`;

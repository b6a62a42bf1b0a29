// The ways to share out a board among the pyramid, the piles and the line of text. All lengths are pixels.

import { boardOf } from '../../engine/board.js';
import type { Rules } from '../../engine/rules.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Plan {
  /** Of a card in the pyramid or the reserve. */
  readonly width: number;
  readonly pitch: number;
  readonly step: number;
  readonly top: number;
  /** How far the pyramid gives way to a reserve at its side. */
  readonly shift: number;
  /** `reach` is from the middle of the board to the middle of the outermost pile. */
  readonly piles: { readonly width: number; readonly pitch: number; readonly top: number; readonly reach: number };
  /** Its piles lie in bands, `across` in each. `middle` is from the middle of the board. */
  readonly reserve?: Readonly<Record<'across' | 'middle' | 'top' | 'pitch' | 'step' | 'bandHeight', number>>;
  /** The room kept for a line of text, so that none ever moves a card: across the top, or in the discard's corner. */
  readonly line: Size & { readonly inCorner: boolean };
}

/** What a board needs room for. */
interface Needs {
  readonly rows: number;
  /** For the stock and its piles. A fanned pile takes two. */
  readonly slots: number;
  readonly captions: number;
  readonly reserve: number;
  /** How many cards can show under the top one of a reserve pile. */
  readonly buried: number;
}

export const ASPECT = 1.4;

const WIDEST_CARD = 136;
const FINGER_WIDTH = 38;
/** The least of a covered card that stays a fair target, by WCAG 2.2. */
const TARGET_HEIGHT = 24;
const CAPTION_HEIGHT = 15;
const CAPTION_WIDTH = 76;
const LINE_HEIGHT = { least: 48, most: 76 };
const CORNER = { least: { width: 168, height: 110 }, widest: 300 };
/** Piles beside the apex reach down past about this many rows. */
const ROWS_BESIDE = 4;
const RESERVE_ACROSS = 4;

// In card widths: how far a row lies below the last, and the pitch from one card to the next.
const LEAST_STEP = 0.6;
const GOOD_STEP = 0.84;
const MOST_STEP = 1.04;
const LEAST_PITCH = 1.09;
const MOST_PITCH = 1.12;
const PILE_GAP = 0.25;
const RESERVE_GAP = 0.4;

function needsOf(rules: Rules): Needs {
  const { hasStock, hand, wastes, reserve } = boardOf(rules);
  const slots = wastes.reduce((sum, { shows }) => sum + Math.min(shows, 2), Number(hasStock) + Number(!!hand));
  const captions = slots && CAPTION_HEIGHT * (rules.redeals === 'unlimited' ? 1 : 2);
  return { rows: rules.rows, slots, captions, reserve: reserve.length, buried: (reserve.at(0)?.shows ?? 1) - 1 };
}

/** The widest card that fits `columns` across, and `steps` overlaps down with `extra` card widths of height to spare. */
function widestCard({ width, height }: Size, columns: number, steps: number, extra: number): number {
  const pitch = width / columns;
  // In a narrow box the gaps give way before the cards do.
  const across = Math.max(pitch / LEAST_PITCH, Math.min(FINGER_WIDTH, pitch - 0.5));
  const down = height / (ASPECT + extra + steps * LEAST_STEP);
  const withTargets = Math.max(TARGET_HEIGHT, (height - steps * TARGET_HEIGHT) / (ASPECT + extra));
  return Math.max(1, Math.floor(Math.min(across, down, withTargets, WIDEST_CARD)));
}

function pilesBelow(room: Size, { rows, slots, captions, reserve, buried }: Needs, lineHeight: number): Plan {
  const columns = Math.max(rows, reserve, 5);
  const steps = rows - 1 + buried;
  const extra = (reserve && ASPECT + RESERVE_GAP) + (slots && ASPECT + PILE_GAP);
  const height = room.height - lineHeight - captions;
  const width = widestCard({ ...room, height }, columns, steps, extra);
  const pitchFor = (count: number): number => Math.min(width * MOST_PITCH, room.width / count);
  const breadth = pitchFor(columns) * columns;
  const widestPile = slots && breadth / (slots + 1) / 1.2;

  // Height that is left over goes to each of these in turn, as far as it can use it.
  let spare = height - width * (ASPECT + extra + steps * LEAST_STEP);
  const take = (most: number): number => {
    const taken = Math.min(Math.max(0, most), spare);
    spare -= taken;
    return taken;
  };
  const deeperRows = take((GOOD_STEP - LEAST_STEP) * width * steps);
  const largerPiles = take((Math.min(width * 1.35, widestPile) - width) * ASPECT);
  const longerLine = take(lineHeight && LINE_HEIGHT.most - lineHeight);
  const deepestRows = take((MOST_STEP - GOOD_STEP) * width * steps);
  const largestPiles = take((Math.min(width * 1.7, widestPile) - width) * ASPECT - largerPiles);
  const widerGap = take(Math.min(spare / 3, width));

  const step = width * LEAST_STEP + (deeperRows + deepestRows) / steps;
  const top = lineHeight + longerLine + spare / 2;
  const pileWidth = Math.floor(width + (largerPiles + largestPiles) / ASPECT);
  const pilePitch = Math.min(Math.max(pileWidth * 1.2, CAPTION_WIDTH), room.width / (slots + 1));
  const span = Math.min(room.width, Math.max(breadth, pilePitch * (slots + 1)));
  // With no stock to lie beside, the count of cards removed goes beside the apex.
  const pileTop = slots ? top + step * steps + width * extra + widerGap : top;
  const reserveTop = top + step * (rows - 1) + width * (ASPECT + RESERVE_GAP) + widerGap / (slots ? 2 : 1);
  return {
    width,
    pitch: pitchFor(Math.max(rows, 5)),
    step,
    top,
    shift: 0,
    piles: { width: pileWidth, pitch: pilePitch, top: pileTop, reach: (span - pilePitch) / 2 },
    reserve: { across: reserve, middle: 0, top: reserveTop, pitch: pitchFor(reserve), step, bandHeight: 0 },
    line: { width: room.width, height: top, inCorner: false },
  };
}

/** The pyramid in the middle of the height that the line leaves, and the line above it or in the corner. */
function fillHeight(
  room: Size,
  rows: number,
  width: number,
  lineHeight: number,
  corner: number,
): Pick<Plan, 'width' | 'step' | 'top' | 'line'> {
  const height = room.height - lineHeight;
  const step = Math.min(width * MOST_STEP, (height - width * ASPECT) / (rows - 1));
  const top = lineHeight + (height - width * ASPECT - step * (rows - 1)) / 2;
  const depth = rows > ROWS_BESIDE ? top + ROWS_BESIDE * step : room.height;
  const line = lineHeight
    ? { width: room.width, height: top, inCorner: false }
    : { width: Math.min(corner, CORNER.widest), height: depth, inCorner: true };
  return { width, step, top, line };
}

function pilesBesideApex(room: Size, { rows, slots }: Needs, lineHeight: number): Plan {
  const apex = Math.min(rows, ROWS_BESIDE) + 0.2;
  const columns = Math.max(rows, 2.1 * slots + apex);
  const width = widestCard({ ...room, height: room.height - lineHeight }, columns, rows - 1, 0);
  const pitch = Math.min(width * MOST_PITCH, room.width / columns);
  const corner = (room.width - pitch * apex) / 2;
  const pyramid = fillHeight(room, rows, width, lineHeight, corner);
  const pilePitch = Math.min(Math.max(width * 1.2, CAPTION_WIDTH), corner / slots);
  const reach = (room.width - pilePitch) / 2 - Math.max(0, corner - (slots + 0.5) * pilePitch);
  return { ...pyramid, pitch, shift: 0, piles: { width, pitch: pilePitch, top: pyramid.top, reach } };
}

/** The reserve is too tall for the apex's corner, so it stands beside the whole pyramid, under any stock. */
function reserveAtSide(room: Size, { rows, slots, captions, reserve, buried }: Needs, lineHeight: number): Plan {
  const across = Math.min(reserve, RESERVE_ACROSS);
  const bands = Math.ceil(reserve / across);
  const apex = Math.min(rows, ROWS_BESIDE) + 0.2;
  const side = Math.max(across, slots * 1.2);
  const right = rows / 2 + RESERVE_GAP + side;
  const columns = Math.max(rows / 2, apex / 2 + 1.2) + right;
  const extra = (bands - 1 + Math.min(slots, 1)) * (ASPECT + PILE_GAP);
  const height = room.height - lineHeight;
  const width = Math.min(
    widestCard({ ...room, height }, columns, rows - 1, 0),
    widestCard({ ...room, height: height - captions }, columns, bands * buried, extra),
  );
  const pitch = Math.min(width * MOST_PITCH, room.width / columns);
  const shift = Math.max(0, right * pitch - room.width / 2);
  const pyramid = fillHeight(room, rows, width, lineHeight, (room.width - pitch * apex) / 2 - shift);

  const spare = height - captions - width * (ASPECT + extra);
  const step = buried && Math.min(width * GOOD_STEP, spare / bands / buried);
  const top = lineHeight + (spare - step * bands * buried) / 2;
  const pilePitch = (side * pitch) / Math.max(slots, side / 1.2);
  const edge = right * pitch - shift;
  const reserveTop = top + (slots && captions + width * (ASPECT + PILE_GAP));
  const bandHeight = step * buried + width * (ASPECT + PILE_GAP);
  return {
    ...pyramid,
    pitch,
    shift,
    piles: { width, pitch: pilePitch, top, reach: edge - pilePitch / 2 },
    reserve: { across, middle: edge - (side * pitch) / 2, top: reserveTop, pitch, step, bandHeight },
  };
}

/** The piles go below the pyramid or beside it, whichever gives larger cards. */
export function choosePlan(room: Size, rules: Rules, hasLine: boolean): Plan {
  const needs = needsOf(rules);
  const lineHeight = hasLine ? LINE_HEIGHT.least : 0;
  const below = pilesBelow(room, needs, lineHeight);
  const pilesBeside = needs.reserve ? reserveAtSide : pilesBesideApex;
  let beside = pilesBeside(room, needs, 0);
  const { width, height } = beside.line;
  if (width < CORNER.least.width || height < CORNER.least.height) beside = pilesBeside(room, needs, lineHeight);
  // Piles within the thumb's reach are worth slightly smaller cards.
  return below.width >= beside.width * (below.width < FINGER_WIDTH ? 1 : 0.9) ? below : beside;
}

// The ways to share out a board among the pyramid, the piles and the line of text. All lengths are pixels.

import { memoize } from '../../app/memoize.js';
import { memoizeLast } from '../../app/memoize.js';
import { boardOf } from '../../engine/board.js';
import type { Rules } from '../../engine/rules.js';
import type { Size, TextSizes } from '../measures.js';

/** A `reach` is from the middle of the board to the middle of a pile. A `room` is the width free for a caption. */
export interface Plan {
  /** Of a card in the pyramid or the reserve. */
  readonly width: number;
  readonly pitch: number;
  readonly step: number;
  readonly top: number;
  /** How far the pyramid gives way to the piles at its side. */
  readonly shift: number;
  /** The reach is the stock's, which is outermost. The room is for the caption's second line. */
  readonly piles: Readonly<Record<'width' | 'pitch' | 'top' | 'reach' | 'room', number>>;
  readonly discard: Readonly<Record<'top' | 'reach' | 'room', number>>;
  /** Its piles lie in bands, `across` in each. The reach is to the middle of a band. */
  readonly reserve: Readonly<Record<'across' | 'reach' | 'top' | 'pitch' | 'step' | 'bandHeight' | 'room', number>>;
  /** The room kept for a line of text, so that none ever moves a card: across the top, or in the discard's corner. */
  readonly line: Size & {
    readonly inCorner?: boolean;
    /** Whether it holds a line more than the longest remark. */
    readonly isRoomy?: boolean;
  };
}

/** What a board needs room for. */
export interface Needs {
  readonly rows: number;
  /** For the stock and its piles. A fanned pile takes two. */
  readonly slots: number;
  /** Whether the stock's caption has a second line. */
  readonly countsRedeals: boolean;
  readonly reserve: number;
  /** How many cards can show under the top one of a reserve pile. A reserve with none has a tray and a label. */
  readonly buried: number;
}

/** The needs, with the room that there is and the room that the text takes. */
interface Constraints extends Needs {
  readonly room: Size;
  readonly text: TextSizes;
  /** Under a pile with one line, under the stock, and under the reserve. */
  readonly captionHeight: number;
  readonly stockCaptionHeight: number;
  readonly labelHeight: number;
  /** The pitch at which every pile can show its name. */
  readonly namedPitch: number;
}

type Pyramid = Pick<Plan, 'width' | 'pitch' | 'step' | 'top' | 'shift'>;

export const ASPECT = 1.4;
export const FINGER_WIDTH = 38;
/** From a card to its caption, and between two captions. */
export const CAPTION_GAP = 6;

const WIDEST_CARD = 136;
/** The least of a covered card that stays a fair target, by WCAG 2.2. */
const TARGET_HEIGHT = 24;
/** To keep cards this wide, covered ones may show less than that. */
const SMALL_CARD = 34;
/** Cards wider than this are not worth moving the pyramid from the middle, except for a reserve. */
const CENTRED_CARD = 48;
/** For the thick edge and the shadow under the lowest cards. */
const EDGE_HEIGHT = 6;
/** The line's corner reaches down past this many rows. */
const ROWS_BESIDE = 4;
const RESERVE_ACROSS = 4;
/** In lines of its text. */
const CORNER = { narrowest: 9.5, widest: 15, lowest: 6.5 };

// In card widths: how far a row lies below the last, and the pitch from one card to the next.
const LEAST_STEP = 0.6;
const GOOD_STEP = 0.84;
const MOST_STEP = 1.04;
const LEAST_PITCH = 1.09;
const MOST_PITCH = 1.12;
const PILE_PITCH = 1.2;
const PILE_GAP = 0.25;
const RESERVE_GAP = 0.4;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

export const marginOf = ({ width, height }: Size): number => clamp(4, (Math.min(width, height) - 250) / 20, 16);

export const needsOf = memoize((rules: Rules): Needs => {
  const { hasStock, hand, wastes, reserve } = boardOf(rules);
  return {
    rows: rules.rows,
    slots: wastes.reduce((sum, { shows }) => sum + Math.min(shows, 2), Number(hasStock) + Number(!!hand)),
    countsRedeals: +rules.redeals > 0,
    reserve: reserve.length,
    buried: (reserve.at(0)?.shows ?? 1) - 1,
  };
});

const leastStep = (width: number): number => Math.max(width * LEAST_STEP, width > SMALL_CARD ? TARGET_HEIGHT : 0);

/** In a narrow box the gaps give way before the cards do. */
const leastPitch = (width: number): number => (width > FINGER_WIDTH ? width * LEAST_PITCH : width + 0.5);

/** The height of the longest remark in a bubble this wide. Wrapping leaves up to a short word of each line empty. */
const remarkHeight = ({ text: { remark } }: Constraints, width: number): number =>
  remark.height * Math.ceil(remark.width / Math.max(1, width - 3 * remark.height)) + 4;

const lineAbove = (given: Constraints, height: number): Plan['line'] => ({
  width: given.room.width,
  height,
  isRoomy: height >= remarkHeight(given, given.room.width) + given.text.remark.height * 1.5,
});

/** How many rows of the pyramid begin within this depth of its apex. */
const rowsWithin = ({ rows }: Constraints, step: number, depth: number): number =>
  Math.min(rows, Math.ceil(depth / step));

/** The count of cards removed, beside the apex, and as far out as `reach` where the room allows. */
function discardBeside(
  given: Constraints,
  { width, pitch, step, top, shift }: Pyramid,
  reach: number,
): Plan['discard'] {
  const edge = given.room.width / 2;
  const inner = shift + (rowsWithin(given, step, width * ASPECT + given.captionHeight) * pitch + CAPTION_GAP) / 2;
  const half = Math.max(width, Math.min(given.text.pileDiscard.width + CAPTION_GAP, edge - inner)) / 2;
  const middle = Math.min(edge - half, Math.max(reach, inner + half));
  return { top, reach: middle, room: 2 * Math.min(middle - inner, edge - middle) };
}

function pilesBelow(given: Constraints, width: number, lineHeight: number): Plan | undefined {
  const { room, rows, slots, reserve, buried, labelHeight } = given;
  const columns = Math.max(rows, reserve, 5);
  const steps = rows - 1 + buried;
  const extra = (reserve && ASPECT + RESERVE_GAP) + (slots && ASPECT + PILE_GAP);
  const height = room.height - lineHeight - given.stockCaptionHeight - labelHeight;
  let spare = height - width * (ASPECT + extra + steps * LEAST_STEP);
  const fits = spare >= steps * (leastStep(width) - width * LEAST_STEP) && room.width >= columns * leastPitch(width);
  // Some plan is needed even for a box that holds nothing.
  if (!fits && width > 1) return undefined;

  const pitchFor = (count: number): number => Math.min(width * MOST_PITCH, room.width / count);
  const breadth = pitchFor(columns) * columns;
  const widestPile = slots && breadth / (slots + 1) / PILE_PITCH;
  // Height that is left over goes to each of these in turn, as far as it can use it.
  const take = (most: number): number => {
    const taken = clamp(0, most, spare);
    spare -= taken;
    return taken;
  };
  const deeperRows = take((GOOD_STEP - LEAST_STEP) * width * steps);
  const largerPiles = take((Math.min(width * 1.35, widestPile) - width) * ASPECT);
  const longerLine = take(lineHeight && given.text.remark.height * 1.6);
  const deepestRows = take((MOST_STEP - GOOD_STEP) * width * steps);
  const largestPiles = take((Math.min(width * 1.7, widestPile) - width) * ASPECT - largerPiles);
  const widerGap = take(Math.min(spare / 3, width));

  const step = width * LEAST_STEP + (deeperRows + deepestRows) / steps;
  const top = lineHeight + longerLine + spare / 2;
  const pyramid = { width, pitch: pitchFor(Math.max(rows, 5)), step, top, shift: 0 };
  const pileWidth = Math.floor(width + (largerPiles + largestPiles) / ASPECT);
  const pilePitch = Math.min(Math.max(pileWidth * PILE_PITCH, given.namedPitch), room.width / (slots + 1));
  const span = clamp(breadth, pilePitch * (slots + 1), room.width);
  const reach = (span - pilePitch) / 2;
  const pileTop = top + step * steps + width * extra + labelHeight + widerGap;
  const reserveTop = top + step * (rows - 1) + width * (ASPECT + RESERVE_GAP) + widerGap / (slots ? 2 : 1);
  return {
    ...pyramid,
    piles: { width: pileWidth, pitch: pilePitch, top: pileTop, reach, room: span },
    discard: slots ? { top: pileTop, reach, room: pilePitch } : discardBeside(given, pyramid, reach),
    reserve: { across: reserve, reach: 0, top: reserveTop, pitch: pitchFor(reserve), step, bandHeight: 0, room: span },
    line: lineAbove(given, top),
  };
}

/** The stock's piles, and any reserve under them, make one block beside the pyramid. */
function pilesBeside(given: Constraints, width: number, lineHeight: number, across: number): Plan | undefined {
  const { room, rows, slots, reserve, buried } = given;
  const height = room.height - lineHeight;
  const cardHeight = width * ASPECT;
  const step = Math.min(width * MOST_STEP, (height - cardHeight) / (rows - 1));
  const top = lineHeight + (height - cardHeight - step * (rows - 1)) / 2;

  const bands = reserve && Math.ceil(reserve / across);
  const gap = width * PILE_GAP;
  const stockHeight = slots && cardHeight + given.stockCaptionHeight + gap;
  const flatHeight = stockHeight + bands * (cardHeight + gap) - gap + given.labelHeight;
  const columnStep = buried ? Math.min(width * GOOD_STEP, (height - flatHeight) / bands / buried) : step;
  const blockHeight = flatHeight + bands * buried * columnStep;
  if (Math.min(step, columnStep) < leastStep(width) || Math.round(blockHeight) > height) return undefined;
  const centred = lineHeight + (height - blockHeight) / 2;
  const blockTop = reserve ? centred : Math.min(top, centred);

  // Across the board: the discard, the rows that lie between it and the block, and the block.
  const [leftRows, rightRows] = [cardHeight, blockTop + blockHeight + CAPTION_GAP / 2 - top].map((depth) =>
    rowsWithin(given, step, depth),
  );
  const closePitch = width * MOST_PITCH;
  const blockGap = width * (reserve ? RESERVE_GAP : 0.1);
  const blockWidthAt = (pilePitch: number): number => Math.max(slots * pilePitch, across * closePitch);
  const rest = room.width - blockWidthAt(closePitch) - blockGap;
  const pitch = Math.min(
    width * MOST_PITCH,
    room.width / rows,
    (2 * rest) / (rows + rightRows),
    (2 * (rest - closePitch)) / (leftRows + rightRows),
  );
  if (pitch < Math.max(leastPitch(width), width + 1.5)) return undefined;

  const edge = room.width / 2;
  const inner = (rightRows * pitch) / 2 + blockGap;
  const mayShift = reserve || width <= CENTRED_CARD;
  const mostShift = mayShift ? edge - Math.max((rows * pitch) / 2, (leftRows * pitch) / 2 + closePitch) : 0;
  const shiftFor = (pilePitch: number): number => Math.max(0, inner + blockWidthAt(pilePitch) - edge);
  const namedPitch = Math.max(width * PILE_PITCH, given.namedPitch);
  const pilePitch = [namedPitch, width * PILE_PITCH, closePitch].find((each) => shiftFor(each) < mostShift + 1);
  if (!pilePitch) return undefined;
  const shift = shiftFor(pilePitch);
  const blockWidth = blockWidthAt(pilePitch);
  const outer = Math.min(edge, inner - shift + blockWidth + (reserve ? 0 : pilePitch / 2));
  const middle = outer - blockWidth / 2;
  const reach = middle + ((slots - 1) * pilePitch) / 2;

  const pyramid = { width, pitch, step, top, shift };
  const cornerWidth = edge - shift - ((Math.min(rows, ROWS_BESIDE) + 0.2) * pitch) / 2;
  const corner = {
    width: Math.floor(Math.min(cornerWidth, CORNER.widest * given.text.remark.height)),
    height: rows > ROWS_BESIDE ? top + ROWS_BESIDE * step : room.height,
  };
  return {
    ...pyramid,
    piles: { width, pitch: pilePitch, top: blockTop, reach, room: slots * pilePitch },
    discard: discardBeside(given, pyramid, reach),
    reserve: {
      across,
      reach: middle,
      top: blockTop + stockHeight,
      pitch: closePitch,
      step: columnStep,
      bandHeight: columnStep * buried + cardHeight + gap,
      room: Math.min(blockWidth + blockGap, 2 * (edge - middle) + CAPTION_GAP),
    },
    line: lineHeight ? lineAbove(given, Math.min(top, blockTop)) : { ...corner, inCorner: true },
  };
}

function holdsRemark(given: Constraints, { width, height }: Size): boolean {
  const line = given.text.remark.height;
  return (
    width >= CORNER.narrowest * line && height >= Math.max(CORNER.lowest * line, remarkHeight(given, width) + line)
  );
}

function constraintsFor(size: Size, needs: Needs, text: TextSizes): Constraints {
  const margin = marginOf(size);
  const line = text.pileStock.height;
  const captionHeight = line + CAPTION_GAP;
  return {
    ...needs,
    text,
    room: { width: size.width - 2 * margin, height: size.height - 2 * margin - EDGE_HEIGHT },
    captionHeight,
    stockCaptionHeight: needs.slots && line * (needs.countsRedeals ? 2 : 1) + CAPTION_GAP / 2,
    labelHeight: needs.reserve && !needs.buried ? captionHeight : 0,
    namedPitch: Math.max(text.pileStock.width, text.pileWaste.width, text.redeal.width) + CAPTION_GAP,
  };
}

/** The piles go below the pyramid or beside it, whichever gives larger cards. With a `leastLine` of 0 there is no line. */
export const choosePlan = memoizeLast((size: Size, needs: Needs, text: TextSizes, leastLine: number): Plan => {
  const given = constraintsFor(size, needs, text);
  const lineHeight = leastLine && Math.max(leastLine, remarkHeight(given, given.room.width));
  const { reserve, rows } = needs;
  const bandLengths = new Set([Math.min(reserve, RESERVE_ACROSS), reserve, Math.min(reserve, 2)]);
  // No wider cards would fit, even were the pyramid alone on the board.
  const widest = Math.min(given.room.width / rows, given.room.height / (ASPECT + (rows - 1) * LEAST_STEP));
  let beside: Plan | undefined;
  for (let width = clamp(1, Math.ceil(widest), WIDEST_CARD); ; width--) {
    for (const across of bandLengths) {
      if (beside) break;
      beside = pilesBeside(given, width, 0, across);
      if (lineHeight && beside && !holdsRemark(given, beside.line))
        beside = pilesBeside(given, width, lineHeight, across);
    }
    const below = pilesBelow(given, width, lineHeight);
    // Piles within the thumb's reach are worth slightly smaller cards.
    if (beside && width < beside.width * (width < FINGER_WIDTH ? 1 : 0.9)) return beside;
    if (below) return below;
  }
});

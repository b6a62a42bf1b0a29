import { KING, valueOf, type Card } from './cards.js';
import type { MoveFault } from './errors.js';
import { coversOf, isFree, placesHeld, type Pyramid } from './pyramid.js';
import type { Rules } from './rules.js';

/** Pyramid places count from 0 at the apex, row by row. */
export type Place = number | 'stock' | 'waste';

export type Move =
  { type: 'draw' } | { type: 'redeal' } | { type: 'king'; places: [Place] } | { type: 'pair'; places: [Place, Place] };

export type Status = 'playing' | 'won' | 'stuck';

/** All that decides which moves are legal. */
export interface Position {
  readonly pyramid: Pyramid;
  /** Next card first. */
  readonly stock: readonly Card[];
  /** Top card last. */
  readonly waste: readonly Card[];
  readonly redealsLeft: number | 'unlimited';
  readonly options: Rules;
  readonly status: Status;
}

export const DRAW: Move = Object.freeze({ type: 'draw' });
export const REDEAL: Move = Object.freeze({ type: 'redeal' });

/** The move that takes the cards at one or two places. */
export const removalOf = (places: readonly Place[]): Move =>
  Object.freeze({ type: places.length > 1 ? 'pair' : 'king', places: Object.freeze([...places]) }) as Move;

export const placesOf = (move: Move): readonly Place[] =>
  move.type === 'king' || move.type === 'pair' ? move.places : [];

/** The face-up card at a place, covered or not. */
export function cardAt({ pyramid, stock, waste, options }: Position, place: Place): Card | undefined {
  if (place === 'waste') return waste.at(-1);
  if (place === 'stock') return options.stock === 'open' ? stock[0] : undefined;
  return (Number.isInteger(place) && pyramid[place]) || undefined;
}

/** Every place that shows a card: the pyramid, the card in hand, the top of the waste. */
export const visiblePlaces = (position: Position): Place[] => [
  ...placesHeld(position.pyramid),
  ...(['stock', 'waste'] as const).filter((pile) => cardAt(position, pile)),
];

export const coversAt = (position: Position, place: Place): number[] =>
  typeof place === 'number' ? coversOf(position.pyramid, place) : [];

export const playablePlaces = (position: Position): Place[] =>
  visiblePlaces(position).filter((place) => !coversAt(position, place).length);

function removalFault(position: Position, places: readonly Place[]): MoveFault | undefined {
  let sum = 0;
  for (const place of places) {
    const card = cardAt(position, place);
    if (!card) return 'no-card';
    const excused = (cover: number): boolean => position.options.overlap && places.includes(cover);
    if (!coversAt(position, place).every(excused)) return 'covered';
    sum += valueOf(card);
  }
  // Thirteen is odd, so no card can pair with itself.
  return sum === KING ? undefined : 'not-thirteen';
}

/** Why the move is illegal, or `undefined` if it is legal. Hosts pass moves in, so the shape is checked too. */
export function faultOf(position: Position, move: Move): MoveFault | undefined {
  if (position.status !== 'playing') return 'over';
  switch (move?.type) {
    case 'draw':
      return position.stock.length ? undefined : 'stock-empty';
    case 'redeal':
      if (position.stock.length) return 'stock-not-empty';
      if (!position.waste.length) return 'waste-empty';
      return position.redealsLeft ? undefined : 'no-redeals';
    case 'king':
    case 'pair':
      if (Array.isArray(move.places) && move.places.length === (move.type === 'king' ? 1 : 2)) {
        return removalFault(position, move.places);
      }
  }
  return 'malformed';
}

/** Every King and pair that could leave now. */
export function removals(position: Position): Move[] {
  const { pyramid, options } = position;
  const playable = playablePlaces(position);
  const groups: Place[][] = playable.flatMap((place, index) => [
    [place],
    ...playable.slice(index + 1).map((partner) => [place, partner]),
  ]);
  if (options.overlap) {
    for (const place of placesHeld(pyramid)) {
      if (!isFree(pyramid, place)) groups.push([place, coversOf(pyramid, place)[0]]);
    }
  }
  return groups.filter((places) => !removalFault(position, places)).map(removalOf);
}

/** Each legal move once: Kings and pairs first, then the draw or redeal. */
export const legalMoves = (position: Position): Move[] =>
  position.status === 'playing'
    ? [...removals(position), ...[DRAW, REDEAL].filter((move) => !faultOf(position, move))]
    : [];

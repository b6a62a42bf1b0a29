import { boardOf, type BoardPlace, type Place, type Zone } from './board.js';
import type { Card } from './cards.js';
import type { Rules } from './rules.js';

export type Status = 'playing' | 'won' | 'stuck';

/** Top card last. */
export type Pile = readonly Card[];

/** Where the cards lie. */
export interface Holdings {
  /** From the apex, row by row; `null` where the card has gone. */
  readonly pyramid: readonly (Card | null)[];
  /** Next card first. */
  readonly stock: readonly Card[];
  /** Each waste pile. There is none where there is no stock. */
  readonly wastes: readonly Pile[];
  /** The cards at each place from `reserve-0` on. One that is emptied keeps its place. */
  readonly reserve: readonly Pile[];
}

/** All that decides which moves are legal. */
export interface Position extends Holdings {
  readonly redealsLeft: number | 'unlimited';
  readonly options: Rules;
  readonly status: Status;
}

/** How one kind of place keeps its cards. A place is given by its index among those of its kind. */
interface Keeping {
  /** The top card at a depth of 0, the one under it at 1, and so on. */
  readonly peek: (holdings: Holdings, index: number, depth: number) => Card | undefined;
  readonly take: (holdings: Holdings, index: number) => Partial<Holdings>;
  readonly put: (holdings: Holdings, index: number, card: Card) => Partial<Holdings>;
}

const replaced = <Item>(items: readonly Item[], index: number, item: Item): Item[] =>
  items.map((other, at) => (at === index ? item : other));

const pilesIn = (name: 'wastes' | 'reserve'): Keeping => ({
  peek: ({ [name]: piles }, index, depth) => piles[index].at(-1 - depth),
  take: ({ [name]: piles }, index) => ({ [name]: replaced(piles, index, piles[index].slice(0, -1)) }),
  put: ({ [name]: piles }, index, card) => ({ [name]: replaced(piles, index, [...piles[index], card]) }),
});

const ZONES: Record<Zone, Keeping> = {
  pyramid: {
    peek: ({ pyramid }, index, depth) => (!depth && pyramid[index]) || undefined,
    take: ({ pyramid }, index) => ({ pyramid: replaced(pyramid, index, null) }),
    put: ({ pyramid }, index, card) => ({ pyramid: replaced(pyramid, index, card) }),
  },
  hand: {
    peek: ({ stock }, _, depth) => stock[depth],
    take: ({ stock }) => ({ stock: stock.slice(1) }),
    put: ({ stock }, _, card) => ({ stock: [card, ...stock] }),
  },
  waste: pilesIn('wastes'),
  reserve: pilesIn('reserve'),
};

/** For a place that is known to be on the board. */
export const describePlace = ({ options }: Position, place: Place): BoardPlace =>
  boardOf(options).find(place) as BoardPlace;

/** The face-up card at a place, covered or not, or the one `depth` cards under it. */
export function cardAt(position: Position, place: Place, depth = 0): Card | undefined {
  const found = boardOf(position.options).find(place);
  return found && ZONES[found.zone].peek(position, found.index, depth);
}

/** The cards of a waste or reserve pile. */
export function pileAt({ wastes, reserve }: Holdings, { zone, index }: BoardPlace): Pile {
  return (zone === 'waste' ? wastes[index] : zone === 'reserve' && reserve[index]) || [];
}

/** The cards that can be seen at a place, from the top one down. */
export const cardsInSight = (position: Position, place: Place): Card[] =>
  [...Array(describePlace(position, place).shows).keys()].flatMap((depth) => cardAt(position, place, depth) ?? []);

export function withoutTop(position: Position, place: Place): Partial<Holdings> {
  const { zone, index } = describePlace(position, place);
  return ZONES[zone].take(position, index);
}

export function withOnTop(position: Position, place: Place, card: Card): Partial<Holdings> {
  const { zone, index } = describePlace(position, place);
  return ZONES[zone].put(position, index, card);
}

/** Every place that shows a card, in reading order. */
export const visiblePlaces = (position: Position): Place[] =>
  boardOf(position.options)
    .places.map(({ id }) => id)
    .filter((place) => cardAt(position, place));

/** The places whose cards still overlap this one. */
export const coversAt = (position: Position, place: Place): Place[] =>
  describePlace(position, place).coveredBy.filter((cover) => cardAt(position, cover));

export const playablePlaces = (position: Position): Place[] =>
  visiblePlaces(position).filter((place) => !coversAt(position, place).length);

export const isInPyramid = (position: Position, place: Place): boolean =>
  describePlace(position, place).zone === 'pyramid';

/** Whether the place's cards come from the stock, and not from the deal. */
export const isTurnedUp = (position: Position, place: Place): boolean =>
  ['hand', 'waste'].includes(describePlace(position, place).zone);

export const countInPyramid = ({ pyramid }: Holdings): number => pyramid.filter(Boolean).length;

export const countIn = (piles: readonly Pile[]): number => piles.reduce((count, { length }) => count + length, 0);

/** The cards that have not been removed. */
export const countInPlay = (holdings: Holdings): number =>
  countInPyramid(holdings) + holdings.stock.length + countIn(holdings.wastes) + countIn(holdings.reserve);

import type { Card } from './cards.js';
import { IllegalMoveError } from './errors.js';
import { cardAt, DRAW, faultOf, placesOf, REDEAL, removalOf, type Move, type Position } from './moves.js';
import { placesIn } from './pyramid.js';
import type { Rules } from './rules.js';
import { statusOf } from './status.js';

/** A game at one moment. It never changes: `play` gives a new one. */
export interface Game extends Position {
  /** `null` where the rules keep no score. */
  readonly score: number | null;
  /** Every move so far, listed when first read. */
  readonly moves: readonly Move[];
  readonly moveCount: number;
  /** `null` for an explicit deal. */
  readonly seed: string | null;
  /** Every card: the pyramid from the apex, then the stock from its top. */
  readonly deal: readonly Card[];
}

/** History is a chain that games share, so a move costs the same however long the game is. */
interface Step {
  readonly move: Move;
  readonly taken: readonly Card[];
  readonly before: Step | null;
}

/** A game being worked on, before it is sealed. */
type Draft = { -readonly [Key in Exclude<keyof Game, 'moves'>]: Game[Key] } & { last: Step | null };

// A registered symbol, so that a game from the script file also suits the engine module.
const LAST_STEP = Symbol.for('pyramid-solitaire/last-step');

const POINTS = { draw: 0, redeal: 0, pair: 10, king: 15 };
const WIN_POINTS = 50;

function seal({ last, ...state }: Draft): Game {
  for (const cards of [state.pyramid, state.stock, state.waste, state.deal]) Object.freeze(cards);
  let moves: readonly Move[] | undefined;
  const game = {
    ...state,
    get moves(): readonly Move[] {
      return (moves ??= Object.freeze(listMoves(last)));
    },
  };
  return Object.freeze(Object.defineProperty(game, LAST_STEP, { value: last }));
}

function listMoves(last: Step | null): Move[] {
  const moves: Move[] = [];
  for (let step = last; step; step = step.before) moves.push(step.move);
  return moves.reverse();
}

function draftOf(game: Game & { [LAST_STEP]?: Step | null }): Draft {
  const { pyramid, stock, waste, redealsLeft, options, status, score, moveCount, seed, deal, [LAST_STEP]: last } = game;
  // A copy made through JSON has its moves but not their chain.
  if (last === undefined) return draftOf(playAll(restart(game), game.moves));
  return { pyramid, stock, waste, redealsLeft, options, status, score, moveCount, seed, deal, last };
}

/** Counts a move in (+1) or out (-1). */
function count(draft: Draft, move: Move, sign: 1 | -1): void {
  draft.moveCount += sign;
  if (draft.score !== null) draft.score += sign * (POINTS[move.type] + (draft.status === 'won' ? WIN_POINTS : 0));
}

function apply(draft: Draft, given: Move): void {
  const fault = faultOf(draft, given);
  if (fault) throw new IllegalMoveError(fault);
  const places = placesOf(given);
  const taken = places.map((place) => cardAt(draft, place) as Card);
  // History keeps a frozen move of its own, which the caller cannot alter later.
  const move = places.length ? removalOf(places) : given.type === 'draw' ? DRAW : REDEAL;

  if (move === DRAW) {
    draft.waste = [...draft.waste, draft.stock[0]];
    draft.stock = draft.stock.slice(1);
  } else if (move === REDEAL) {
    [draft.stock, draft.waste] = [draft.waste, draft.stock];
    if (draft.redealsLeft !== 'unlimited') draft.redealsLeft--;
  } else {
    if (places.includes('stock')) draft.stock = draft.stock.slice(1);
    if (places.includes('waste')) draft.waste = draft.waste.slice(0, -1);
    draft.pyramid = draft.pyramid.map((card, place) => (places.includes(place) ? null : card));
  }
  draft.last = { move, taken, before: draft.last };
  draft.status = statusOf(draft);
  count(draft, move, 1);
}

function revert(draft: Draft, { move, taken, before }: Step): void {
  if (move.type === 'draw') {
    draft.stock = [...draft.waste.slice(-1), ...draft.stock];
    draft.waste = draft.waste.slice(0, -1);
  } else if (move.type === 'redeal') {
    [draft.stock, draft.waste] = [draft.waste, draft.stock];
    if (draft.redealsLeft !== 'unlimited') draft.redealsLeft++;
  }
  placesOf(move).forEach((place, index) => {
    if (place === 'stock') draft.stock = [taken[index], ...draft.stock];
    else if (place === 'waste') draft.waste = [...draft.waste, taken[index]];
    else draft.pyramid = draft.pyramid.map((card, other) => (other === place ? taken[index] : card));
  });
  count(draft, move, -1);
  draft.last = before;
  draft.status = 'playing';
}

/** Lays out a deal that is known to be whole. */
export function layOut(options: Rules, deal: readonly Card[], seed: string | null): Game {
  const size = placesIn(options.rows);
  return seal({
    pyramid: deal.slice(0, size),
    stock: deal.slice(size),
    waste: [],
    redealsLeft: options.redeals,
    options,
    status: 'playing',
    score: options.scoring === 'none' ? null : 0,
    moveCount: 0,
    seed,
    deal,
    last: null,
  });
}

/** The same deal before its first move. */
export const restart = ({ options, deal, seed }: Game): Game => layOut(options, deal, seed);

/** The game after all the moves. Throws an `IllegalMoveError` that says why one is illegal. */
export function playAll(game: Game, moves: Iterable<Move>): Game {
  const draft = draftOf(game);
  for (const move of moves) apply(draft, move);
  return seal(draft);
}

/** The game after the move. Throws an `IllegalMoveError` that says why a move is illegal. */
export const play = (game: Game, move: Move): Game => playAll(game, [move]);

/** The game as it stood after its first `moveCount` moves. */
export function rewind(game: Game, moveCount: number): Game {
  const draft = draftOf(game);
  while (draft.last && draft.moveCount > moveCount) revert(draft, draft.last);
  return seal(draft);
}

export const lastMove = (game: Game): Move | undefined => draftOf(game).last?.move;

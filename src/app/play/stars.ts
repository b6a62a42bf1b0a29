// Stars are for skill alone. Whatever the solver leaves unproved counts for the player.

import { isSameDeal, type Game } from '../../engine/game.js';
import { openRecord } from '../../engine/record.js';
import { findVerdict, type Par } from '../../solver/questions.js';
import { reviewGame, type FullMistake, type FullReview } from '../../solver/review.js';
import type { Task } from '../../solver/task.js';
import type { Stars } from '../progress/result.js';
import type { SavedGame } from '../progress/saved-game.js';

/** What a win is left with, by the first thing that costs it a star. */
const STARS_WITH = { assisted: 1, retried: 1, playedOn: 1, slip: 2, peeked: 2 } as const;

export type Flaw = keyof typeof STARS_WITH;

/** What is known of how a game was played, beyond its moves. */
type Conduct = Pick<SavedGame, 'assisted' | 'retried' | 'peeked' | 'detours'>;

/** The review of a finished game. Only a win has stars. */
export interface Rating {
  readonly review: FullReview;
  readonly stars?: Stars;
  readonly flaw?: Flaw;
}

export const slipsIn = ({ mistakes }: FullReview): FullMistake[] => mistakes.filter(({ kind }) => kind === 'slip');

/** The fatal move, or else the costliest slip, or else the worst luck. */
export function worstMistake({ mistakes }: FullReview): FullMistake | undefined {
  const byCost = [...mistakes].sort((one, other) => (other.cost ?? Infinity) - (one.cost ?? Infinity));
  return byCost.find(({ kind }) => kind !== 'luck') ?? byCost.at(0);
}

/** The fewest moves known for a game that has been won. The player may have done better than an unproved search. */
export const parOf = ({ moveCount }: Game, { moves }: Par): number => Math.min(moves.length || Infinity, moveCount);

function replayDetour(record: string, game: Game): Game | undefined {
  try {
    const detour = openRecord(record).finish();
    return isSameDeal(detour, game) ? detour : undefined;
  } catch {
    return undefined;
  }
}

function* findFlaw(game: Game, conduct: Conduct, review: FullReview): Task<Flaw | undefined> {
  if (conduct.assisted) return 'assisted';
  if (conduct.retried) return 'retried';
  for (const record of conduct.detours) {
    const detour = replayDetour(record, game);
    if (detour && (yield* findVerdict(detour)) === 'lost') return 'playedOn';
  }
  if (slipsIn(review).length) return 'slip';
  return conduct.peeked ? 'peeked' : undefined;
}

export function* rateGame(game: Game, conduct: Conduct, par?: Par): Task<Rating> {
  const review = yield* reviewGame(game, par);
  if (game.status !== 'won') return { review };
  const flaw = yield* findFlaw(game, conduct, review);
  return { review, flaw, stars: flaw ? STARS_WITH[flaw] : 3 };
}

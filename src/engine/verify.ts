import { IllegalMoveError, InputError } from './errors.js';
import { isSameDeal, type Game } from './game.js';
import { MAX_RECORD_LENGTH, MAX_STRANGERS_MOVES, openRecord } from './record.js';
import { isSameRules } from './rules.js';

export interface VerifyOptions {
  /** The most moves that a win may take: a whole number from 1 to a million. 2,000 by default. */
  readonly maxMoves?: number;
}

export type Verification = { ok: true; moves: number; score: number | null } | { ok: false; reason: string };

function whyNoWin(record: string, expected: Game | null | undefined, maxMoves: number): string | Game {
  if (!expected) return 'There is no such deal.';
  const { start, finish } = openRecord(record, maxMoves);
  if (!isSameRules(start.options, expected.options)) return 'These are other rules.';
  if (!isSameDeal(start, expected)) return 'This is another deal.';
  const game = finish();
  return game.status === 'won' ? game : 'The game is not won.';
}

/**
 * Checks that a stranger's record wins the expected deal under the expected rules. It plays no move until those two and
 * the number of moves are right, so a false record is cheap to refuse. No record makes it throw.
 */
export function verifyWin(
  record: unknown,
  expected: Game | null | undefined,
  options?: VerifyOptions | null,
): Verification {
  const maxMoves = options?.maxMoves ?? MAX_STRANGERS_MOVES;
  if (!Number.isInteger(maxMoves) || maxMoves < 1 || maxMoves > MAX_RECORD_LENGTH) {
    const message = `maxMoves cannot be "${String(maxMoves)}". It accepts a whole number from 1 to ${MAX_RECORD_LENGTH}.`;
    throw new InputError('option', 'maxMoves', message);
  }
  try {
    const result = whyNoWin(record as string, expected, maxMoves);
    if (typeof result === 'string') return { ok: false, reason: result };
    return { ok: true, moves: result.moveCount, score: result.score };
  } catch (error) {
    if (error instanceof InputError || error instanceof IllegalMoveError) return { ok: false, reason: error.message };
    throw error;
  }
}

// A server's check of the `record` in a `win` event: node examples/verify-win.mjs <record> <YYYY-MM-DD>
//
// It proves that the moves are legal and win the expected deal under the expected rules. It cannot prove how long the
// game took, that no hint or undo was used, or that a person played: the solver can write a perfect record.

import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { IllegalMoveError, InputError, replay } from 'pyramid-solitaire/engine';
import { chooseDeal } from 'pyramid-solitaire/solver';

/** `expected` is the game that the page deals. Take the moves and score from the result, never from the event. */
export function verifyWin(record, expected) {
  let game;
  try {
    game = replay(record);
  } catch (error) {
    if (error instanceof InputError || error instanceof IllegalMoveError) return { ok: false, reason: error.message };
    throw error;
  }
  if (!isDeepStrictEqual(game.options, expected.options)) return { ok: false, reason: 'These are other rules.' };
  if (!isDeepStrictEqual(game.deal, expected.deal)) return { ok: false, reason: 'This is another deal.' };
  if (game.status !== 'won') return { ok: false, reason: 'The game is not won.' };
  return { ok: true, moves: game.moves.length, score: game.score };
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [record, date] = process.argv.slice(2);
  // The deal of <pyramid-solitaire daily> on that date.
  const result = date ? verifyWin(record, chooseDeal({ date })) : { ok: false, reason: 'Give a record and a date.' };
  console.log(JSON.stringify(result));
  process.exitCode = result.ok ? 0 : 1;
}

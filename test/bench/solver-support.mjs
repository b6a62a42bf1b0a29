import { readFileSync } from 'node:fs';
import { createGame, play } from '../../dist/lib/engine/index.js';

/** The presets that the general search serves. */
export const GENERAL_PRESETS = ['tuts-tomb', 'apophis', 'giza'];

/** A share as a percentage, with its standard error. */
export function shareOf(count, total) {
  const share = count / total;
  return `${(100 * share).toFixed(1)}% ± ${(100 * Math.sqrt((share * (1 - share)) / total)).toFixed(1)}`;
}

/** The games of the seeds 0, 1, 2 … */
export function* seededGames(count, options) {
  for (let seed = 0; seed < count; seed++) yield createGame({ ...options, seed });
}

/** Reads lines of the fewest moves under the three-pass rules (0 where there is no win) and then the deal. */
export function readReferenceDecks(path) {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const [, fewest, deal] = /^(\d+)\s+(.+)/.exec(line) ?? [];
    if (!deal) throw new Error(`Line ${index + 1} of ${path} is not a move count and a deal.`);
    return { fewest: Number(fewest), isWinnable: fewest > 0, game: createGame({ rules: 'three-pass', deal }) };
  });
}

/** Whether the verdict is the reference's, and a winning line really wins. */
export const hasRightVerdict = ({ game, isWinnable }, { verdict, moves }) =>
  isWinnable ? verdict === 'winnable' && moves.reduce(play, game).status === 'won' : verdict === 'lost';

export const hasRightCount = (deck, solution) =>
  hasRightVerdict(deck, solution) && solution.moves.length === deck.fewest;

import { dealSeed } from '../engine/create.js';
import { layOut, type Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { freshSeed } from '../engine/shuffle.js';
import { chooseSeed, dailySeed } from '../solver/choose.js';
import type { Task } from '../solver/task.js';
import type { Source } from './session.js';
import type { Demand, Setup } from './setup.js';

/** A deal and where it came from. The game is `null` where the rules make the deal asked for too rare to find. */
export type Dealing = Task<{ game: Game | null; source: Source }>;

export function* dealFrom(source: Source, rules: Rules, first: string, { winnable, difficulty }: Demand): Dealing {
  const seed = winnable || difficulty ? yield* chooseSeed(rules, first, difficulty ?? null) : first;
  return { game: seed === null ? null : dealSeed(rules, seed), source };
}

/** A fresh shuffle. The player's demands count where the host has made none. */
export const dealAfresh = (setup: Setup, player: Demand): Dealing =>
  dealFrom('random', setup.rules, freshSeed(), {
    winnable: setup.winnable || player.winnable,
    difficulty: setup.difficulty ?? player.difficulty,
  });

/** The deal that a page opens with. No player setting alters one that the host has named. */
export function* dealForPage(setup: Setup, date: string | null, player: Demand): Dealing {
  const { rules, deal, seed } = setup;
  if (deal) return { game: layOut(rules, deal, null), source: 'deal' };
  if (date) return yield* dealFrom('daily', rules, dailySeed(date, seed ?? null), { ...setup, winnable: true });
  return yield* seed ? dealFrom('seed', rules, seed, setup) : dealAfresh(setup, player);
}

import type { Card } from '../engine/cards.js';
import type { InputError } from '../engine/errors.js';
import { isSameRules, presetOf, type Rules } from '../engine/rules.js';
import type { Difficulty } from '../solver/choose.js';
import type { Level } from '../solver/weekly.js';

/** Which deals will do. */
export interface Demand {
  readonly winnable?: boolean;
  readonly difficulty?: Difficulty;
}

/** What the host asks for. An attribute that another one beats is left out. */
export interface Setup {
  readonly winnable?: boolean;
  readonly difficulty?: Level;
  readonly rules: Rules;
  /** Whether any rule attribute is set, even to its default. */
  readonly namesRules?: boolean;
  /** Whether the player may choose among the presets. */
  readonly offersGames?: boolean;
  readonly storageKey: string;
  readonly deal?: readonly Card[];
  readonly daily?: boolean;
  /** The one day whose deal the page shows, whatever today is. */
  readonly date?: string;
  readonly timeZone?: string;
  readonly firstDate?: string;
  readonly seed?: string;
  /** Why the host's deal, seed, date or rules cannot be used. */
  readonly fault?: InputError;
}

/** Whether a game under these rules may be played on the page. */
export const allows = (setup: Setup, rules: Rules): boolean =>
  isSameRules(rules, setup.rules) || (!!setup.offersGames && presetOf(rules) !== 'custom');

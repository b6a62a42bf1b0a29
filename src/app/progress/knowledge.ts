// What a player knows of a deal belongs to its cards, whatever the rules, the route or the tab. It outlasts their games.

import type { Game } from '../../engine/game.js';
import { makeRulesCode } from '../../engine/rules-code.js';
import { asCount, hash } from '../json.js';
import { memoize } from '../memoize.js';

export interface Knowledge {
  /** Higher than all that its device knew of. The lowest is forgotten first. */
  readonly order: number;
  /** The games in which a move was made, by `markOfTry`. Two are enough to tell that one of them had another. */
  readonly tries: readonly string[];
  readonly isHelped: boolean;
  /** The most cards after the pyramid that any rules have dealt face up. */
  readonly shown: number;
}

export const NO_KNOWLEDGE: Knowledge = { order: 0, tries: [], isHelped: false, shown: 0 };

export const nameOfCards = memoize((deal: Game['deal']) => hash(deal).slice(0, 7));

/** Up to version 0.3 help was noted under this name, from which the cards cannot be worked out. */
export const olderNameOf = ({ options, seed, deal }: Pick<Game, 'options' | 'seed' | 'deal'>): string =>
  hash(makeRulesCode(options), seed ?? deal).slice(0, 8);

export const markOfTry = (gameId: string): string => gameId.slice(-4);

/** A row of about fifteen characters. */
export const packKnowledge = ({ order, tries, isHelped, shown }: Knowledge): string =>
  [order, tries.join('.'), +isHelped || '', shown || ''].join().replace(/,+$/, '');

export function parseKnowledge(row: string): Knowledge {
  const [order, tries = '', isHelped, shown] = row.split(',');
  return {
    order: asCount(+order) ?? 0,
    tries: (tries.match(/\w+/g) ?? []).sort().slice(0, 2),
    isHelped: !!isHelped,
    shown: asCount(+shown) ?? 0,
  };
}

export function mergeKnowledge(ours: Knowledge, theirs: Knowledge): Knowledge {
  const merged = {
    order: Math.max(ours.order, theirs.order),
    tries: [...new Set([...ours.tries, ...theirs.tries])].sort().slice(0, 2),
    isHelped: ours.isHelped || theirs.isHelped,
    shown: Math.max(ours.shown, theirs.shown),
  };
  return packKnowledge(merged) === packKnowledge(ours) ? ours : merged;
}

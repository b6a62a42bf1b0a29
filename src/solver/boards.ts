// Frozen: these facts about a board decide how its deals are chosen and built, in every release.

import type { Board } from '../engine/board.js';

/** Whether all the cards outside the pyramid are drawn singly onto one waste. */
export const isOneTalon = ({ drawsTo, reserve }: Board): boolean => drawsTo.length === 1 && !reserve.length;

/** Whether there is a stock, and no two of its cards are ever playable at once. */
export const showsOneOfStock = ({ wastes, hand }: Board): boolean => wastes.length === 1 && !hand;

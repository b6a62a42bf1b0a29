// Frozen: these facts about a board decide how its deals are chosen and built, in every release.

import type { Board } from '../engine/board.js';

/** Whether all the cards outside the pyramid are drawn singly onto one waste. */
export const isOneTalon = ({ drawsTo, reserve }: Board): boolean => drawsTo.length === 1 && !reserve.length;

/** Whether two cards of the stock can ever be playable at once. */
export const canPairInStock = ({ wastes, hand }: Board): boolean => wastes.length > 1 || !!hand;

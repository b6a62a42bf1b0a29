import { smallGame } from '../engine/staging.js';
import { QUICK_DEAL } from '../support/lines.js';
import type { Page } from './screen.js';

export const QUICK: Page = { rules: { rows: 3 }, deal: QUICK_DEAL.split(' ') };

/** Three rows of these cards, over a stock that starts with those. */
export const smallPage = (pyramid: string, stock?: string, rules = {}): Page => ({
  rules: { rows: 3, ...rules },
  deal: smallGame(pyramid, stock).deal,
});

// The names under which versions 0.1 and 0.2 store a game or a bookmark.

import { makeRulesCode } from '../../../engine/rules-code.js';
import { isPlayersOwn, type DealSpec } from '../../deals/deal-spec.js';
import { hash } from '../../json.js';
import type { Setup } from '../../setup.js';

/** A game as version 0.2 asked for it. */
export interface OldSpec extends DealSpec {
  /** A daily deal played again after its win. */
  readonly practice?: boolean;
}

/** Version 0.1 keeps whatever is played on a page under this, and version 0.2 the page's own deal. */
export function slotName(setup: Setup, date: string | undefined): string {
  const { storageKey, rules, deal, daily, seed, winnable, difficulty } = setup;
  return hash(storageKey, makeRulesCode(rules), deal, !!daily, date, seed, !!winnable, difficulty, null);
}

export function saveName(spec: OldSpec, storageKey: string): string {
  const { rules, source, seed, date, practice } = spec;
  if (isPlayersOwn(source)) return hash(storageKey, makeRulesCode(rules), source, seed ?? spec.deal);
  const name = slotName({ ...spec, storageKey, daily: !!date }, date);
  return practice ? hash(name, 'practice') : name;
}

export const bookmarkName = (setup: Setup): string => hash(slotName(setup, setup.date), 'page', null, null);

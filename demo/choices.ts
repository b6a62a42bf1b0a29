import { parseAddress } from '../src/element/address.js';
import { clean, MAX_SEED_LENGTH } from '../src/engine/input.js';
import { differences, isSameRules, PRESETS, type Preset, type Rules } from '../src/engine/rules.js';
import type { Level } from '../src/solver/weekly.js';
import type { Theme } from '../src/view/styles/themes.js';
import type { PickedColours } from './colours.js';
import type { Language } from './languages.js';
import type { Control } from './options.js';

/** What the visitor has chosen for their game. */
export interface Choices {
  readonly deal: 'shuffled' | 'daily' | 'fixed';
  readonly seed: string;
  /** The seed of a daily deal. */
  readonly series: string;
  /** The one day whose daily deal is shown. This and the next two are `''` until chosen. */
  readonly fixedDate: string;
  readonly firstDate: string;
  readonly timeZone: string;
  readonly difficulty: 'any' | 'winnable' | Level;
  readonly preset: Preset;
  readonly ruleChanges: Partial<Rules>;
  readonly theme: Theme;
  readonly colours: PickedColours;
  /** In pixels, or `null` for the game's own. */
  readonly height: number | null;
  readonly language: Language;
  readonly without: readonly Control[];
  /** As typed. */
  readonly shareUrl: string;
  readonly paused: boolean;
  readonly muted: boolean;
  readonly remembers: boolean;
}

export const FIRST_CHOICES: Choices = {
  deal: 'shuffled',
  seed: 'camel',
  series: '',
  fixedDate: '',
  firstDate: '',
  timeZone: '',
  difficulty: 'any',
  preset: 'standard',
  ruleChanges: {},
  theme: 'auto',
  colours: {},
  height: null,
  language: 'en',
  without: [],
  shareUrl: '',
  paused: false,
  muted: false,
  remembers: true,
};

/** The seed in force, or `''`. Control characters and half emoji are dropped: no editor or address would keep them. */
export const seedOf = ({ deal, seed, series }: Choices): string =>
  ({ shuffled: '', daily: series, fixed: seed })[deal].replace(/[\p{Cc}\p{Cs}]/gu, '').trim();

/** The difficulty in force. One that does not suit the kind of deal is kept, and counts as the element would count it. */
export function difficultyOf({ deal, difficulty }: Choices): Choices['difficulty'] {
  if (deal === 'daily') return difficulty === 'any' ? 'winnable' : difficulty;
  return difficulty === 'weekly' ? 'medium' : difficulty;
}

export const rulesOf = ({ preset, ruleChanges }: Choices): Rules => ({ ...PRESETS[preset], ...ruleChanges });

/** Whether the game would have this control, were it not left out. */
export function hasControl(choices: Choices, control: Control): boolean {
  const { deal, theme, preset, without } = choices;
  const namesRules = preset !== 'standard' || !isSameRules(rulesOf(choices), PRESETS.standard);
  if (control === 'games') return !namesRules && !without.includes('new-game');
  return control === 'archive' ? deal === 'daily' : control !== 'themes' || theme === 'auto';
}

/** The address for shared links, or `''`. It must be whole, as a frame would read a path as one on its own host. */
export function shareUrlOf({ shareUrl, without }: Choices): string {
  const url = without.includes('share') ? undefined : parseAddress(shareUrl.trim());
  return url && !url.username && !url.host.includes('%') ? url.href : '';
}

/** Why these choices name no deal, if they do not. */
export function seedFault(choices: Choices): 'no-seed' | 'bad-seed' | undefined {
  const seed = clean(seedOf(choices));
  if ([...seed].length > MAX_SEED_LENGTH) return 'bad-seed';
  return choices.deal === 'fixed' && !seed ? 'no-seed' : undefined;
}

const SET_BY_PRESETS: string[] = Object.values(PRESETS).flatMap((rules) => differences(rules, PRESETS.standard));

/** A preset takes over the rules in which presets differ. Others, such as the rows, stay as they were chosen. */
export const withPreset = ({ ruleChanges }: Choices, preset: Preset): Partial<Choices> => ({
  preset,
  ruleChanges: Object.fromEntries(Object.entries(ruleChanges).filter(([name]) => !SET_BY_PRESETS.includes(name))),
});

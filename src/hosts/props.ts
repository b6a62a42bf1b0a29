// The tag's attributes as a framework's templates take them.
import type { PropertyName } from '../element/attributes.js';
import type { PyramidSolitaire, Rules } from '../element/index.js';
import type { Named } from '../engine/input.js';
import type { Preset } from '../engine/rules.js';
import type { DifficultyOption } from '../solver/weekly.js';
import type { OptionalControl } from '../view/look.js';
import type { Theme } from '../view/styles/themes.js';

/** The usual spelling of each named value. `'fellt' satisfies KnownValues['theme']` is an error. */
export interface KnownValues extends Pick<Rules, 'redeals' | 'stock' | 'goal' | 'scoring'> {
  theme: Theme;
  rules: Preset;
  difficulty: DifficultyOption;
  without: OptionalControl;
  storage: 'local' | 'none';
}

type ValueOf<Name extends PropertyName> = Name extends keyof KnownValues
  ? Named<KnownValues[Name]>
  : PyramidSolitaire[Name];

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** The one property that has no attribute. */
type Sync = Partial<Pick<PyramidSolitaire, 'sync'>>;

export type Properties = Sync & { [Name in PropertyName]?: ValueOf<Name> };

export type HyphenatedProperties = Sync & { [Name in PropertyName as Hyphenated<Name>]?: ValueOf<Name> };

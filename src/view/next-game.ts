// What there is to play next. The Play screen lists these, and a win leads on to one of them.

import { levelSpec, todaysSpec, type DealSpec } from '../app/deals/deal-spec.js';
import { daysUnder, winOn } from '../app/progress/days.js';
import { levelsWon, nextLevel } from '../app/progress/levels-won.js';
import { dailySeries, offersExtra } from '../app/setup.js';
import { isMini } from '../engine/rules.js';
import type { Model } from './model.js';

/** Today's deal, and then today's mini, as far as the page offers them. */
export const todaysPuzzles = ({ app, today }: Model): DealSpec[] =>
  dailySeries(app.setup).flatMap((series) => todaysSpec(series, today) ?? []);

export const todaysPuzzle = (model: Model, wantsMini: boolean): DealSpec | undefined =>
  todaysPuzzles(model).find(({ rules }) => isMini(rules) === wantsMini);

export const isDayWon = ({ app: { progress, setup } }: Model, { rules, date }: DealSpec): boolean =>
  !!winOn(daysUnder(progress, setup, rules), date);

/** The one after the level on the table, or else after the highest that is won. */
export function levelToPlay({ app: { progress, setup, play } }: Model): DealSpec | undefined {
  const level =
    offersExtra(setup, 'journey') && nextLevel(levelsWon(progress), play?.wonAt ? play.spec.level : undefined);
  return level ? levelSpec(level) : undefined;
}

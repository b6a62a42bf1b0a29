import type { DealSpec } from '../../app/deals/deal-spec.js';
import type { Play } from '../../app/play/play.js';
import { isNewDay } from '../../app/state.js';
import { isMini } from '../../engine/rules.js';
import { isOffered, type CommandName } from '../commands.js';
import { rivalOf, type Model } from '../model.js';
import { isDayWon, levelToPlay, todaysPuzzles } from '../next-game.js';

/** The buttons of a win: one or two that stand out, the first of them most, and the others. */
export interface NextSteps {
  readonly main: CommandName[];
  readonly others: CommandName[];
}

/** Something that the player has yet to win: after a day's puzzle, another of today's; and failing that, a level. */
function freshGame(model: Model, { spec }: Play): CommandName | undefined {
  const isLeft = (each: DealSpec): boolean => each.date === model.today && !isDayWon(model, each);
  const puzzle = (spec.date ?? isNewDay(model.app)) && todaysPuzzles(model).find(isLeft);
  if (puzzle) return isMini(puzzle.rules) ? 'todaysMini' : 'todaysDeal';
  if (!(spec.date ?? spec.level) || !levelToPlay(model)) return undefined;
  return spec.level ? 'nextLevel' : 'journey';
}

/** A result that others can match is there to be shared, so then Share stands out too. */
export function nextSteps(model: Model, play: Play, isResult: boolean): NextSteps {
  const { date, level } = play.spec;
  const rival = rivalOf(model);
  const offered = (...names: (CommandName | false | undefined)[]): CommandName[] => [
    ...new Set(names.filter((name): name is CommandName => !!name && isOffered(model, name))),
  ];
  const fresh = freshGame(model, play);
  const share = rival ? 'shareBack' : 'share';
  const isShared = isResult || !!rival;
  const onward = date && isOffered(model, 'archive') ? 'archive' : level && fresh ? 'journey' : 'newGame';
  const steps = offered(fresh, isShared && share, onward, 'review', rival ? 'watchFriend' : 'playAgain', share);
  const count = fresh && steps[1] === share && isShared ? 2 : 1;
  return { main: steps.slice(0, count), others: steps.slice(count) };
}

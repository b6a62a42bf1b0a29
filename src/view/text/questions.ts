import { findGame } from '../../app/progress/copies.js';
import { daysOf } from '../../app/progress/days.js';
import { levelsIn } from '../../app/progress/levels-won.js';
import { historyOf } from '../../app/progress/progress.js';
import { isReplay } from '../../app/progress/recording.js';
import { countsUnder } from '../../app/progress/statistics.js';
import { streakAtRisk } from '../commands.js';
import type { Model } from '../model.js';
import type { Question } from '../state.js';
import type { MessageKey } from './messages.js';
import { sentences } from './narration.js';
import { savedName } from './result.js';

function whatResetTakes({ text, app: { progress, rules, setup } }: Model): string {
  const { played, won } = countsUnder(progress, rules);
  // Every series under these rules goes, not only this page's.
  const { size: count } = daysOf(progress, { ...setup, daily: false }, rules);
  const { size: levels } = levelsIn(historyOf(progress, rules));
  const days = count > 0 && text.say('resetDays', { count });
  return sentences(
    text.say('confirmResetWhy'),
    text.say('resetCounts', { played, won }),
    days,
    levels > 0 && text.say('resetLevels', { count: levels }),
    text.say('resetReach'),
  );
}

/** What saying yes to a question will do, and the word for yes. */
export function consequenceOf(model: Model, asked: Question): [consequence: string, answer: MessageKey] {
  const { text, app } = model;
  switch (asked.name) {
    case 'confirmReset':
      return [whatResetTakes(model), 'reset'];
    case 'confirmWatch':
      return [text.say('confirmWatchWhy'), 'watchFriend'];
    case 'confirmRemove': {
      const saved = findGame(app.progress, asked.id);
      return [text.say('confirmRemoveWhy', { deal: saved ? savedName(model, saved) : '' }), 'removeGame'];
    }
    case 'confirmLeave': {
      const count = streakAtRisk(model);
      const isPractice = !!app.play && isReplay(app.progress, app.setup, app.play);
      return [
        sentences(
          text.say(isPractice ? 'practiceNote' : 'confirmLeaveWhy'),
          count > 0 && text.say('streakAtRisk', { count }),
        ),
        'newGame',
      ];
    }
  }
}

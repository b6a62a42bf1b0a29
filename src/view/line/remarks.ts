import type { Review } from '../../app/state.js';
import { isAtStart } from '../../app/steps/watching.js';
import { boardOf } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { placesOf, type Move } from '../../engine/moves.js';
import { countInPyramid } from '../../engine/position.js';
import { removalsWith } from '../board/selection.js';
import type { CommandName } from '../commands.js';
import { adviceToShow, canFinish, isFreshWarning, rivalOf, type Model } from '../model.js';
import { chapterWords } from '../text/chapters.js';
import { tellAdvice, tellMistake } from '../text/findings.js';
import { tellMiss, tellNeed, tellSum } from '../text/misses.js';
import { shortName } from '../text/names.js';
import { progressOf, sentences, stuckReason, tellGoal } from '../text/narration.js';
import { tellNotice } from '../text/notices.js';
import { lessonOf } from './lessons.js';

/** The one thing that the board has to say. */
export interface Remark {
  /** A notice can be closed. A lesson is announced by its own live region, and the others with what caused them. */
  readonly kind: 'notice' | 'lesson' | 'reply';
  readonly words: string;
  readonly offer?: CommandName;
  /** What is pointed out to a player who waits, and its sum. */
  readonly pointsAt?: Move;
  readonly example?: string;
}

function replyToTap({ text, ui: { refused, miss } }: Model, game: Game): Remark | undefined {
  if (refused !== undefined) return { kind: 'reply', words: text.say('isCovered') };
  return miss && { kind: 'reply', words: tellMiss(text, game, ...miss) };
}

const NOTICE_OFFERS: Partial<Record<string, CommandName>> = { newDay: 'todaysDeal', excused: 'winnableDeals' };

function noticeOf(model: Model, game: Game): Remark | undefined {
  const { text, ui, isLive } = model;
  const advice = isLive && adviceToShow(model);
  const notice = (words: string, offer?: CommandName): Remark => ({ kind: 'notice', words, offer });
  if (ui.notice) return notice(tellNotice(model, ui.notice), NOTICE_OFFERS[ui.notice]);
  if (ui.undoneLoss) return notice(tellMistake(text, game, ui.undoneLoss, shortName), 'winningMove');
  if (!advice) return undefined;
  if (advice.move) return notice(tellAdvice(text, game, advice));
  if (isFreshWarning(model)) return notice(text.say('warning'), 'takeBack');
  return notice(tellAdvice(text, game, advice), advice.lastChance === 'never' ? 'winnableDeals' : 'rewind');
}

function teaching(model: Model, game: Game): Remark | undefined {
  const { text, ui, advice } = model;
  const { topic, move } = lessonOf(model) ?? {};
  const mustAllGo = game.options.goal === 'all';
  if (!topic || topic === 'lessonGoal') {
    const isDue = topic || (mustAllGo && (!game.moveCount || !countInPyramid(game)));
    return isDue
      ? {
          kind: 'lesson',
          words: mustAllGo || !game.wastes.length ? tellGoal(text, game.options) : text.say('lessonGoal'),
        }
      : undefined;
  }
  if (topic === 'lessonPair' && ui.selected !== undefined) {
    return { kind: 'lesson', words: tellNeed(text, game, ui.selected), pointsAt: removalsWith(game, ui.selected)[0] };
  }
  // A hint may well point elsewhere, and knows better.
  if (advice && advice.move?.type !== move?.type) return undefined;
  const pointsAt = advice ? undefined : move;
  const example = pointsAt?.type === 'pair' ? tellSum(text, game, pointsAt.places) : undefined;
  const isHand = topic === 'lessonWaste' && !!move && placesOf(move).includes(boardOf(game.options).hand ?? -1);
  const goal = mustAllGo && !game.moveCount && text.say('lessonAll');
  return { kind: 'lesson', words: sentences(goal, text.say(isHand ? 'lessonHand' : topic)), pointsAt, example };
}

function challenging(model: Model, { moveCount }: Game): Remark | undefined {
  const { text } = model;
  const theirs = rivalOf(model)?.game;
  if (!theirs || moveCount) return undefined;
  const isWon = theirs.status === 'won';
  const words = isWon
    ? text.say('friendWon', { count: theirs.moveCount })
    : text.say('friendTried', progressOf(theirs));
  return { kind: 'lesson', words };
}

function chapterIdea({ text, app }: Model, { moveCount, options }: Game): Remark | undefined {
  const level = app.spec?.level;
  if (!level || moveCount) return undefined;
  // A level that bends the rules has to say so first.
  return { kind: 'lesson', words: text.say(options.overlap ? 'lessonOverlap' : chapterWords(level)[1]) };
}

function practising(model: Model, review: Review): Remark | undefined {
  const { text } = model;
  const { game } = review;
  if (game.status !== 'playing') {
    const words =
      game.status === 'won' ? text.say('shareWon', { count: game.moveCount }) : text.say(stuckReason(game)[0]);
    return { kind: 'reply', words, offer: 'review' };
  }
  const pressing = replyToTap(model, game) ?? noticeOf(model, game);
  return pressing ?? (isAtStart(review) ? { kind: 'reply', words: text.say('practiceNote') } : undefined);
}

export function remarkOf(model: Model): Remark | undefined {
  const { game, text, ui, review, analysis, isLive } = model;
  if (ui.alert)
    return {
      kind: 'notice',
      words: text.say(ui.alert),
      offer: ui.alert === 'storageFull' ? 'saveFile' : undefined,
    };
  if (review?.isPractice) return practising(model, review);
  if (!game || !model.isOwnGame || game.status === 'won') return ui.notice && review && game && noticeOf(model, game);
  const pressing = replyToTap(model, game) ?? noticeOf(model, game);
  if (pressing || !isLive || analysis.isFinishing) return pressing;
  if (canFinish(model)) return { kind: 'reply', words: text.say('canFinish'), offer: 'finish' };
  return teaching(model, game) ?? challenging(model, game) ?? chapterIdea(model, game);
}

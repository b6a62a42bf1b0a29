import type { Play } from '../../app/play/play.js';
import { worstMistake } from '../../app/play/stars.js';
import { winOf } from '../../app/progress/games.js';
import type { Stars } from '../../app/progress/result.js';
import type { Review } from '../../app/state.js';
import type { Model } from '../model.js';
import { tellPar, tellReason } from './findings.js';
import { cardName, moveName } from './names.js';
import { sentences } from './narration.js';
import type { Translator } from './translator.js';

export const STAR_NAMES = ['starWon', 'starClean', 'starSharp'] as const;

const FLAWS = { assisted: 'hadHelp', retried: 'notFirstTry', playedOn: 'playedOn', peeked: 'peeked' } as const;

const KINDS = { fatal: 'moveFatal', slip: 'moveSlip', luck: 'moveUnlucky' } as const;

/** Stars that are stored stand, whichever release gave them. */
export const starsOf = ({ app, analysis }: Model, play: Play): Stars | undefined =>
  winOf(app.progress, play)?.stars ?? analysis.rating?.stars;

/** Why a win lacks a star, or else why it is over par. */
export function tellRating(model: Model, play: Play): string {
  const { text } = model;
  const { rating } = model.analysis;
  if (!rating || rating.stars !== starsOf(model, play)) return '';
  const { flaw, review } = rating;
  const worst = worstMistake(review);
  if (flaw && flaw !== 'slip') return text.say(FLAWS[flaw]);
  if (flaw && worst) return text.say('slipCost', { move: worst.index + 1, count: worst.cost ?? 0 });
  const count = review.mistakes.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  return count ? text.say('badLuck', { count }) : '';
}

export const mistakeHeading = (text: Translator, { mistake }: Review): string =>
  mistake ? text.say(KINDS[mistake.kind], { move: mistake.index + 1 }) : text.say('noMistakes');

export function tellCost({ text, analysis }: Model, { game, mistake }: Review, nameOf = cardName): string {
  if (!mistake) return tellPar(text, analysis.par);
  if (mistake.cost === null) return tellReason(text, game, mistake, nameOf);
  return sentences(
    text.say('itCost', { count: mistake.cost }),
    !!mistake.extraPasses && text.say('extraPass'),
    mistake.kind === 'luck' && text.say('couldNotKnow'),
  );
}

/** All that the review's sheet and the marks on the board show, for the ear. */
export function tellReview(model: Model, review: Review): string {
  const { text } = model;
  const { game, mistake } = review;
  if (review.isPractice) return text.say('practiceNote');
  return sentences(
    `${mistakeHeading(text, review)}.`,
    tellCost(model, review),
    mistake && `${text.say('youPlayed', { move: moveName(text, game, mistake.move) })}.`,
    mistake && `${text.say('betterMove', { move: moveName(text, game, mistake.better) })}.`,
  );
}

export function tellReviewStep(text: Translator, { findings: { mistakes }, mistake }: Review): string {
  return mistake
    ? text.say('reviewStep', { count: mistakes.indexOf(mistake) + 1, total: mistakes.length })
    : text.say('review');
}

import type { Transfer } from '../state.js';
import { sentences } from './narration.js';
import type { Translator } from './translator.js';

/** What came of saving or loading progress, in numbers. */
export function tellTransfer(text: Translator, { outcome, added, question }: Transfer): string {
  const { played = 0, won = 0, about } = question ?? {};
  const isAdded = outcome !== 'progressNothingNew';
  return sentences(
    outcome && (isAdded || !about) && text.say(outcome),
    added && isAdded && text.say('progressCounts', added),
    about && text.say(about === 'removing' ? 'progressWouldRemove' : 'progressWasReset', { played, won }),
  );
}

import type { TemplateResult } from 'lit';
import { isAtStart, nextMoveOf } from '../../app/steps/watching.js';
import type { Place } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { placesOf, type Move } from '../../engine/moves.js';
import { cardAt, coversAt, describePlace } from '../../engine/position.js';
import type { Reason } from '../../solver/questions.js';
import { icon, type IconName } from '../art/icons.js';
import { html } from '../html.js';
import type { Remark } from '../line/remarks.js';
import { cursorOf, isReviewing, type Model } from '../model.js';
import { strandedBy } from '../text/findings.js';
import type { Stop } from './cursor.js';

/** Each is also a part's name. */
type Mark = 'selected' | 'hinted' | 'pointed' | 'refused' | 'blocking' | 'mistaken' | 'stranded';

/** What is singled out on the board. */
export interface Marks {
  readonly cursor: Stop;
  /** On a stop, or on the card `depth` under its top one. */
  readonly on: (stop: Stop, depth?: number) => Record<Mark, boolean>;
}

/** The names whose value is true, as a `class` or `part` attribute. */
export const tokens = (states: Record<string, unknown>): string =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(' ');

export const badgeOf = (name: IconName): TemplateResult => html`<span class="badge">${icon(name)}</span>`;

const uses = (move: Move | null | undefined, stop: Stop): boolean =>
  !!move && (stop === 'draw' ? !placesOf(move).length : placesOf(move).includes(stop));

/** A column may lose its top card in the move that strands another, so there a card is known by its name. */
function isStranded(game: Game, reason: Partial<Reason>, stop: Place, depth: number): boolean {
  const isInColumn = describePlace(game, stop).zone === 'reserve';
  return strandedBy(reason).some(({ card, place = isInColumn && stop }) => {
    return place === stop && card === cardAt(game, stop, depth);
  });
}

export function marksOf(model: Model, game: Game, remark: Remark | undefined): Marks {
  const { ui, playback, review, advice } = model;
  const { refused } = ui;
  const mistake = isReviewing(model) ? review?.mistake : ui.undoneLoss?.mistake;
  const suggested = playback
    ? nextMoveOf(playback)
    : (advice?.move ?? (review && isAtStart(review) ? review.mistake?.better : undefined));
  const covers: Stop[] = refused ? coversAt(game, refused.place) : [];
  return {
    cursor: cursorOf(model),
    on: (stop, depth = 0) => ({
      selected: !depth && stop === ui.selected,
      hinted: !depth && uses(suggested, stop),
      pointed: !depth && uses(remark?.pointsAt, stop),
      refused: stop === refused?.place && depth === refused.depth,
      blocking: covers.includes(stop) || (stop === refused?.place && depth < refused.depth),
      mistaken: !depth && uses(mistake?.move, stop),
      stranded: !!mistake && stop !== 'draw' && isStranded(game, mistake, stop, depth),
    }),
  };
}

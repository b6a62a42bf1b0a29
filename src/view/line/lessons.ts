// The board teaches one thing at a time, when it is needed, until the player has done it.

import { memoize } from '../../app/memoize.js';
import { hasWonUnder } from '../../app/progress/statistics.js';
import { boardOf, type Board } from '../../engine/board.js';
import { legalMoves, placesOf, type Move } from '../../engine/moves.js';
import { coversAt, describePlace, isTurnedUp, type Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import type { Effect } from '../effects.js';
import type { Model } from '../model.js';

/** When the rules give a lesson something to teach. Its name is also the message that teaches it. */
const TOPICS = {
  lessonPair: () => true,
  lessonKing: () => true,
  lessonWaste: ({ hasStock }) => hasStock,
  lessonPiles: ({ wastes }) => wastes.length > 1,
  lessonReserve: ({ reserve }) => reserve.length > 0,
  lessonOverlap: (_, { overlap }) => overlap,
  lessonDraw: ({ hasStock }) => hasStock,
  lessonRedeal: ({ hasStock }, { redeals }) => hasStock && redeals !== 0,
  lessonGoal: () => true,
} satisfies Record<string, (board: Board, rules: Rules) => boolean>;

type Topic = keyof typeof TOPICS;

const topicsUnder = (rules: Rules): Topic[] =>
  (Object.keys(TOPICS) as Topic[]).filter((topic) => TOPICS[topic](boardOf(rules), rules));

export interface Lesson {
  readonly topic: Topic;
  /** What to point out to a player who waits. */
  readonly move?: Move;
}

const TOPIC_OF = { pair: 'lessonPair', king: 'lessonKing', draw: 'lessonDraw', redeal: 'lessonRedeal' } as const;

function topicsOf(position: Position, move: Move): Topic[] {
  if (move.type !== 'pair') return [TOPIC_OF[move.type]];
  const zones = move.places.map((place) => describePlace(position, place).zone);
  const topics: (Topic | false)[] = [
    'lessonPair',
    move.places.some((place) => isTurnedUp(position, place)) && 'lessonWaste',
    zones.every((zone) => zone === 'waste') && 'lessonPiles',
    zones.includes('reserve') && 'lessonReserve',
    move.places.some((place) => coversAt(position, place).length) && 'lessonOverlap',
  ];
  return topics.filter((topic) => topic !== false);
}

/** The lesson is asked for at every render. */
const movesIn = memoize(legalMoves);

export function lessonOf({ game, isLive, settings, app }: Model): Lesson | undefined {
  const unknown = topicsUnder(app.rules).filter((topic) => !settings.learned?.includes(topic));
  // Whoever has won a game has known how for longer than there have been lessons.
  if (!game || !isLive || !unknown.length || hasWonUnder(app.progress, app.rules)) return undefined;
  const moves = movesIn(game);
  const removals = moves.filter((move) => placesOf(move).length);
  const sensible = removals.length ? removals : moves;
  for (const topic of unknown) {
    const move = sensible.find((each) => topicsOf(game, each).includes(topic));
    if (move) return { topic, move };
  }
  // Until the first pair, the way to one is worth repeating.
  if (unknown.includes('lessonPair')) return { topic: topicsOf(game, sensible[0])[0], move: sensible[0] };
  return unknown.includes('lessonGoal') && !unknown.includes('lessonDraw') ? { topic: 'lessonGoal' } : undefined;
}

/** Notes what a move of the player's own shows that they know. */
export function learnFrom(model: Model, move: Move): Effect[] {
  const { game, settings } = model;
  const hasReadGoal = lessonOf(model)?.topic === 'lessonGoal';
  const shown = [...(game ? topicsOf(game, move) : []), ...(hasReadGoal ? ['lessonGoal'] : [])];
  const learned = [...new Set([...(settings.learned ?? []), ...shown])];
  return learned.length === settings.learned?.length ? [] : [{ type: 'choose', choice: { learned } }];
}

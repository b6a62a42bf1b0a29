// The game's `step` and the interface's `update`, as one pure function over one state.

import { detailOf } from '../app/detail.js';
import { memoize } from '../app/memoize.js';
import type { HostEvent, Message, StorageEffect } from '../app/messages.js';
import type { Moment } from '../app/platform.js';
import { playOf, type State } from '../app/state.js';
import { step as stepGame } from '../app/step.js';
import type { Action, News } from './actions.js';
import { isBrowserEffect, type BrowserEffect } from './effects.js';
import { makeModel, type Model, type Surroundings } from './model.js';
import type { Ui } from './state.js';
import { update } from './update.js';

export interface ViewState {
  readonly app: State;
  readonly ui: Ui;
  readonly surroundings: Surroundings;
}

/** A button, a key, a host's method, another tab, a timer and the solver's answer are all one of these. */
export type Input = { message: Message } | { event: Action | News } | { surroundings: Partial<Surroundings> };

export type Output = StorageEffect | HostEvent | BrowserEffect;

type Stepped = readonly [ViewState, readonly Output[]];

export const modelOf = memoize(({ app, ui, surroundings }: ViewState): Model => makeModel(app, ui, surroundings));

/** What the game reports goes on to the interface, and what the interface requests goes on to the game. */
function take([state, outputs]: Stepped, input: Input, moment: Moment): Stepped {
  if ('surroundings' in input)
    return [{ ...state, surroundings: { ...state.surroundings, ...input.surroundings } }, outputs];
  if ('message' in input) {
    const [app, effects] = stepGame(state.app, input.message, moment);
    return effects.reduce<Stepped>(
      (done, effect) =>
        effect.type === 'report' ? take(done, { event: effect.report }, moment) : [done[0], [...done[1], effect]],
      [{ ...state, app }, outputs],
    );
  }
  const [ui, effects] = update(modelOf(state), input.event);
  return effects.reduce<Stepped>(
    (done, effect) =>
      isBrowserEffect(effect) ? [done[0], [...done[1], effect]] : take(done, { message: effect }, moment),
    [{ ...state, ui }, outputs],
  );
}

const pauserOf = ({ surroundings, ui }: ViewState): 'host' | 'player' | undefined =>
  surroundings.look.paused ? 'host' : ui.paused ? 'player' : undefined;

/** Where both have paused the game, it goes on only once. */
function pauseChange(before: ViewState, after: ViewState): HostEvent[] {
  const [was, is, play] = [pauserOf(before), pauserOf(after), playOf(after.app)];
  if (!play || !was === !is) return [];
  return [
    { type: 'event', name: 'pausechange', detail: { ...detailOf(after.app, play), paused: !!is, by: is ?? was } },
  ];
}

/** The state after an input, and what is to be done about it, in order. It changes nothing itself. */
export function step(before: ViewState, input: Input, moment: Moment): Stepped {
  const taken = take([before, []], input, moment);
  const { ui, isPaused, showsCover } = modelOf(taken[0]);
  const hiddenBy = ui.panel ? 'panel' : isPaused || showsCover ? 'screen' : undefined;
  const [after, outputs] =
    hiddenBy === taken[0].app.hiddenBy ? taken : take(taken, { message: { type: 'hidden-by', hiddenBy } }, moment);
  return [after, [...outputs, ...pauseChange(before, after)]];
}

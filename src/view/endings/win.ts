import { nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play/play.js';
import { parOf } from '../../app/play/stars.js';
import { daysUnder, winOn } from '../../app/progress/days.js';
import type { Stars } from '../../app/progress/result.js';
import type { Send } from '../actions.js';
import { winEmblem } from '../art/emblem.js';
import { icon } from '../art/icons.js';
import { button, buttons } from '../button.js';
import { html } from '../html.js';
import { rivalOf, type Model } from '../model.js';
import { BEST_OF, figuresOf, sentences } from '../text/narration.js';
import { dotted, practiceMark, tellStars } from '../text/result.js';
import { STAR_NAMES, starsOf, tellRating } from '../text/review.js';
import { celebration } from './celebration.js';
import { nextSteps } from './next-steps.js';
import { versus } from './versus.js';
import { week } from './week-strip.js';

/** Each star with its name. Until the review is done, only the first is known. */
function namedStars({ text }: Model, stars: Stars | undefined): TemplateResult {
  const earned = STAR_NAMES.slice(0, stars).map((name) => text.say(name));
  const label = stars ? `${tellStars(text, stars)}: ${text.list(earned)}` : '';
  return html`<div class="stars named" role="img" aria-label=${label} aria-hidden=${!stars}>
    ${STAR_NAMES.map((name, index) => html`<span class=${index < (stars ?? 1) ? 'lit' : ''}>${icon('star')}<small>${text.say(name)}</small></span>`)}
  </div>`;
}

/** The moves against par come first, since the score hardly differs from one win to the next. */
function result(model: Model, play: Play): TemplateResult {
  const { text, app } = model;
  const { par } = model.analysis;
  const stars = starsOf(model, play);
  const figures = figuresOf(model);
  const bests = figures.filter(([name]) => app.bests.includes(BEST_OF[name])).map(([name]) => text.say(name));
  const others = figures.filter(([name]) => name !== 'moves').map(([name, value]) => `${text.say(name)} ${value}`);
  return html`${namedStars(model, stars)}
    <p class="why">${stars ? tellRating(model, play) : text.say('thinking')}</p>
    <div part="status">
      <p class="lead">${text.say('movesMade', { count: play.game.moveCount })}</p>
      <p>${par ? text.say(par.proved ? 'par' : 'parUnproved', { count: parOf(play.game, par) }) : '\u00a0'}</p>
      <p class="aside">${dotted(...others, play.assisted && text.say('assisted'))}</p>
    </div>
    ${bests.length ? html`<p class="best">${text.say('newBest')}: ${text.list(bests)}</p>` : nothing}`;
}

function practiceNote({ text, app }: Model, date: string | undefined): TemplateResult {
  const count = winOn(daysUnder(app.progress, app.setup, app.rules), date)?.moves;
  return html`<p class="ritual">${sentences(text.say('practiceWhy'), !!count && text.say('dayResult', { count }))}</p>`;
}

export function winScreen(model: Model, send: Send, play: Play): TemplateResult {
  const { date } = play.spec;
  const rival = rivalOf(model);
  const isPractice = !!practiceMark(model, play);
  const {
    main: [first, second],
    others,
  } = nextSteps(model, play, !!date && !isPractice);
  return html`<div class="screen win" part="win" role="dialog" aria-labelledby="ending" tabindex="-1" data-home>
    ${model.ui.celebrating ? celebration(model, send, play.game) : nothing}
    <div class="emblem" part="emblem">${winEmblem()}</div>
    <div class="story">
      <div class="result">
        <h2 id="ending">${model.text.say('won')}</h2>
        ${result(model, play)}
        <div class="main">${button(model, send, first, 'pill primary')}${buttons(model, send, 'pill', second)}</div>
        <div class="actions">${buttons(model, send, 'tool', ...others)}</div>
      </div>
      <div class="more">
        ${rival ? versus(model, play, rival) : nothing}${isPractice ? practiceNote(model, date) : date ? week(model, date) : nothing}<slot
          name="win"
        ></slot>
      </div>
    </div>
  </div>`;
}

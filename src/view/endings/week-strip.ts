import { nothing, type TemplateResult } from 'lit';
import { weekOf } from '../../app/daily/calendar.js';
import { minutesToNextDay } from '../../app/daily/series.js';
import { daysInARow, daysUnder, winOn } from '../../app/progress/days.js';
import { dayMarks } from '../day-mark.js';
import { html } from '../html.js';
import type { Model } from '../model.js';

/** What brings a player back: the week of the deal, their run of days, and the wait for the next. */
export function week(model: Model, dealt: string): TemplateResult {
  const { text, app, today } = model;
  const markOf = dayMarks(model, app.rules);
  const days = daysUnder(app.progress, app.setup, app.rules);
  const run = daysInARow(days, today);
  const isWaiting = !app.setup.date && !!winOn(days, today);
  const day = (date: string): TemplateResult => {
    const { state, picture, label } = markOf(date);
    return html`<span
      class="day ${state}"
      role="img"
      aria-label=${label}
      aria-current=${date === dealt ? 'date' : nothing}
    >
      ${text.date(date, 'initial')}${picture}
    </span>`;
  };
  return html`<div class="week" role="group" aria-label=${text.say('thisWeek')}>
      ${weekOf(dealt, text.firstDayOfWeek).map(day)}
    </div>
    <p class="ritual">
      ${run ? html`<span>${text.say('daysInARow')}: <b>${text.number(run)}</b></span>` : nothing}
      ${isWaiting ? html`<span>${text.say('nextDeal', { time: text.wait(minutesToNextDay(app.moment, app.setup)) })}</span>` : nothing}
    </p>`;
}

import { nothing, type TemplateResult } from 'lit';
import { statisticsOf } from '../../app/detail.js';
import { daysOf } from '../../app/progress/days.js';
import { trophiesIn } from '../../app/progress/months.js';
import { dailySeries, seriesUnder } from '../../app/setup.js';
import type { Send } from '../actions.js';
import { icon } from '../art/icons.js';
import { starRow } from '../art/star-row.js';
import { button } from '../button.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import type { MessageKey } from '../text/messages.js';
import { dotted, tellStars } from '../text/result.js';
import { STAR_NAMES } from '../text/review.js';
import { gameName, rulesName } from '../text/rule-names.js';

type Row = [name: MessageKey, value: number | string | null, omitted?: boolean];

const rowsOf = ({ text }: Model, rows: Row[]): TemplateResult[] =>
  rows
    .filter(([, , omitted]) => !omitted)
    .map(
      ([name, value]) =>
        html`<div>
          <dt>${text.say(name)}</dt>
          <dd>${typeof value === 'number' ? text.number(value) : (value ?? '–')}</dd>
        </div>`,
    );

/** A bar for each number of stars. It is a list of words and figures, so it needs no other description. */
const chart = ({ text }: Model, wins: readonly number[]): TemplateResult =>
  html`<h3>${text.say('winsByStars')}</h3>
    <dl class="chart">
      ${([3, 2, 1] as const).map(
        (stars) =>
          html`<div>
            <dt>${starRow(stars, tellStars(text, stars))} ${text.say(STAR_NAMES[stars - 1])}</dt>
            <dd>
              <span class="bar" .style=${`--share:${wins[stars - 1] / Math.max(...wins)}`}></span
              >${text.number(wins[stars - 1])}
            </dd>
          </div>`,
      )}
    </dl>`;

/** A trophy for each month in which every deal of a series was won. */
function shelf({ text, app }: Model): unknown {
  const trophies = dailySeries(app.setup).flatMap((series) =>
    trophiesIn(daysOf(app.progress, series), series).map((month) =>
      dotted(text.date(`${month}-01`, 'month'), gameName(text, series.rules)),
    ),
  );
  if (!trophies.length) return nothing;
  return html`<h3>${text.say('trophies')}</h3>
    <ul class="shelf">
      ${trophies.map((name) => html`<li>${icon('trophy')}${name}</li>`)}
    </ul>`;
}

export function statisticsList(model: Model, send: Send): TemplateResult {
  const { text, app } = model;
  const { setup, rules } = app;
  const kept = statisticsOf(app, rules);
  const isDaily = (setup.daily || app.spec?.date) && seriesUnder(setup, rules);
  const headlines: Row[] = [
    ['gamesWon', kept.won],
    ['winRate', kept.played ? text.percent((100 * kept.won) / kept.played) : null],
    isDaily ? ['daysInARow', kept.daysInARow] : ['streak', kept.streak],
  ];
  const others: Row[] = [
    ['played', kept.played],
    ['streak', kept.streak, !isDaily],
    ['bestStreak', kept.bestStreak],
    ['mostDays', kept.mostDaysInARow, !isDaily],
    ['fewestMoves', kept.fewestMoves],
    ['bestTime', kept.bestSeconds === null ? null : text.duration(kept.bestSeconds)],
    ['bestScore', kept.bestScore, rules.scoring === 'none'],
  ];
  return html`<p class="aside">${rulesName(text, rules)}</p>
    <dl class="headlines">${rowsOf(model, headlines)}</dl>
    ${kept.stars.some(Boolean) ? chart(model, kept.stars) : nothing} ${shelf(model)}
    <dl class="rows">${rowsOf(model, others)}</dl>
    <div class="answers">
      ${button(model, send, 'transfer', 'pill')}
      <button class="pill" part="button" @click=${() => send({ type: 'command', name: 'reset' })}>
        ${text.say('reset')}
      </button>
    </div>`;
}

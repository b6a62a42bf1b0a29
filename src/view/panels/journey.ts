import { nothing, type TemplateResult } from 'lit';
import { levelSpec } from '../../app/deals/deal-spec.js';
import { chapterOf, LEVEL_COUNT } from '../../app/journey/levels.js';
import { ALL_LEVELS } from '../../app/journey/numbers.js';
import { isOpen, levelsWon, type LevelsWon } from '../../app/progress/levels-won.js';
import type { Send } from '../actions.js';
import { icon } from '../art/icons.js';
import { starRow } from '../art/star-row.js';
import { html } from '../html.js';
import type { Model } from '../model.js';
import { levelToPlay } from '../next-game.js';
import { chapterWords } from '../text/chapters.js';
import { tellStars } from '../text/result.js';

/** How many stones lie in each course, from the ground up. The capstone is no level. */
const COURSES = [11, 10, 9, 8, 7, 6, 5, 4];

function stone({ text }: Model, send: Send, won: LevelsWon, level: number, next: number | undefined): TemplateResult {
  if (!isOpen(won, level)) return html`<span class="stone"></span>`;
  const stars = won.get(level);
  const label = [text.say('level', { count: level }), stars ? tellStars(text, stars) : text.say('dayUnplayed')];
  return html`<button
    class="stone ${stars ? 'laid' : ''}"
    data-odd=${chapterOf(level) % 2}
    aria-label=${label.join(text.say('separator'))}
    aria-current=${level === next ? 'step' : nothing}
    @click=${() => send({ type: 'open', choice: { spec: levelSpec(level) } })}
  >
    ${text.number(level)}${stars ? starRow(stars) : nothing}
  </button>`;
}

function nextChapter({ text }: Model, send: Send, level: number): TemplateResult {
  const [title, idea] = chapterWords(level);
  return html`<h3>${text.say('chapter', { count: chapterOf(level) + 1, title: text.say(title) })}</h3>
    <p>${text.say(idea)}</p>
    <button class="pill primary" part="button" data-first @click=${() => send({ type: 'command', name: 'nextLevel' })}>
      ${icon('play')}${text.say('level', { count: level })}
    </button>`;
}

/** A pyramid that is built a stone for each level won. */
export function journey(model: Model, send: Send): TemplateResult {
  const { text, app } = model;
  const won = levelsWon(app.progress);
  const next = levelToPlay(model)?.level;
  const levels = [...ALL_LEVELS];
  return html`${next ? nextChapter(model, send, next) : html`<h3>${text.say('journeyDone')}</h3>`}
    <div class="stones">
      ${COURSES.map((size) => html`<div>${levels.splice(0, size).map((level) => stone(model, send, won, level, next))}</div>`)}
      <div class="capstone ${next ? '' : 'laid'}"></div>
    </div>
    <p class="aside">${text.say('gameRecord', { count: won.size, total: LEVEL_COUNT })}</p>`;
}

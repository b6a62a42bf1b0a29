import { html, svg, type TemplateResult } from 'lit';
import { boardOf } from '../../engine/board.js';
import type { Rules } from '../../engine/rules.js';
import { makeLayout, type Site } from '../board/layout.js';
import { ASPECT } from '../board/plans.js';

const BOX = { width: 330, height: 340 };

/** A game's shape in small, from the layout that plays it. */
export function outlineOf(rules: Rules): TemplateResult {
  const { places, hasStock } = boardOf(rules);
  const { spotOf } = makeLayout(BOX, rules, {});
  const card = (site: Site, kind: string, depth = 0): TemplateResult => {
    const { x, y, width } = spotOf(site, depth);
    return svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${width * ASPECT} rx="5" />`;
  };
  const faceUp = places.map(({ id, zone, shows }) =>
    [...Array(shows).keys()].reverse().map((depth) => card(id, zone === 'pyramid' ? '' : 'gilt', depth)),
  );
  return html`<svg class="outline" viewBox="0 0 ${BOX.width} ${BOX.height}" aria-hidden="true">
    ${faceUp}${hasStock ? card('draw', 'turned') : ''}
  </svg>`;
}

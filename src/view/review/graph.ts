import type { TemplateResult } from 'lit';
import type { Review } from '../../app/state.js';
import type { Prospect } from '../../solver/review.js';
import type { Send } from '../actions.js';
import { html } from '../html.js';

// Shares of the graph's height, from its top. A lost game lies on the floor.
const TOP = 0.16;
const LOWEST_WIN = 0.7;
/** A game that is only a move or two over par must not look like a fall. */
const LEAST_SPAN = 10;

/** How far down the graph each position lies. One that is not known stays level with the one before. */
function depthsOf(outlook: readonly Prospect[]): number[] {
  const lengths = outlook.filter((prospect) => typeof prospect === 'number');
  const [best, worst] = [lengths[0], lengths[lengths.length - 1]];
  const span = Math.max(LEAST_SPAN, worst - best);
  let depth = TOP;
  return outlook.map((prospect) => {
    if (prospect === 'unknown') return depth;
    return (depth = prospect === 'lost' ? 1 : TOP + ((LOWEST_WIN - TOP) * (prospect - best)) / span);
  });
}

/** The game from its first move to its last. It falls wherever the shortest win grew. The sheet says the same in words. */
export function graph({ findings, mistake: shown }: Review, send: Send): TemplateResult {
  const depths = depthsOf(findings.outlook);
  const moves = Math.max(1, depths.length - 1);
  const steps = depths.map((depth, index) =>
    depth === depths[index - 1] ? '' : `H${Math.max(0, index - 0.5)}V${depth}`,
  );
  return html`<div class="graph" aria-hidden="true">
    <svg viewBox="0 0 ${moves} 1" preserveAspectRatio="none"><path d="M0 1${steps.join('')}H${moves}V1" /></svg>
    ${findings.mistakes.map((mistake) => {
      const { index, kind } = mistake;
      const style = `--along:${(index + 0.5) / moves};--depth:${(depths[index] + depths[index + 1]) / 2}`;
      return html`<span
        class="mistake ${kind}"
        aria-hidden="true"
        ?data-shown=${mistake === shown}
        .style=${style}
        @click=${() => send({ type: 'show-mistake', mistake })}
      ></span>`;
    })}
  </div>`;
}

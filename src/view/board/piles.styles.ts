import { css } from 'lit';

export const pileStyles = css`
  .pile,
  .discard {
    display: grid;
    place-items: center;
  }
  .pile {
    background: var(--_tint);
    box-shadow: inset 0 0 0 1.5px var(--_line);
  }
  /* The edges of the cards underneath. They give way to the focus ring, and a press on what then goes is lost. */
  .pile:not(:focus-visible, .keyed :focus)::before {
    --_edge: min(3px, var(--width) * 0.04);
    content: '';
    position: absolute;
    inset: 2px 0 1px calc(var(--edges) * var(--_edge) * -1);
    border-radius: inherit;
    background: repeating-linear-gradient(90deg, #666 0 0.7px, var(--_card) 0 var(--_edge));
    opacity: var(--edges);
    pointer-events: none;
  }
  .pile > .icon {
    width: 52%;
    height: auto;
  }
  [data-left-handed] .pile:not(.redeal) > .icon {
    scale: -1 1;
  }
  .redeal {
    box-shadow: inset 0 0 0 2px;
  }
  .finished {
    background: none;
    cursor: default;
  }
  .finished > .icon {
    opacity: 0.45;
  }
  /* A fraction. */
  .tally {
    display: grid;
    place-content: center;
    align-self: end;
    width: max(86%, min(100%, 34px));
    aspect-ratio: 1;
    border: 2px solid var(--_line);
    border-radius: 50%;
    font-size: max(0.62em, var(--width) * 0.19);
    line-height: 1.05;
    text-align: center;
  }
  .tally b {
    min-width: 1.1em;
    border-bottom: 1px solid;
    font-size: 1.4em;
  }
  .brief,
  .brief b {
    border: 0;
  }
  [data-speaking] .discard {
    visibility: hidden;
  }
  .tray {
    position: absolute;
    width: calc(var(--size) * 1px);
    height: calc(var(--height) * 1px);
    border-radius: 9px;
    background: color-mix(in srgb, currentColor 15%, transparent);
    outline: 1px solid var(--_line);
    outline-offset: -1px;
  }
  .caption,
  [data-sample] {
    font-size: 0.72em;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    white-space: nowrap;
  }
  .caption {
    position: absolute;
    top: calc(100% + 6px);
    left: calc(50% - var(--pitch) * 0.5px);
    width: calc(var(--pitch) * 1px);
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
    pointer-events: none;
  }
  :is(.tray, .discard) .caption {
    left: 0;
    width: 100%;
  }
  .tray .caption {
    top: calc(100% + 1px);
  }
  /* A name that has no room keeps its line, or the next would rise beside the other captions. */
  .caption span::after {
    content: '\\200b';
  }
  .caption .icon {
    width: 1em;
    height: 1em;
    margin-right: 2px;
    vertical-align: -0.15em;
  }
  /* It may be wider than its pile, and grows away from the edge of the board. */
  .redeals {
    align-self: end;
    min-width: 100%;
  }
  [data-left-handed] .redeals {
    align-self: start;
  }
  @container (min-width: 340px) and (min-height: 340px) {
    .caption,
    [data-sample] {
      font-size: 0.8em;
    }
  }
  @container (min-width: 480px) and (min-height: 480px) {
    .caption,
    [data-sample] {
      font-size: 0.93em;
    }
  }
`;

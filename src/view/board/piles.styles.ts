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
    inset: 2px 0 -2px calc(var(--edges) * var(--_edge) * -1);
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
    width: max(86%, 34px);
    aspect-ratio: 1;
    border: 2px solid var(--_line);
    border-radius: 50%;
    font-size: max(10px, var(--width) * 0.19);
    line-height: 1.15;
    text-align: center;
  }
  .tally b {
    min-width: 1.1em;
    border-bottom: 1px solid;
    font-size: 1.4em;
  }
  [data-speaking] .discard {
    visibility: hidden;
  }
  .caption {
    position: absolute;
    top: calc(100% + 8px);
    left: calc(50% - var(--pitch) * 0.5px);
    width: calc(var(--pitch) * 1px);
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: clamp(10.5px, var(--pitch) * 0.16px, 14px);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: center;
  }
  /* A long name grows towards the middle of the board. */
  .discard .caption {
    width: max-content;
    min-width: calc(var(--pitch) * 1px);
  }
  [data-left-handed] .discard .caption {
    left: auto;
    right: calc(50% - var(--pitch) * 0.5px);
  }
  /* It may be wider than its pile, and grows away from the edge of the board. */
  .redeals,
  [data-roomy] span {
    align-self: end;
    min-width: 100%;
    width: max-content;
  }
  [data-left-handed] :is(.redeals, [data-roomy] span) {
    align-self: start;
  }
`;

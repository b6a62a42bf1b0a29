import { css } from 'lit';

/** The sheets beside the board and the screens that stand in for it. */
export const endingStyles = css`
  .stuck {
    display: grid;
    gap: 8px;
    max-height: max(62%, 240px);
    overflow: auto;
    margin: 0 6px 2px;
    padding: 12px 14px 2px;
    font-size: 13.5px;
    line-height: 1.25;
  }
  .stuck h2 {
    font-size: 17px;
  }
  /* The coach's words and button come a moment later, into room that is waiting for them. */
  .stuck p {
    min-height: 2.5em;
    text-wrap: pretty;
  }
  .step {
    display: grid;
    min-height: 44px;
  }
  .actions {
    display: flex;
    justify-content: space-evenly;
  }
  .stuck .actions {
    min-height: 10px;
    margin: -8px -10px 0;
  }

  .screen {
    position: absolute;
    inset: 0;
    border-radius: 14px;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 0 12px 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .problem {
    max-width: 420px;
    padding: 0 16px;
    font-size: 17px;
    -webkit-user-select: text;
    user-select: text;
  }
  .win {
    gap: 0;
  }
  .emblem {
    flex: 0 1 auto;
    width: min(70%, 300px);
    min-height: 0;
    aspect-ratio: 5/3;
    container-type: size;
  }
  .emblem svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  /* It gives way to the words, and goes before it is a mere speck. */
  @container (max-height: 56px) {
    .emblem svg {
      display: none;
    }
  }
  /* Opaque, and in front of the cards that fly past. */
  .story {
    z-index: 2;
    flex: none;
    --_gap: clamp(2px, 1.4cqh, 10px);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--_gap);
    width: min(100%, 360px);
    max-height: 100%;
    overflow: auto;
    padding: clamp(6px, 3cqh, 20px) 8px 4px;
  }
  .story.paused {
    gap: 14px;
    padding: 20px 8px;
  }
  /* One column, with the buttons after all the results and the host's content last. */
  .result,
  .more {
    display: contents;
  }
  .story :is(.pill, .actions) {
    flex: none;
    order: 1;
  }
  slot {
    display: contents;
    -webkit-user-select: text;
    user-select: text;
  }
  ::slotted(*) {
    order: 2;
    flex: none;
    box-sizing: border-box;
    max-width: 100%;
    margin-bottom: 8px;
  }
  .ritual {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    font-size: 13px;
  }
  .versus {
    display: flex;
    gap: 6px;
    width: 100%;
    max-width: 300px;
    margin-inline: auto;
    font-size: 12px;
    text-align: center;
  }
  .versus div {
    flex: 1;
    padding: 4px;
    border: 1px solid var(--_line);
    border-radius: 10px;
  }
  .versus [data-ahead] {
    box-shadow: 0 0 0 2px var(--_gold);
  }
  .versus dd {
    display: grid;
    justify-items: center;
  }
  .versus :is(b, .stars) {
    font-size: 14px;
  }
  .win h2 {
    font-size: clamp(22px, 5.5cqh, 34px);
    line-height: 1;
  }
  .result > .stars {
    font-size: clamp(28px, 7cqh, 52px);
  }
  .lead {
    font-size: clamp(18px, 4.5cqh, 26px);
    font-weight: 700;
    line-height: 1.15;
  }
  .best {
    padding: 1px 10px;
    border: 1.5px solid var(--_gold);
    border-radius: 12px;
    font-size: 12px;
    font-weight: 700;
  }
  .win .pill {
    min-width: 180px;
  }
  .win .actions {
    width: 100%;
  }
  .win .tool {
    flex-basis: 110px;
  }

  .fountain {
    --width: clamp(44px, 11cqmin, 76px);
    display: none;
    pointer-events: none;
  }
  .fountain .spot {
    z-index: 1;
    top: calc(100% + 40px);
    left: calc(50% - var(--width) / 2);
  }
  @media (prefers-reduced-motion: no-preference) {
    .board[inert] {
      transition: opacity 0.3s;
    }
    .win .emblem {
      animation: appear 0.5s 0.25s backwards;
    }
    .scrim {
      animation: appear 0.14s;
    }
    .lit {
      animation: shine 0.4s backwards;
    }
    .lit + .lit {
      animation-delay: 0.15s;
    }
    .story,
    .panel,
    .sheet {
      animation: arrive 0.2s;
    }
    .fountain {
      display: contents;
    }
    .fountain .spot {
      animation:
        scatter 2s linear,
        leap 1s 2 alternate cubic-bezier(0.3, 0.65, 0.65, 1);
      animation-delay: calc(0.2s + var(--turn) * 0.09s);
    }
  }
  /* Whatever can be pressed can be seen from its first frame. */
  @keyframes arrive {
    from {
      opacity: 0.6;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes shine {
    from {
      scale: 0.3;
    }
  }
  @keyframes scatter {
    to {
      transform: translateX(calc(var(--spread) * 62cqw)) rotate(calc(var(--spread) * 420deg));
    }
  }
  @keyframes leap {
    to {
      translate: 0 calc(var(--spread) * var(--spread) * 30cqh - 102cqh);
    }
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .stuck {
      align-self: center;
      max-height: calc(100% - 6px);
      overflow: auto;
      width: clamp(230px, 36cqw, 320px);
      margin: 0;
      margin-inline-end: clamp(8px, 2cqw, 24px);
      font-size: clamp(12.5px, 4cqh, 15px);
    }
    .win {
      flex-direction: row;
      column-gap: 0;
      justify-content: space-evenly;
    }
    .emblem {
      flex-shrink: 100;
      min-width: 0;
      width: min(40%, 420px);
    }
    /* Two columns. The second takes no room while it is empty. */
    .win .story {
      flex: 0 1 auto;
      flex-direction: row;
      align-items: start;
      gap: 0;
      width: auto;
    }
    .result,
    .more {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: var(--_gap);
      min-width: 0;
      margin-block: auto;
    }
    .result {
      width: 320px;
    }
    .more {
      gap: 8px;
      max-width: 320px;
    }
    .more > :is(.week, .versus) {
      width: 300px;
      max-width: 100%;
    }
  }
`;

import { css } from 'lit';

/** The last cards land for half a second. Then the sun rises, and cards leap from the foot of the screen. */
export const celebrationStyles = css`
  [data-celebrating] .board {
    transition: opacity 0.35s 0.6s;
  }
  [data-celebrating] .win > :is(.story, .emblem) {
    opacity: 0;
    animation: none;
  }
  .celebration {
    --width: clamp(44px, 11cqmin, 76px);
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .celebration .spot {
    top: calc(100% + 120px);
    left: calc(50% - var(--width) / 2);
    animation:
      scatter 1.6s linear,
      leap 0.8s 2 alternate cubic-bezier(0.3, 0.65, 0.65, 1);
    animation-delay: calc(0.55s + var(--turn) * 0.05s);
  }
  .cheer {
    z-index: 1;
    width: min(80cqmin, 420px);
    animation: cheer 2.1s 0.65s both;
  }
  .cheer .emblem {
    width: 100%;
  }
  .cheer::after {
    content: attr(data-words);
    font-size: clamp(1.6em, 11cqmin, 3.4em);
    font-weight: 700;
  }
  @keyframes cheer {
    from {
      opacity: 0;
      transform: scale(0.6);
    }
    20%,
    92% {
      opacity: 1;
      transform: none;
    }
    to {
      opacity: 0;
    }
  }
  @keyframes scatter {
    to {
      transform: translateX(calc(var(--spread) * 62cqw)) rotate(calc(var(--spread) * 420deg));
    }
  }
  @keyframes leap {
    to {
      translate: 0 calc(var(--spread) * var(--spread) * 30cqh - 88cqh - 120px);
    }
  }
`;

import { css } from 'lit';

export const artStyles = css`
  .art {
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .art g path,
  .line {
    stroke: currentColor;
  }
  .line {
    fill: none;
    stroke-width: 1.4;
  }
  .bold {
    stroke-width: 3;
  }
  .rank {
    stroke-width: 5.6;
  }
  .beads {
    stroke-dasharray: 0 6;
  }
  .gold {
    color: var(--_gold);
  }
  .dark {
    color: var(--_black);
  }
  .skin {
    color: color-mix(in srgb, var(--_gold) 50%, var(--_card));
  }
  .reverse {
    color: var(--_back-pattern);
  }
  .faint {
    opacity: 0.3;
  }
  .medal {
    fill: var(--_back);
    stroke: currentColor;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rays {
    stroke: #e9a23b;
    stroke-width: 3;
  }
  .sun {
    fill: #ee7b3c;
  }
  .lit {
    fill: #f7cd62;
  }
  .shade {
    fill: #b97c24;
  }
  @media (prefers-reduced-motion: no-preference) {
    .sun,
    .rays {
      animation: sunrise 1s ease-out;
    }
  }
  @keyframes sunrise {
    from {
      opacity: 0;
      transform: translateY(24px) scale(0.6);
    }
  }
`;

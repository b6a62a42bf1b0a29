import { css } from 'lit';

export const cardStyles = css`
  .spot {
    --_ring: max(3px, var(--width) * 0.045);
    position: absolute;
    scroll-margin: 12px 8px;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    border-radius: calc(var(--width) * 0.09);
  }
  .board > .spot {
    --width: calc(var(--size) * 1px);
    top: calc(var(--y) * 1px);
    left: calc(var(--x) * 1px);
  }
  .face {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--_card);
    box-shadow:
      0 0 0 1px var(--_card-edge),
      0 calc(var(--width) * 0.035) calc(var(--width) * 0.08) #0005;
    pointer-events: none;
  }
  .art {
    display: block;
    width: 100%;
    height: 100%;
  }
  :is(.spades, .clubs) {
    color: var(--_black);
  }
  :is(.hearts, .diamonds) {
    color: var(--_red);
  }
  [data-four-colour] .diamonds {
    color: var(--_blue);
  }
  [data-four-colour] .clubs {
    color: var(--_green);
  }
  /* So that a colour given to ::part(hearts) reaches the ink. */
  .frame :is(.card, .buried) .face {
    color: inherit;
  }
  /* A margin of paper, as real cards have, keeps a back from sinking into any table. */
  .back {
    border: calc(var(--width) * 0.045) solid var(--_card);
    background: var(--_back);
  }

  /* Without a picture the whole declaration is void, and the medallion shows. */
  .back::after {
    content: '';
    position: absolute;
    inset: 17% 7%;
    background: var(--pyramid-back-image) center / contain no-repeat var(--_back);
  }

  /* A free card stands up from the table on a thick edge. A covered one lies flat, in shade. */
  .free .face {
    box-shadow:
      0 0 0 1px var(--_card-edge),
      0 var(--_ring) 0 var(--_gold),
      0 var(--_ring) 0 1px var(--_card-edge),
      0 2px calc(var(--width) * 0.16) 1px #0006;
  }
  .covered {
    cursor: default;
  }
  /* The shade starts below the rank, and sets each row back from the next. */
  .covered .face {
    background: linear-gradient(#0000 38%, #00000059 85%) var(--_card-covered);
    box-shadow:
      0 0 0 1px var(--_card-edge),
      0 -1px 4px #0005;
  }
  /* Smaller and drawn together, so that a row reads as cards and not as one string. */
  .covered:not(.selected) .index {
    transform: translate(8px, 1px) scale(0.84);
  }
  /* At full strength, the half of a picture that shows would compete with the ranks. */
  .covered:not(.selected) .picture {
    opacity: 0.16;
  }
  .selected .face {
    translate: 0 -9%;
    background: var(--_card);
    box-shadow:
      0 0 0 1px #000a,
      0 8px 14px 2px #0006;
  }
  .free:is(.selected, .hinted, .pointed, .mistaken, :focus),
  .ghost {
    z-index: 1;
  }
  /* The ring is a text colour, which stays bright where an extension darkens shadows and borders. */
  :is(.hinted, .pointed, .selected, .mistaken)::after {
    content: '';
    color: var(--_highlight);
    position: absolute;
    inset: calc(var(--_ring) * -1 - 2px);
    border: var(--_ring) dashed;
    border-radius: calc(var(--width) * 0.09 + var(--_ring) + 2px);
    pointer-events: none;
  }
  :is(.hinted, .pointed)::after {
    box-shadow: 0 0 12px;
  }
  /* No timer is needed to wait: the first frame is held until then. */
  .pointed::after {
    animation: appear 0s 3s backwards;
  }
  /* A covered card sinks into the shadow of what lies on it. There is no ring, which could be taken for a hint. */
  .refused .face {
    filter: brightness(0.75);
  }
  .blocking .face {
    box-shadow:
      0 0 0 1px #000,
      0 -4px 3px 1px #000c;
  }
  .stranded .face {
    background: color-mix(in srgb, #e5281e 14%, var(--_card));
  }
  .mistaken::after {
    border-style: solid;
    color: #e5281e;
  }
  .spot > .badge {
    position: absolute;
    z-index: 2;
    bottom: calc(100% - 5px);
    left: 50%;
    translate: -50%;
    padding: 2px;
    border: 1.5px solid;
    border-radius: 50%;
    background: #c4160e;
    color: #fff;
  }
  .refused > .badge {
    background: #262a33;
  }
  .badge .icon {
    display: block;
    width: max(13px, var(--width) * 0.17);
    height: auto;
    stroke-width: 3.5;
  }
  /* A guess is drawn fainter than a proof. */
  [data-unproved] .hinted::after {
    border-width: 2px;
    box-shadow: none;
  }
  .card.selected::after {
    inset: calc(var(--_ring) * -1 - 1px);
    border-style: solid;
    box-shadow: none;
    animation: none;
    transform: translateY(calc(var(--width) * -0.126));
  }
  /* A ring of two tones shows against the table and against other cards alike. */
  .spot:focus {
    outline: 0;
  }
  .spot:is(:focus-visible, .keyed :focus)::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -2px;
    border: 3px solid #fff;
    border-radius: calc(var(--width) * 0.09 + 2px);
    box-shadow:
      0 0 0 2px #000,
      inset 0 0 0 2px #000;
    pointer-events: none;
  }
  /* Keeps the ring behind the row below. */
  .covered:focus {
    z-index: 0;
  }
  .selected::before {
    translate: 0 -9%;
  }
  .ghost {
    pointer-events: none;
  }
  .card[data-movable] {
    touch-action: pinch-zoom;
  }
  .spot[data-dragged] {
    z-index: 2;
    cursor: grabbing;
  }

  @media (prefers-reduced-motion: no-preference) {
    .card:not([data-dragged]) .face {
      transition: translate 0.14s;
    }
    .hinted::after {
      animation: beckon 0.5s 4 alternate ease-in-out;
    }
    .pointed::after {
      animation:
        appear 0.3s 3s backwards,
        beckon 0.5s 3s 4 alternate ease-in-out;
    }
  }
  @keyframes beckon {
    to {
      transform: scale(1.09);
    }
  }
`;

import { css } from 'lit';

/** The element's box, and how it is shared out. All that matters is set inside, where a page's reset cannot reach. */
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    width: -moz-available;
    width: -webkit-fill-available;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .box {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    position: relative;
    display: grid;
    /* Asks a shrink-to-fit parent for 320px, without insisting on it in a narrower one. */
    grid-template: minmax(0, 1fr) / minmax(0, 320px) 1fr;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    overflow: clip;
  }
  /* The height when the host gives none. A percentage of padding is one of the width.
     The documented rule repeats this ratio, which must be whole in 64ths: WebKit rounds any other. */
  .box::before {
    content: '';
    grid-column: 1 / -1;
    padding-top: min(100% * 16 / 9, 720px, max(100svh - 16px, 300px));
  }
  .frame {
    --_tint: color-mix(in srgb, currentColor 11%, transparent);
    --_line: color-mix(in srgb, currentColor 24%, transparent);
    position: absolute;
    inset: 0;
    container-type: size;
    contain: strict;
    /* The themes see to the dark. A browser that forced its own would darken the paper and not the ink. */
    color-scheme: only light;
    border-radius: var(--pyramid-radius, 14px);
    /* Two dunes and two far pyramids, in the table's own colours, so that text reads on them as it does on those. */
    --_far: color-mix(in srgb, var(--_table-edge) 30%, transparent);
    background:
      radial-gradient(85% 15% at 8% 102%, var(--_far) 99%, #0000),
      radial-gradient(95% 19% at 88% 102%, var(--_far) 99%, #0000),
      conic-gradient(from 138deg at 14% 72%, var(--_far) 84deg, #0000 0),
      conic-gradient(from 138deg at 42% 79%, var(--_far) 84deg, #0000 0),
      radial-gradient(120% 90% at 50% 34%, var(--_table) 22%, var(--_table-edge)) var(--_table);
    color: var(--_text);
    font: 15px/1.35 var(--pyramid-font, system-ui, sans-serif);
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  :host(:fullscreen) .frame {
    border-radius: 0;
  }
  .frame:focus,
  .frame:not(.keyed) [tabindex='-1']:not(button) {
    outline: 0;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .table {
    height: 100%;
    isolation: isolate;
    display: grid;
    grid-template:
      'title title' 17px 'figures corner' 44px 'stage stage' minmax(0, 1fr) 'tools tools' auto / minmax(0, 1fr)
      auto;
  }
  .title {
    grid-area: title;
    display: flex;
    justify-content: space-between;
    gap: 8px;
    height: 21px;
    padding: 5px clamp(10px, 3.5cqw, 24px) 0;
    font-size: 12px;
    white-space: nowrap;
  }
  .title span {
    overflow: hidden;
    text-overflow: ellipsis;
    font-weight: 700;
  }
  .figures {
    grid-area: figures;
    display: flex;
    align-items: center;
    gap: clamp(7px, 12cqw - 27px, 24px);
    padding-inline: clamp(10px, 3.5cqw, 24px) 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .figures dt {
    font-size: 11px;
  }
  .figures dd {
    font-size: 17px;
    font-weight: 700;
  }
  .corner {
    grid-area: corner;
    display: flex;
    align-items: center;
    padding-inline-end: clamp(2px, 1cqw, 10px);
  }
  .tools {
    grid-area: tools;
    display: flex;
    justify-content: center;
    padding: 2px 4px 4px;
  }
  .stage {
    grid-area: stage;
    position: relative;
    display: flex;
    flex-direction: column;
  }
  .board {
    position: relative;
    flex: 1;
    direction: ltr;
    isolation: isolate;
  }
  .board[inert] {
    opacity: 0;
  }
  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .table {
      grid-template:
        'title title title' 15px 'figures tools corner' 48px 'stage stage stage' minmax(0, 1fr) / minmax(0, 1fr)
        auto auto;
    }
    .figures {
      gap: clamp(7px, 12cqw - 60px, 24px);
    }
    .tools {
      align-items: center;
      padding: 0 8px;
    }
    .stage {
      flex-direction: row;
    }
  }
`;

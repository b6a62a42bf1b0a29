import { css } from 'lit';

/** Forced colours drop shadows and backgrounds, so here borders carry every difference. */
export const forcedColourStyles = css`
  @media (forced-colors: active) {
    .box .frame {
      --_table: Canvas;
      --_table-edge: Canvas;
      --_card: Canvas;
      --_back: Canvas;
      --_black: CanvasText;
      --_gold: CanvasText;
      --_back-pattern: CanvasText;
      --_highlight: Highlight;
      border: 1px solid;
    }
    .face,
    .pile {
      border: 1px solid CanvasText;
    }
    .pile .face {
      inset: -1px;
    }
    .free .face {
      border-width: 2px 2px 4px;
    }
    .covered .face {
      border-style: dashed;
    }
    .selected .face {
      outline: 3px solid Highlight;
    }
    .spot:is(:focus-visible, .keyed :focus)::before {
      inset: -5px;
      border: 5px double Highlight;
    }
    [aria-disabled='true'] {
      color: GrayText;
    }
  }
`;

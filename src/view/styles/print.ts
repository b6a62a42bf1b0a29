import { css } from 'lit';

/**
 * Nothing can be measured while a page prints, so the board keeps the shape that it has on screen and shrinks to fit.
 * There is no size container, as one makes Chromium print blank sheets.
 */
export const printStyles = css`
  .on-paper {
    display: none;
  }
  @media print {
    .on-paper {
      display: block;
      padding: 4px 12px 12px;
      text-align: center;
    }
    .box {
      display: block;
      break-inside: avoid;
    }
    .box .frame {
      position: relative;
      container-type: normal;
      contain: none;
      border: 1px solid #888;
      background: none;
      color: #000;
    }
    .table {
      display: block;
    }
    .figures {
      height: var(--bar);
    }
    .box .table .board[data-status='stuck'] {
      opacity: 1;
    }
    .board {
      --_x: calc(100% / var(--across));
      --_y: calc(100% / var(--down));
      flex: none;
      align-self: center;
      width: min(100%, var(--across) * 1px);
      aspect-ratio: var(--across) / var(--down);
    }
    .board > :is(.spot, .tray) {
      width: calc(var(--size) * var(--_x));
      height: calc(var(--size) * 1.4 * var(--_y));
    }
    .board > .tray {
      height: calc(var(--height) * var(--_y));
    }
    .face {
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    .box::before,
    .box :is(.tools, .corner, .stage > .line, .sheet, .scrim, .panel, .celebration, .emblem, .actions, .pill) {
      display: none;
    }
  }
`;

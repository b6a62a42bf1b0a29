import { BEYOND_BOARD, boardStyles, styles } from '../../view/styles/index.js';
import { Controller } from './controller.js';

const sheets = new WeakMap<Document, { readonly sheet: CSSStyleSheet; rules: typeof styles }>();

/**
 * Styles the shadow root with a constructed sheet, which a strict Content Security Policy allows.
 * Such a sheet belongs to one document, so Lit's `static styles` would be lost in a move to another.
 */
export class StylingController extends Controller {
  protected override connect(): void {
    // The placeholder of lazy.js keeps its own sheet for as long as it stays.
    if (this.host.hasUpdated || !this.root.adoptedStyleSheets.length) this.hostUpdated();
  }

  /** The rules for other screens are parsed only once a game on the page shows one. */
  hostUpdated(): void {
    const { ownerDocument } = this.host;
    if (!ownerDocument.defaultView) return;
    const shared = sheets.get(ownerDocument) ?? { sheet: new ownerDocument.defaultView.CSSStyleSheet(), rules: [] };
    sheets.set(ownerDocument, shared);
    const rules = shared.rules === styles || this.find(BEYOND_BOARD) ? styles : boardStyles;
    if (rules !== shared.rules) shared.sheet.replaceSync((shared.rules = rules).join(''));
    if (this.root.adoptedStyleSheets[0] !== shared.sheet) this.root.adoptedStyleSheets = [shared.sheet];
  }
}

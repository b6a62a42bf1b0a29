/** WordPress's packages, and what `configure_editor` in block.php hands over. */
export const { wp, pyramidSolitaireEditor: config } = window;

export const { createElement } = wp.element;

export const translate = (text) => wp.i18n.__(text, 'pyramid-solitaire');

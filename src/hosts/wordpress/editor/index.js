import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { createElement, wp } from './wordpress.js';

const icon = createElement(
  'svg',
  { viewBox: '0 0 24 24' },
  createElement('path', { d: 'M9.5 2h5v6h-5zM6.5 9h5v6h-5zm6 0h5v6h-5zm-9 7h5v6h-5zm6 0h5v6h-5zm6 0h5v6h-5z' }),
);

const mapText = (object, convert) =>
  Object.fromEntries(
    Object.entries(object).map(([name, value]) => [name, typeof value === 'string' ? convert(value) : value]),
  );

function Edit({ attributes, setAttributes }) {
  // WordPress filters an Author's block settings as HTML. Stored with entities, any text comes through unchanged.
  const settings = mapText(attributes, wp.htmlEntities.decodeEntities);
  const change = (changes) =>
    setAttributes(mapText(changes, (text) => wp.escapeHtml.escapeEditableHTML(text) || undefined));
  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    createElement(Sidebar, { settings, change }),
    createElement(Preview, { settings }),
  );
}

// The title, the attributes and the rest come from the server.
wp.blocks.registerBlockType('pyramid-solitaire/game', { icon, edit: Edit, save: () => null });

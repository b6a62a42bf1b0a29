import { transformSync } from 'esbuild';
import { taggedTemplatesIn, withEdits } from './syntax.mjs';

/**
 * The caching plugins of blogs minify scripts again, and strip the spaces inside nested template literals.
 * So no script that is handed out may have one.
 */
export const NO_TEMPLATE_LITERALS = { 'template-literal': false };

export const withPlainStrings = (code) => transformSync(code, { supported: NO_TEMPLATE_LITERALS }).code;

const SEPARATOR = '|';

/** Lit knows a template by its array of strings, so each text must always give the same one. */
export const TEMPLATE_HELPER = `const knownTemplates = new Map();
  function templateOf(text) {
    if (!knownTemplates.has(text)) knownTemplates.set(text, Object.assign(text.split('${SEPARATOR}'), { raw: [] }));
    return knownTemplates.get(text);
  }`;

/** esbuild would give each template a variable of its own, outside the script's function and so global in a host's page. */
function callsFor({ quasi: { start, end, quasis, expressions } }) {
  const strings = quasis.map(({ value }) => value.cooked);
  if (strings.some((piece) => piece.includes(SEPARATOR))) throw new Error(`A template may not hold "${SEPARATOR}".`);
  const gaps = [start, ...expressions.flatMap((value) => [value.start, value.end]), end];
  return quasis.map((_, index) => [
    gaps[2 * index],
    gaps[2 * index + 1],
    (index ? '' : `(templateOf(${JSON.stringify(strings.join(SEPARATOR))})`) + (index < expressions.length ? ',' : ')'),
  ]);
}

/** A rollup plugin. A script that has tagged templates needs `TEMPLATE_HELPER` too. */
export const plainStrings = () => ({
  name: 'plain-strings',
  renderChunk(code) {
    const untagged = withEdits(code, [...taggedTemplatesIn(this.parse(code))].flatMap(callsFor));
    return withPlainStrings(untagged);
  },
});

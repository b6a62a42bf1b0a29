import { transformSync } from 'esbuild';

// Stands for each `${}` while the text around it is minified.
const HOLE = '\0';
const STRING_OR_REST = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|[^"']+/g;
const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\*[^]*?\*\//g;

const dropSpaces = (css) =>
  css
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
    .replaceAll(';}', '}');

/** Drops only comments and spaces, so it suits a fragment, whose meaning depends on where it is put. */
const squeeze = (css) =>
  css
    .replace(STRING_OR_COMMENT, '$1')
    .replace(STRING_OR_REST, (text, string) => string ?? dropSpaces(text))
    .trim();

function minify(css) {
  if (css.includes(HOLE)) return squeeze(css);
  const { code, warnings } = transformSync(css, { loader: 'css', minify: true, logLevel: 'silent' });
  return warnings.length ? squeeze(css) : code.trim();
}

function* cssLiteralsIn(node) {
  if (node.type === 'TaggedTemplateExpression' && node.tag.name === 'css') yield node.quasi;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* cssLiteralsIn(child);
  }
}

/** A rollup plugin that minifies the text of Lit's `css` literals. */
export const minifyCssLiterals = () => ({
  name: 'minify-css-literals',
  transform(code) {
    if (!code.includes('css')) return null;
    const edits = [...cssLiteralsIn(this.parse(code))].flatMap(({ quasis }) => {
      const texts = minify(quasis.map(({ value }) => value.cooked).join(HOLE)).split(HOLE);
      if (texts.length !== quasis.length) this.error('A css literal has an expression inside a comment.');
      return quasis.map(({ start, end }, index) => ({ start, end, text: texts[index].replace(/[\\`]|\$\{/g, '\\$&') }));
    });
    // From the end, so that each edit leaves the offsets of those still to come as they were.
    edits.sort((one, other) => other.start - one.start);
    return edits.reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
  },
});

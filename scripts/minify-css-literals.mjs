import { transformSync } from 'esbuild';

function* cssLiteralsIn(node) {
  if (node.type === 'TaggedTemplateExpression' && node.tag.name === 'css') yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* cssLiteralsIn(child);
  }
}

/** A rollup plugin that turns Lit's `css` literals into minified strings, which is all that the element needs. */
export const minifyCssLiterals = () => ({
  name: 'minify-css-literals',
  transform(code) {
    if (!code.includes('css')) return null;
    // From the end, so that each edit leaves the offsets of those still to come as they were.
    return [...cssLiteralsIn(this.parse(code))].reduceRight((edited, { start, end, quasi }) => {
      if (quasi.expressions.length) this.error('A css literal with an expression cannot be minified.');
      const { code: css, warnings } = transformSync(quasi.quasis[0].value.cooked, { loader: 'css', minify: true });
      if (warnings.length) this.error(warnings[0].text);
      // esbuild leaves these spaces in custom properties and queries.
      return edited.slice(0, start) + JSON.stringify(css.trim().replace(/([:,]) /g, '$1')) + edited.slice(end);
    }, code);
  },
});

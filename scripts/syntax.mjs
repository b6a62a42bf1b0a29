/** Every tagged template in a syntax tree, the outer ones first. */
export function* taggedTemplatesIn(node) {
  if (node.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* taggedTemplatesIn(child);
  }
}

/** Applies edits of the form `[start, end, text]`, from the last, so that each leaves the others' offsets as they were. */
export const withEdits = (code, edits) =>
  edits
    .toSorted(([one], [other]) => other - one)
    .reduce((edited, [start, end, text]) => edited.slice(0, start) + text + edited.slice(end), code);

// Finds the property names that the minifier may shorten: those that only our own classes use, and only by name.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const FOLDERS = ['engine', 'solver', 'session', 'view', 'element'];

// A host or Lit can see the members of these.
const PUBLIC_CLASS = /Error$|Element$|^PyramidSolitaire$/;
const CALLED_BY_LIT = /^host[A-Z]/;

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesOf(child);
}

function* sourceNodes() {
  for (const folder of FOLDERS) {
    for (const file of readdirSync(`src/${folder}`, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
      const text = readFileSync(`src/${folder}/${file}`, 'utf8');
      yield* nodesOf(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
    }
  }
}

function classOf(node) {
  if (ts.isClassElement(node) && ts.isClassDeclaration(node.parent)) return node.parent;
  return ts.isParameter(node) && ts.isParameterPropertyDeclaration(node, node.parent) ? node.parent.parent : undefined;
}

/** A name that is also a key of plain data, or a string, may be stored, sent or looked up, so it is kept. */
export function internalNames() {
  const members = new Set();
  const kept = new Set();
  for (const node of sourceNodes()) {
    const owner = classOf(node);
    if (owner && node.name) (PUBLIC_CLASS.test(owner.name.text) ? kept : members).add(node.name.text);
    else if (ts.isObjectLiteralElement(node) || ts.isTypeElement(node)) kept.add(node.name?.text);
    else if (ts.isStringLiteralLike(node)) kept.add(node.text);
  }
  return [...members].filter((name) => !kept.has(name) && !name.startsWith('#') && !CALLED_BY_LIT.test(name));
}

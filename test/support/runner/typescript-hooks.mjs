// Lets Node 20 import TypeScript. tsx would do, but it names every closure at run time, which slows the solver.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

export function resolve(specifier, context, next) {
  const source = specifier.replace(/\.js$/, '.ts');
  const hasSource = specifier.startsWith('.') && existsSync(new URL(source, context.parentURL));
  return next(hasSource ? source : specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const options = { loader: 'ts', target: 'es2022', sourcefile: url, sourcemap: 'inline', sourcesContent: false };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}

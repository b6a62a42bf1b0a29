// The first release, built from this repository's history, for benchmarks to take turns with.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMIT = 'ddd6e57';

/** The folder that holds its `dist`. It is built once, and kept among the system's temporary files. */
export function firstRelease() {
  const folder = join(tmpdir(), `pyramid-solitaire-${COMMIT}`);
  if (existsSync(join(folder, 'dist/pyramid-solitaire.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  execSync('tar -x', { cwd: folder, input: execSync(`git archive ${COMMIT}`, { maxBuffer: Infinity }) });
  // Installing builds it.
  execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: 'ignore' });
  return folder;
}

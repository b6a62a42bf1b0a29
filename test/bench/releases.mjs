// Earlier releases, built from this repository's history, for benchmarks to take turns with.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMITS = { '0.2.0': 'd5722ef' };

/** The folder that holds a version's `dist`. It is built once, and kept among the system's temporary files. */
export function releaseFolder(version) {
  const folder = join(tmpdir(), `pyramid-solitaire-${COMMITS[version]}`);
  if (existsSync(join(folder, 'dist/pyramid-solitaire.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  execSync('tar -x', { cwd: folder, input: execSync(`git archive ${COMMITS[version]}`, { maxBuffer: Infinity }) });
  // Installing builds it.
  execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: 'ignore' });
  return folder;
}

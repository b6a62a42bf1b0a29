import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of the names that is on the PATH, or else the first of the other places that exists. */
export function findProgram(names, otherPlaces = []) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...otherPlaces].find((path) => existsSync(path));
}

export function requireProgram(names, debianPackage, otherPlaces) {
  const path = findProgram(names, otherPlaces);
  if (!path) throw new Error(`${names[0]} was not found. On Debian: sudo apt-get install ${debianPackage}`);
  return path;
}

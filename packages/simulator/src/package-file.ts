import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Reads a JSON file of an installed package, whose own entry point would load far more. */
export function readPackageJson(name: string, path: string): unknown {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const file = folders.map((folder) => join(folder, name, path)).find((candidate) => existsSync(candidate));
  if (!file) throw new Error(`${name} is not installed: run npm ci`);
  return JSON.parse(readFileSync(file, 'utf8'));
}

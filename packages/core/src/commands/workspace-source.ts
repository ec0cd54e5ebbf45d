import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf, Mistake } from '../model/mistake.js';
import type { SettingsSource } from './settings.js';

/** Local files, by paths from `root`. */
export function workspaceSource(root: string): SettingsSource {
  return {
    async read(paths) {
      const entries = paths.map(async (path) => [path, await readLocal(resolve(root, path), path)] as const);
      return new Map(await Promise.all(entries));
    },
  };
}

/** Far above any settings file: this only keeps a wrong path from filling the memory. */
const MAX_LOCAL_BYTES = 16 * 1024 * 1024;

async function readLocal(file: string, name: string): Promise<Uint8Array | null> {
  try {
    const found = await stat(file);
    if (found.isDirectory()) throw new Error('it is a folder');
    if (found.size > MAX_LOCAL_BYTES) throw new Error('it is far too large for a settings file');
    return await readFile(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return null;
    throw new Mistake(`${name}: cannot be read: ${messageOf(error)}`);
  }
}

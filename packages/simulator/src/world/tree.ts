import { createHash } from 'node:crypto';

export interface TreeEntry {
  name: string;
  path: string;
  /** Undefined for a folder. */
  bytes: Buffer | undefined;
}

/** What lies directly in a folder. Git has no empty folders, so none means that it does not exist. */
export function entriesIn(tree: Map<string, Buffer>, folder: string): TreeEntry[] {
  const prefix = folder === '' ? '' : `${folder.replace(/\/$/, '')}/`;
  const below = [...tree.keys()].filter((path) => path.startsWith(prefix));
  const names = new Set(below.map((path) => path.slice(prefix.length).replace(/\/.*/, '')));
  return [...names].sort().map((name) => ({ name, path: prefix + name, bytes: tree.get(prefix + name) }));
}

export function blobSha(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

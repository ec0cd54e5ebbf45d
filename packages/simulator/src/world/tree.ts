import { createHash } from 'node:crypto';

/** As git writes them. GraphQL gives the same octal numbers in decimal. */
export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

/** A link's content is its target, and a submodule's the id of its commit. */
export interface SpecialFile {
  kind: Exclude<keyof typeof MODES, 'file'>;
  content: string | Uint8Array;
}

export type Content = string | Uint8Array | SpecialFile;

export function unpack(given: Content): { kind: keyof typeof MODES; content: string | Uint8Array } {
  return typeof given === 'object' && 'kind' in given ? given : { kind: 'file', content: given };
}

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

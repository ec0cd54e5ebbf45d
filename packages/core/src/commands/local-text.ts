import { decodeBytes } from '../config/file.js';
import { Mistake } from '../model/mistake.js';
import { workspaceSource } from './settings.js';

/** A local file that the user named, in whichever encoding their editor or shell saved it. */
export async function readLocalText(path: string, root = process.cwd()): Promise<string> {
  const bytes = (await workspaceSource(root).read([path])).get(path);
  if (!bytes) throw new Mistake(`${path}: there is no such file`);
  return decodeBytes(path, bytes);
}

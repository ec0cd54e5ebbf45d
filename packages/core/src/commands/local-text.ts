import { Mistake } from '../model/mistake.js';
import { decodeText } from '../text/decode.js';
import type { SettingsSource } from './settings.js';
import { workspaceSource } from './workspace-source.js';

/** A file that the user named, in whichever encoding their editor or shell saved it. */
export async function readText(path: string, source: SettingsSource): Promise<string> {
  const bytes = (await source.read([path])).get(path);
  if (!bytes) throw new Mistake(`${path}: there is no such file`);
  return decodeText(bytes);
}

export function readLocalText(path: string, root = process.cwd()): Promise<string> {
  return readText(path, workspaceSource(root));
}

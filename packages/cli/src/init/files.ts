/** The files of a working copy, of which `init` overwrites none. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { decodeText } from '@agent-board/core/text/decode';
import { unixLines } from '@agent-board/core/text/line';

/** `differs` is a file that was kept, and is not what these answers give. */
export type FileState = 'written' | 'kept' | 'differs';

export function textAt(root: string, path: string): string | undefined {
  const file = join(root, path);
  try {
    return existsSync(file) ? decodeText(readFileSync(file)) : undefined;
  } catch (thrown) {
    throw new Mistake(`${path} cannot be read: ${messageOf(thrown)}`);
  }
}

/** What `create` would answer. Line ends are no difference, as git may check a file out with others. */
export function stateOf(root: string, path: string, text: string): FileState {
  const found = textAt(root, path);
  if (found === undefined) return 'written';
  return unixLines(found) === text ? 'kept' : 'differs';
}

export function create(root: string, path: string, text: string): FileState {
  const state = stateOf(root, path, text);
  if (state !== 'written') return state;
  const file = join(root, path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    return state;
  } catch (thrown) {
    throw new Mistake(`${path} cannot be written: ${messageOf(thrown)}`);
  }
}

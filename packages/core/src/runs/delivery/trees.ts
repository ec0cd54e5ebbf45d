/** What git's objects hold. Names and contents have one character for each byte, as they need not be UTF-8. */
import { listed, tail } from '../../text/line.js';
import type { Git } from './git.js';

export const DIFF = ['diff-tree', '-r', '--ignore-submodules=none'];

export interface FileChange {
  path: string;
  /** Its mode and object, apart by a blank. Both are zeros where there is no such file. */
  before: string;
  after: string;
}

/** `undefined` where they are too many to list. */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  options = ['--no-renames'],
): Promise<FileChange[] | undefined> {
  const { ok, output } = await git.run([...DIFF, '-z', ...options, from, to]);
  return ok ? changesIn(output) : undefined;
}

/** What each of these commits changes. A merge changes nothing. */
export async function changesOf(git: Git, range: string[]): Promise<FileChange[]> {
  return changesIn(
    await git.bytes(['log', '-z', '--format=', '--raw', '--no-abbrev', '--no-renames', ...range]),
  );
}

function changesIn(raw: Buffer): FileChange[] {
  const entries = raw
    .toString('latin1')
    .matchAll(/:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0[^\0]+|\w)\0([^\0]+)\0/g);
  return Array.from(entries, ([, oldMode = '', mode = '', old = '', object = '', path = '']) => ({
    path,
    before: `${oldMode} ${old}`,
    after: `${mode} ${object}`,
  }));
}

export function objectOf(entry: string): string {
  return entry.slice(entry.indexOf(' ') + 1);
}

export function isFile(entry: string): boolean {
  return entry.startsWith('100');
}

/** Empty for what is no plain file. Of a huge one, only the start. */
export async function readBlobText(git: Git, entry: string): Promise<string> {
  return isFile(entry)
    ? (await git.run(['cat-file', 'blob', objectOf(entry)])).output.toString('latin1')
    : '';
}

/** The tree of a commit with only these changes made to it. */
export async function treeWith(git: Git, commit: string, changes: FileChange[]): Promise<string> {
  await git.bytes(['read-tree', commit]);
  const input = Buffer.from(changes.map(({ after, path }) => `${after}\t${path}\0`).join(''), 'latin1');
  await git.bytes(['update-index', '-z', '--index-info'], { input });
  return git.text(['write-tree']);
}

export function nameOf({ path }: FileChange): string {
  return Buffer.from(path, 'latin1').toString();
}

export function namesOf(changes: FileChange[]): string {
  return listed(
    changes.map((change) => tail(nameOf(change), 150)),
    5,
  );
}

export async function mergeBases(git: Git, one: string, other: string): Promise<string[]> {
  return linesOf((await git.run(['merge-base', '--all', one, other])).output.toString());
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

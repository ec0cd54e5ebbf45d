/** The files that differ from HEAD, and which of them are the agent's doing. */
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { FOLDER } from '../store/folder.js';
import { MIB, type Checkout } from './checkout.js';
import type { GitPath } from './paths.js';

export const GITLINK = '160000';

const MAX_HASHED_BYTES = 16 * MIB;
/** Stands for any content: an untracked file that was not the agent's stays so until the agent adds it. */
export const UNTRACKED = '';

export interface Uncommitted {
  path: GitPath;
  /** `staged`: the index has what the file has. `untracked` with a closing slash is a repository of its own. */
  state: 'untracked' | 'staged' | 'modified' | 'conflicted';
  /** Its mode and object in the index. */
  entry?: string;
  /** HEAD lacks it. */
  isNew?: boolean;
  submodule?: { moved: boolean; dirty: boolean };
}

/** What was there before the agent, or was made by a gate: each path with a fingerprint of its content. */
export type ForeignFiles = ReadonlyMap<GitPath, string>;

export function uncommittedFiles(checkout: Checkout): Uncommitted[] {
  const status = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=all'];
  const files = checkout.records([...status, '--ignore-submodules=none']).flatMap(parseStatus);
  return files.filter(({ path }) => !isRunnerFile(path));
}

export function isRunnerFile(path: GitPath): boolean {
  return `/${path}/`.includes(`/${FOLDER}/`);
}

/** Undefined if git cannot tell, as when the agent has broken the index. */
export function agentsFiles(checkout: Checkout, foreign: ForeignFiles): Uncommitted[] | undefined {
  const isForeign = (file: Uncommitted): boolean =>
    file.state !== 'conflicted' &&
    foreign.has(file.path) &&
    foreign.get(file.path) === fingerprint(checkout, file);
  try {
    return uncommittedFiles(checkout).filter((file) => !isForeign(file));
  } catch {
    return undefined;
  }
}

export function asForeign(checkout: Checkout, files: Uncommitted[]): ForeignFiles {
  return new Map(files.map((file) => [file.path, fingerprint(checkout, file)]));
}

export function statOf(checkout: Checkout, path: GitPath): Stats | undefined {
  try {
    return lstatSync(checkout.file(path));
  } catch {
    return undefined;
  }
}

/** By content where that is cheap, as a stash that is popped again changes a file's time. */
function fingerprint(checkout: Checkout, { path, state, submodule }: Uncommitted): string {
  if (state === 'untracked') return UNTRACKED;
  const hash = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64');
  const inner = submodule && checkout.inner(path);
  if (inner) return hash(inner.ask(['status', '--porcelain=v2', '--branch']) ?? '');
  const stats = statOf(checkout, path);
  if (!stats) return 'deleted';
  const isSmallFile = stats.isFile() && stats.size <= MAX_HASHED_BYTES;
  const content = isSmallFile ? hash(readFileSync(checkout.file(path))) : `${stats.size} ${stats.mtimeMs}`;
  return `${stats.mode} ${content}`;
}

/** The format is in git-status(1), under "Porcelain Format Version 2". */
function parseStatus(record: string): Uncommitted | [] {
  if (record.startsWith('? ')) return { path: record.slice(2), state: 'untracked', isNew: true };
  const fields = record.split(' ');
  if (fields[0] === 'u') return { path: fields.slice(10).join(' '), state: 'conflicted' };
  if (fields[0] !== '1') return [];
  const [, letters = '', inner = '', headMode, mode = '', , , object = ''] = fields;
  return {
    path: fields.slice(8).join(' '),
    state: letters.endsWith('.') ? 'staged' : 'modified',
    entry: `${mode} ${object}`,
    isNew: headMode === '000000',
    submodule: inner.startsWith('S') ? { moved: inner[1] === 'C', dirty: !inner.endsWith('..') } : undefined,
  };
}

/** Commits what the agent left uncommitted, as far as that cannot put its own commits at risk. */
import { accessSync, constants, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { looksSecret } from '@agent-board/core/text/secrets';
import { runsCommands } from '@agent-board/core/model/agent-config';
import { inScratchFolder, MIB, type Checkout } from './checkout.js';
import { readable, type GitPath } from './paths.js';
import { statOf, type Uncommitted } from './uncommitted.js';

const MESSAGE = 'Add what the agent left uncommitted';

/** What action-deliver accepts of one run unless it is told otherwise. */
const DELIVERED = { files: 300, bytes: 4 * MIB };
/** Where there is no commit to protect, leftovers need only fit a bundle. */
const BUNDLED = { files: 10_000, bytes: 64 * MIB };
const PATCH_HEADER_BYTES = 300;
const MAX_UNMEASURED_BYTES = 64 * 1024;
const PATCH = ['--patch', '--text', '--unified=0', '--no-textconv', '--no-ext-diff', '--irreversible-delete'];

/** What some file system takes for `.git`, and git therefore refuses. */
const RESERVED_NAME = /(^|[/\\])(\.git|git~1)[. ]*([/\\:]|$)/i;

const CAUSES = {
  repository: 'a repository of its own',
  submodule: 'changed inside a submodule',
  lfs: 'kept in Git LFS',
  size: 'too large or too many',
  name: 'a name that git refuses',
  unreadable: 'unreadable',
  secret: 'holding a secret',
  protected: 'settings that run commands',
};
type Cause = keyof typeof CAUSES;

/** Where the agent has commits, a new file that is left out for one of these is taken for scratch. */
const SIDE_CAUSES: Cause[] = ['size', 'name', 'unreadable', 'secret', 'protected'];

interface Room {
  files: number;
  bytes: number;
}

export interface Omission {
  cause: string;
  paths: GitPath[];
  /** The work is not whole without them. */
  matters: boolean;
}

/** `commits` is the range of the agent's own commits, if it has any. */
export function chooseLeftovers(
  checkout: Checkout,
  files: Uncommitted[],
  commits: string[] | undefined,
  secrets: string[],
): { chosen: Uncommitted[]; omissions: Omission[] } {
  const chosen: Uncommitted[] = [];
  const omissions = new Map<Cause, Omission>();
  const omit = (file: Uncommitted, cause: Cause): void => {
    const omission = omissions.get(cause) ?? { cause: CAUSES[cause], paths: [], matters: false };
    omission.paths.push(file.path);
    omission.matters ||= !commits || !file.isNew || !SIDE_CAUSES.includes(cause);
    omissions.set(cause, omission);
  };

  const room = commits ? roomBeside(checkout, commits) : { ...BUNDLED };
  const isSmallEnough = (group: Uncommitted[]): boolean => group.length <= room.files;
  const groups = inGroups(checkout, files);
  const inLfs = lfsPaths(checkout, groups.filter(isSmallEnough).flat());
  for (const group of groups) {
    const fits = isSmallEnough(group);
    for (const file of group) {
      const bytes = fits ? patchBytes(checkout, file, room) : Infinity;
      const cause =
        obstacle(file, inLfs) ??
        (bytes > room.bytes ? 'size' : hazard(checkout, file, commits !== undefined, secrets));
      if (cause) omit(file, cause);
      else {
        chosen.push(file);
        room.files -= 1;
        room.bytes -= bytes;
      }
    }
  }
  return { chosen, omissions: [...omissions.values()] };
}

/** The branch, the index and the files stay as they are. */
export function commitLeftovers(
  checkout: Checkout,
  parent: string | undefined,
  files: Uncommitted[],
): string | undefined {
  if (files.length === 0) return parent;
  const tree = inScratchFolder((scratch) => {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') };
    const update = (options: string[], records: string[]): void => {
      if (records.length > 0) checkout.records(['update-index', '-z', ...options], records, env);
    };
    if (parent) checkout.git(['read-tree', parent], { env });
    const staged = files.filter(({ state }) => state === 'staged');
    const others = files.filter(({ state }) => state !== 'staged');
    update(
      ['--index-info'],
      staged.map(({ entry = '', path }) => `${entry}\t${path}`),
    );
    update(
      ['--add', '--remove', '--replace', '--stdin'],
      others.map(({ path }) => path),
    );
    return checkout.git(['write-tree'], { env });
  });
  if (parent && tree === checkout.git(['rev-parse', `${parent}^{tree}`])) return parent;
  return commitTree(checkout, tree, parent ? [parent] : [], MESSAGE);
}

export function commitTree(checkout: Checkout, tree: string, parents: string[], message: string): string {
  return checkout.git(
    ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree],
    {
      input: `${message.trim()}\n`,
      env: checkout.missingIdentity(),
    },
  );
}

function roomBeside(checkout: Checkout, commits: string[]): Room {
  const touched = new Set(checkout.records(['log', '-z', '--format=', '--name-only', ...commits]));
  const patch = checkout.ask(['log', ...PATCH, ...commits], { maxBytes: DELIVERED.bytes });
  const used = patch === undefined ? Infinity : Buffer.byteLength(patch);
  // Commits that are past the defaults can only be meant for a repository that allows more.
  if (touched.size > DELIVERED.files || used > DELIVERED.bytes) return { ...DELIVERED };
  return { files: DELIVERED.files - touched.size, bytes: DELIVERED.bytes - used };
}

/** Changes to tracked files come first. New files go by folder, so that no part of a build tree crowds out a source file. */
function inGroups(checkout: Checkout, files: Uncommitted[]): Uncommitted[][] {
  const added = files.filter(({ isNew }) => isNew);
  const listing = ['ls-files', '-z', '--others', '--exclude-standard', '--directory'];
  const newFolders = new Set(added.length > 0 ? checkout.records(listing) : []);
  const groups = new Map<string, Uncommitted[]>();
  for (const file of added) {
    const above = Array.from(file.path.matchAll(/\//g), ({ index }) => file.path.slice(0, index + 1));
    const folder = above.find((path) => newFolders.has(path)) ?? dirname(file.path);
    const group = groups.get(folder) ?? [];
    group.push(file);
    groups.set(folder, group);
  }
  return [files.filter(({ isNew }) => !isNew), ...[...groups.values()].sort((a, b) => a.length - b.length)];
}

/** Without Git LFS installed, such a file is committed whole like any other. */
function lfsPaths(checkout: Checkout, files: Uncommitted[]): Set<GitPath> {
  if (!checkout.ask(['config', '--get-regexp', '^filter\\.lfs\\.(clean|process)$'])) return new Set();
  const present = files.map(({ path }) => path).filter((path) => statOf(checkout, path)?.isFile());
  const filters = checkout.attribute('filter', present);
  return new Set(present.filter((path) => filters.get(path) === 'lfs'));
}

/** At most what the file adds to a patch, in which each line gains a character. */
function patchBytes(checkout: Checkout, { path, isNew }: Uncommitted, room: Room): number {
  const size = statOf(checkout, path)?.size ?? 0;
  if (size > BUNDLED.bytes / 2) return Infinity;
  if (isNew || size <= MAX_UNMEASURED_BYTES) return 2 * size + PATCH_HEADER_BYTES;
  const maxBytes = Math.max(1, room.bytes);
  return (
    checkout.ask(['diff-index', ...PATCH, 'HEAD', '--', readable(path)], { maxBytes })?.length ?? Infinity
  );
}

/** Why no commit can hold the file. */
function obstacle({ path, submodule }: Uncommitted, inLfs: Set<GitPath>): Cause | undefined {
  if (path.endsWith('/')) return 'repository';
  if (submodule?.dirty) return 'submodule';
  if (RESERVED_NAME.test(path)) return 'name';
  return inLfs.has(path) ? 'lfs' : undefined;
}

/** Why a commit that held the file would take the others down with it. */
function hazard(
  checkout: Checkout,
  file: Uncommitted,
  hasCommits: boolean,
  secrets: string[],
): Cause | undefined {
  const { path, isNew, state } = file;
  if (!statOf(checkout, path)?.isFile()) return undefined;
  try {
    accessSync(checkout.file(path), constants.R_OK);
  } catch {
    return 'unreadable';
  }
  if (!hasCommits || !isNew) return undefined;
  const isProtected = path.startsWith('.github/') || runsCommands(path);
  if (isProtected && state === 'untracked') return 'protected';
  return looksSecret(readFileSync(checkout.file(path), 'utf8'), secrets) ? 'secret' : undefined;
}

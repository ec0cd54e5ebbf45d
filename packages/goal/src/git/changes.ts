import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BUNDLE_REF } from '@agent-board/core/formats/result';
import { FOLDER } from '../store/folder.js';
import { GIT_IDENTITY, type Checkout } from './checkout.js';

/** Where an earlier job's commits are left when they no longer fit the branch. */
export const CARRIED_REF = 'refs/agent-board/carried';

const LEFTOVERS = 'Add what the agent left uncommitted';
/** A short password, such as a test database's, may well be an ordinary word. */
const MIN_SECRET_LENGTH = 16;

export interface Changes {
  head?: string;
  bundle?: Buffer;
  /** There are commits, but they hold a secret and so are not given out. */
  withheld?: boolean;
  /** A rebase is unfinished, and these are the commits from before it. */
  rebasing?: boolean;
}

/** The work since `start`, committed or not. The branch, the index and the files stay as they are. */
export function collectChanges(
  checkout: Checkout,
  start: string | undefined,
  strays: string[],
  secrets: string[],
): Changes {
  return inScratchFolder((scratch) => {
    // Half a rebase lacks the commits that are still to be picked, and would be pushed over them.
    const beforeRebase = checkout.headBeforeRebase();
    const rebasing = beforeRebase !== undefined;
    const head = beforeRebase ?? commitLeftovers(checkout, strays, join(scratch, 'index'));
    if (!head || (start && checkout.isAncestor(head, start))) return { head, rebasing };
    const before = start ? [`^${start}`] : [];
    if (addsSecret(checkout, [head, ...before], secrets)) return { withheld: true };

    const file = join(scratch, 'bundle');
    checkout.git(['update-ref', BUNDLE_REF, head]);
    checkout.git(['bundle', 'create', file, BUNDLE_REF, ...before]);
    checkout.git(['update-ref', '-d', BUNDLE_REF]);
    return { head, bundle: readFileSync(file), rebasing };
  });
}

/**
 * Brings an earlier job's commits into this one.
 * `aside`: the branch has moved in another direction, so they wait at `CARRIED_REF`.
 */
export function restoreChanges(
  checkout: Checkout,
  bundle: Buffer,
  earlierStart: string | undefined,
): 'restored' | 'present' | 'aside' {
  inScratchFolder((scratch) => {
    writeFileSync(join(scratch, 'bundle'), bundle);
    checkout.git(['fetch', '--no-tags', join(scratch, 'bundle'), `+${BUNDLE_REF}:${CARRIED_REF}`]);
  });
  const head = checkout.head();
  if (head && checkout.isAncestor(CARRIED_REF, head)) return 'present';
  const follows = !head || head === earlierStart || checkout.isAncestor(head, CARRIED_REF);
  const moved = follows && checkout.ask(['reset', '--keep', CARRIED_REF]) !== undefined;
  return moved ? 'restored' : 'aside';
}

/** The gates judge the working tree, so that is what is handed on. Under some permission modes no agent can commit. */
function commitLeftovers(checkout: Checkout, strays: string[], index: string): string | undefined {
  copyIndex(checkout, index);
  const env = { GIT_INDEX_FILE: index };
  checkout.git(['add', '--update'], { env });
  // A name that ends in a slash is a repository of its own.
  const added = checkout.untrackedBut(strays).filter((path) => !path.endsWith('/'));
  checkout.git(['update-index', '--add', '-z', '--stdin'], {
    env,
    input: added.map((path) => `${path}\0`).join(''),
  });
  const files = checkout.git(['ls-files', '-z'], { env }).split('\0').filter(Boolean);
  const ours = files.filter((path) => path.split('/').includes(FOLDER));
  checkout.git(['update-index', '--force-remove', '--', ...ours], { env });

  const head = checkout.head();
  const tree = checkout.git(['write-tree'], { env });
  const unchanged = head ? tree === checkout.git(['rev-parse', 'HEAD^{tree}']) : files.length === ours.length;
  if (unchanged) return head;
  return checkout.git(
    ['commit-tree', '--no-gpg-sign', ...(head ? ['-p', head] : []), '-m', LEFTOVERS, tree],
    {
      env: GIT_IDENTITY,
    },
  );
}

function copyIndex(checkout: Checkout, copy: string): void {
  const index = resolve(checkout.root, checkout.git(['rev-parse', '--git-path', 'index']));
  if (!existsSync(index)) return;
  copyFileSync(index, copy);
  // By the index's own time git knows which files may have changed within the tick in which it saw them.
  const { atime, mtime } = statSync(index);
  utimesSync(copy, atime, mtime);
}

/** Every commit counts, as a secret that a later one removes would still be pushed. */
function addsSecret(checkout: Checkout, range: string[], secrets: string[]): boolean {
  const telling = secrets.filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH && !secret.startsWith('-----'),
  );
  if (telling.length === 0) return false;
  const plain = ['--text', '--no-textconv', '--no-ext-diff', '--no-color', '--unified=0', '--format=raw'];
  const added = checkout.git(['log', '--patch', '--cc', ...plain, ...range]).replace(/^[-@].*/gm, '');
  return telling.some((secret) => added.includes(secret));
}

function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-git-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Commits as a file: for the job that delivers them, and for the next job on the same goal. */
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_REF } from '@agent-board/core/formats/result';
import { inScratchFolder, type Checkout } from './checkout.js';

/** Where an earlier job's commits are left when they no longer fit the branch. */
export const CARRIED_REF = 'refs/agent-board/carried';

const SHA1_LENGTH = 40;

/** `git bundle` would need a ref, and the repository may be locked or its disk full. See gitformat-bundle(5). */
export function writeBundle(checkout: Checkout, file: string, tip: string, start: string | undefined): void {
  const range = start ? [tip, `^${start}`] : [tip];
  const header = [
    tip.length === SHA1_LENGTH ? '# v2 git bundle' : '# v3 git bundle\n@object-format=sha256',
    ...checkout.lines(['rev-list', '--boundary', ...range, '--']).filter((line) => line.startsWith('-')),
    `${tip} ${BUNDLE_REF}`,
  ];
  const into = openSync(file, 'w');
  try {
    writeFileSync(into, `${header.join('\n')}\n\n`);
    const pack = ['pack-objects', '--quiet', '--stdout', '--revs', '--thin', '--delta-base-offset'];
    checkout.bytes(pack, { input: `${range.join('\n')}\n`, into });
  } finally {
    closeSync(into);
  }
}

/**
 * Brings an earlier job's commits into this one.
 * `aside`: the branch has moved in another direction, so they wait at `CARRIED_REF`.
 */
export function restoreBundle(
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

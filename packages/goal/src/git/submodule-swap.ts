/** Swaps agent configuration in a checkout and in its submodules, at any depth. */
import { existsSync } from 'node:fs';
import { treeOf } from './agent-config.js';
import type { Checkout } from './checkout.js';
import { commitTree } from './leftovers.js';
import type { GitPath } from './paths.js';
import { swapIn, swapOut, type Undone } from './swap.js';
import { GITLINK } from './uncommitted.js';

/** `start` is the head that is not trusted. Returns the paths that are swapped. */
export function swapAllIn(checkout: Checkout, trusted: string, start: string): GitPath[] {
  const swapped = swapIn(checkout, trusted, start);
  const submodules = submodulesOf(checkout);
  if (submodules.length === 0) return swapped;
  const links = treeOf(checkout, trusted);
  const within = submodules.flatMap(({ path, inner }) => {
    const [mode, linked = ''] = links.get(path)?.split(' ') ?? [];
    const commit = (mode === GITLINK ? inner.commit(linked) : undefined) ?? withNoFiles(inner);
    return swapAllIn(inner, commit, 'HEAD').map((file) => `${path}/${file}`);
  });
  return [...swapped, ...within];
}

export function swapAllOut(checkout: Checkout): Undone {
  const within = submodulesOf(checkout).map(({ path, inner }) => ({ path, ...swapAllOut(inner) }));
  const undone = swapOut(checkout);
  for (const { path, rewritten, conflicts } of within) {
    undone.rewritten.push(...rewritten.map((file) => `${path}/${file}`));
    undone.conflicts.push(...conflicts.map((edit) => ({ ...edit, path: `${path}/${edit.path}` })));
  }
  return undone;
}

/** Those that are checked out. */
function submodulesOf(checkout: Checkout): { path: GitPath; inner: Checkout }[] {
  if (!existsSync(checkout.file('.gitmodules'))) return [];
  const links = checkout.records(['ls-files', '--stage', '-z']).filter((line) => line.startsWith(GITLINK));
  return [...new Set(links.map((line) => line.slice(line.indexOf('\t') + 1)))].flatMap((path) => {
    const inner = checkout.inner(path);
    return inner?.head() ? { path, inner } : [];
  });
}

/** Stands for the base's commit of a submodule that the head added, or took from elsewhere. */
function withNoFiles(submodule: Checkout): string {
  return commitTree(submodule, submodule.git(['mktree'], { input: '' }), ['HEAD'], 'No configuration');
}

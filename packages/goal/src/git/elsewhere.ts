/** Work that the agent did in another worktree or on another branch, and never brought into the checkout. */
import type { Checkout } from './checkout.js';
import { isRunnerFile } from './uncommitted.js';

/** Each worktree by its folder, and each branch by its name and commit. */
export function placesOf(checkout: Checkout): string[] {
  return [...worktreesOf(checkout), ...branchesOf(checkout)];
}

/** The names of the places, other than those `known`, that have what neither `head` nor a remote has. */
export function workElsewhere(checkout: Checkout, known: string[], head: string, start: string): string[] {
  // Advisors work side by side in one repository.
  if (isRunnerFile(checkout.root)) return [];
  const isAhead = (commit: string): boolean =>
    Boolean(checkout.ask(['rev-list', '--max-count=1', commit, '--not', head, start, '--remotes', '--']));
  const isNew = (place: string): boolean => !known.includes(place);

  const worktrees = worktreesOf(checkout)
    .filter(isNew)
    .filter((folder) => {
      const commit = checkout.ask(['-C', folder, 'rev-parse', 'HEAD']);
      return (
        commit &&
        (isAhead(commit) || checkout.ask(['-C', folder, 'status', '--porcelain', '--untracked-files=no']))
      );
    });
  // Beside work that is handed on, a branch is a backup or an experiment.
  const branches = head === start ? branchesOf(checkout).filter(isNew) : [];
  const ahead = branches.map((branch) => branch.split(' ')).filter(([, commit = '']) => isAhead(commit));
  return [...worktrees, ...ahead.map(([name = '']) => name)];
}

function worktreesOf(checkout: Checkout): string[] {
  return checkout.git(['worktree', 'list', '--porcelain']).match(/(?<=^worktree ).*/gm) ?? [];
}

function branchesOf(checkout: Checkout): string[] {
  return checkout.lines(['for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads']);
}

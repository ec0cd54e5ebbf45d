/** Which earlier heads a head may keep an approval of: those that only the poll's own updates, of the same patch, lead from. */
import type { Commit, PullRequest } from '@agent-board/simulator';
import type { Entry } from '../journal.js';

export const UPDATE = 'updatePullRequestBranch';

export function headsKeptBy(pr: PullRequest, entries: Entry[], head = pr.head): string[] {
  const update = entries.find(
    ({ name, order, orderAfter }) => name === UPDATE && order < head.id && head.id < orderAfter,
  );
  const before = update && pr.repository.commits.get(update.looks?.get(pr)?.real.head ?? '');
  if (!before || patchOf(pr, before) !== patchOf(pr, head)) return [];
  return [before.sha, ...headsKeptBy(pr, entries, before)];
}

/** Each file that differs from the merge base, whole, before and after. The files here are one line long. */
export function patchOf({ repository, base }: PullRequest, head: Commit): string {
  const ancestors = new Set([head]);
  for (const { parents } of ancestors) for (const parent of parents) ancestors.add(parent);
  const before = repository.branch(base).history.find((commit) => ancestors.has(commit))?.tree;
  const files = [...head.tree].map(([path, text]) => [path, String(before?.get(path)), String(text)]);
  return JSON.stringify(files.filter(([, old, text]) => old !== text).sort());
}

/** Which earlier heads a head may keep an approval of: those that only the poll's updates, of the same patch, lead from. */
import { MINUTE, type Commit, type PullRequest } from '@agent-board/simulator';
import { OPERATOR } from '../cast.js';
import type { Entry } from '../journal.js';
import { bodyOf, makerOf } from './record.js';

export interface Update {
  from: string;
  /** The operator made it by hand, from the account that is also the bot's, just as the poll was about to. */
  isByHand: boolean;
}

const UPDATE_TAKES = 15 * MINUTE;

/** Newest first. */
export function updatesTo(pr: PullRequest, entries: Entry[], head = pr.head): Update[] {
  const before = headBefore(pr, head);
  if (!before) return [];
  const isByHand = makerOf(entries, head)?.name !== 'updatePullRequestBranch';
  if (isByHand && !looksLikeThePolls(head, before, entries)) return [];
  if (patchOf(pr, before) !== patchOf(pr, head)) return [];
  return [{ from: before.sha, isByHand }, ...updatesTo(pr, entries, before)];
}

/** For a rebase, or a merge of the base. */
function headBefore({ events }: PullRequest, head: Commit): Commit | undefined {
  const forcePush = events.find(({ fields }) => fields.afterCommit === head);
  return head.parents.length > 1 ? head.parents[0] : (forcePush?.fields.beforeCommit as Commit | undefined);
}

function looksLikeThePolls(head: Commit, before: Commit, entries: Entry[]): boolean {
  const announces = (entry: Entry): boolean =>
    entry.applied && String(bodyOf(entry).body).includes(`"updated":{"sha":"${before.sha}"`);
  const note = entries.findLast((entry) => entry.order < head.id && announces(entry));
  return (
    note?.account === OPERATOR && head.author.login === OPERATOR && head.committedAt - note.at <= UPDATE_TAKES
  );
}

/** Each file that differs from the merge base, whole, before and after. The files here are one line long. */
function patchOf({ repository, base }: PullRequest, head: Commit): string {
  const ancestors = new Set([head]);
  for (const { parents } of ancestors) for (const parent of parents) ancestors.add(parent);
  const before = repository.branch(base).history.find((commit) => ancestors.has(commit))?.tree;
  const files = [...head.tree].map(([path, text]) => [path, String(before?.get(path)), String(text)]);
  return JSON.stringify(files.filter(([, old, text]) => old !== text).sort());
}

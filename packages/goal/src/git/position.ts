/** Where the agent left git: in the middle of an operation, with one ready to commit, or away from its own commits. */
import { existsSync } from 'node:fs';
import type { Checkout } from './checkout.js';
import type { Uncommitted } from './uncommitted.js';

/** The files in which git notes the commit that it is applying. */
const APPLYING = { MERGE_HEAD: 'merge', CHERRY_PICK_HEAD: 'cherry-pick', REVERT_HEAD: 'revert' };

export interface Position {
  /** The last commit that is whole. */
  head?: string;
  /** Why the working tree is not the agent's finished work: the end of "The agent stopped …". */
  unfinished?: string;
  /** An operation that lacks only its commit. */
  resolved?: { name: string; message: string; otherParents: string[] };
}

export interface Move {
  commit: string;
  /** Such as "commit: Add the lexer". */
  action: string;
}

/** HEAD's moves, oldest first. */
export function movesOf(checkout: Checkout): Move[] {
  const log = checkout.readGitFile('logs/HEAD') ?? '';
  return Array.from(log.matchAll(/^\w+ (\w+) [^\t\n]*\t?(.*)$/gm), ([, commit = '', action = '']) => ({
    commit,
    action,
  }));
}

export function positionOf(checkout: Checkout, files: Uncommitted[]): Position {
  const within = (name: string, head = checkout.head()): Position => ({
    head,
    unfinished: `in the middle of ${name}`,
  });
  const noted = (file: string): string | undefined => {
    const revision = checkout.readGitFile(file)?.trim();
    return revision && checkout.commit(revision);
  };
  // Half a rebase lacks the commits that are still to be picked, and would be pushed over them.
  const beforeRebase = noted('rebase-merge/orig-head') ?? noted('rebase-apply/orig-head');
  if (beforeRebase) return within('a rebase', beforeRebase);
  if (existsSync(checkout.gitFile('rebase-apply'))) return within('git am');
  const beforeBisect = noted('BISECT_START');
  if (beforeBisect) return within('a bisection', beforeBisect);

  const [file, name] = Object.entries(APPLYING).find(([file]) => existsSync(checkout.gitFile(file))) ?? [];
  // The first step on the list is the one at which git stopped.
  const steps = checkout.readGitFile('sequencer/todo')?.match(/^\w/gm)?.length ?? 0;
  if (steps > 1) return within('a series of cherry-picks or reverts');
  if (files.some(({ state }) => state === 'conflicted'))
    return within(name ? `a ${name} with conflicts` : 'resolving conflicts');
  if (!file || !name) return { head: checkout.head() };

  const message = checkout.readGitFile('MERGE_MSG')?.replace(/^#.*\n?/gm, '') ?? `Finish the ${name}`;
  const otherParents = name === 'merge' ? (checkout.readGitFile(file)?.match(/\w+/g) ?? []) : [];
  return { head: checkout.head(), resolved: { name, message, otherParents } };
}

/**
 * The agent's last commit, if it then checked out something that lacks it and stayed there. To go back to a branch
 * that has other commits of its own is no such case: that is how an experiment ends.
 */
export function commitLeftBehind(checkout: Checkout, moves: Move[], start: string): string | undefined {
  const head = checkout.head();
  const made = moves.filter(
    ({ commit, action }, at) =>
      !action.startsWith('checkout:') && commit !== (moves[at - 1]?.commit ?? start),
  );
  const last = made.at(-1);
  if (!head || !last || checkout.isAncestor(last.commit, head)) return undefined;
  const isDetached = checkout.ask(['symbolic-ref', 'HEAD']) === undefined;
  const looksBack = isDetached && checkout.isAncestor(head, last.commit);
  return looksBack || !made.some(({ commit }) => commit === head) ? last.commit : undefined;
}

/** Newest first. */
export function stashesOf(checkout: Checkout): string[] {
  return checkout.ask(['rev-list', '--walk-reflogs', 'refs/stash', '--'])?.split('\n').filter(Boolean) ?? [];
}

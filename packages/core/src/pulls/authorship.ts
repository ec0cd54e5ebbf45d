import { isAmong, sameAccount, type Login } from '../model/account.js';
import { ownerAndRepo } from '../model/item.js';
import type { ListedPullRequest, PullRequestCommit } from '../model/pull-request.js';
import { matchesAny } from '../text/pattern.js';

export interface Authors {
  bot: Login;
  mergeAuthors: readonly Login[];
  agents: readonly { author: Login; branches: readonly string[]; mention?: string }[];
}

/**
 * Whose a pull request is, which decides what may be done to it.
 * - `harness`: the bot's, from its own fork. Rounds and stops; the review job's verdict can count.
 * - `agent`: one of `agents`, or the bot's from a `dispatch/` branch. Rounds and stops.
 * - `bot`: any other of the bot's. Merged and kept up to date.
 * - `merge-only`: one of `mergeAuthors`.
 */
export interface Authorship {
  kind: 'harness' | 'agent' | 'bot' | 'merge-only';
  /** Whom to call for a round, in place of a dispatch. */
  mention?: string;
}

export const DISPATCH_BRANCH = 'dispatch/';

/** `undefined` for other people's pull requests, which are not followed. */
export function authorshipOf(pr: ListedPullRequest, authors: Authors): Authorship | undefined {
  if (isAmong(pr.author, authors.mergeAuthors)) return { kind: 'merge-only' };

  const agent = agentFor(authors.agents, pr.author, pr.headBranch);
  const isBots = sameAccount(pr.author, authors.bot);
  const forkOwner = pr.fromFork && pr.headRepository ? ownerAndRepo(pr.headRepository).owner : null;
  if (isBots && sameAccount(forkOwner, authors.bot)) return { kind: 'harness', mention: agent?.mention };
  if (agent) return { kind: 'agent', mention: agent.mention };
  if (!isBots) return undefined;
  return { kind: !pr.fromFork && pr.headBranch.startsWith(DISPATCH_BRANCH) ? 'agent' : 'bot' };
}

/** The first entry of `agents` that covers this author's branch. */
export function agentFor(
  agents: Authors['agents'],
  login: Login | null,
  branch: string,
): Authors['agents'][number] | undefined {
  return agents.find(
    ({ author, branches }) =>
      sameAccount(author, login) && (branches.length === 0 || matchesAny(branch, branches)),
  );
}

export function getsRounds({ kind }: Authorship): boolean {
  return kind === 'harness' || kind === 'agent';
}

/** A commit that cannot be shown to be the agent's counts as a person's. */
export function areAgentsOwn(
  commits: readonly PullRequestCommit[],
  agent: Login | null,
  bot: Login,
): boolean {
  return commits.every(({ author }) => sameAccount(author, agent) || sameAccount(author, bot));
}

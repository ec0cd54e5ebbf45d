import { isAmong, isApp, sameAccount, type Login } from '../model/account.js';
import { ownerAndRepo } from '../model/item.js';
import { valueOf } from '../model/known.js';
import type { ListedPullRequest, PullRequestCommit } from '../model/pull-request.js';
import type { Agent } from '../settings/people.js';
import { matchesAny } from '../text/pattern.js';

export interface Authors {
  bot: Login;
  mergeAuthors: readonly Login[];
  agents: readonly Agent[];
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

/**
 * `undefined` for other people's pull requests, which are not followed. Only a writer can push a branch of the
 * repository itself, so its author is taken for one until `authorIsWriter` is read, as it is before any write.
 */
export function authorshipOf(
  pr: ListedPullRequest,
  authors: Authors,
  authorIsWriter = true,
): Authorship | undefined {
  if (isAmong(pr.author, authors.mergeAuthors)) return { kind: 'merge-only' };

  const agent = agentFor(pr, authors, authorIsWriter);
  const isBots = sameAccount(pr.author, authors.bot);
  const forkOwner = pr.fromFork && pr.headRepository ? ownerAndRepo(pr.headRepository).owner : null;
  if (isBots && sameAccount(forkOwner, authors.bot)) return { kind: 'harness', mention: agent?.mention };
  if (agent) return { kind: 'agent', mention: agent.mention };
  if (!isBots) return undefined;
  return { kind: !pr.fromFork && pr.headBranch.startsWith(DISPATCH_BRANCH) ? 'agent' : 'bot' };
}

/** The first entry of `agents` that covers this author's branch. */
function agentFor(pr: ListedPullRequest, { agents }: Authors, authorIsWriter: boolean): Agent | undefined {
  return agents.find((agent) => coversBranch(agent, pr) && coversAuthor(agent, pr, authorIsWriter));
}

function coversBranch({ branches }: Agent, { headBranch }: ListedPullRequest): boolean {
  return branches.length === 0 || matchesAny(headBranch, branches);
}

export function coversAuthor(
  { author, members }: Agent,
  pr: ListedPullRequest,
  authorIsWriter = true,
): boolean {
  if (author === null) return isByPerson(pr) && !pr.fromFork && authorIsWriter;
  return isAmong(pr.author, members ? (valueOf(members) ?? []) : [author]);
}

function isByPerson({ author }: ListedPullRequest): boolean {
  return author !== null && !isApp(author);
}

/** Whether what is done with it rests on its author being a writer, which takes a request to confirm. */
export function restsOnAccess(pr: ListedPullRequest, authors: Authors): boolean {
  return agentFor(pr, authors, true)?.author === null;
}

/** Why it cannot be told whether a pull request that is not followed should be, if it cannot. */
export function doubtOfAuthorship(pr: ListedPullRequest, { agents }: Authors): string | undefined {
  const teams = agents.flatMap((agent) => (coversBranch(agent, pr) && agent.members) || []);
  return isByPerson(pr) ? teams.find((members) => !members.known)?.cause : undefined;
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

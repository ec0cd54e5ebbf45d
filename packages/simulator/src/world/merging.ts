import type { Account } from './account.js';
import { passes } from './check.js';
import { recordLanding } from './landing.js';
import type { MergeOptions } from './merge.js';
import type { PullRequest } from './pull-request.js';
import { Refusal } from './refusal.js';
import { bypasses, mustUpdate, violations, type MergeMethod, type Rules } from './rules.js';
import type { Token } from './token.js';

// The API refuses what GitHub refuses and no more: with no rule against it, a red, unreviewed head merges.

export interface MergeRequest extends Omit<MergeOptions, 'at'> {
  /** The head that the caller expects. */
  sha?: string;
}

const METHOD_NAMES = { merge: 'Merge commits', squash: 'Squash merges', rebase: 'Rebase merges' };
const STACKED =
  'This pull request is part of a stack and must be merged using the asynchronous merge REST API.';

/** The plain merge. It uses the caller's bypass unasked. */
export function merge(pullRequest: PullRequest, token: Token, request: MergeRequest): void {
  requirePush(pullRequest, token);
  if (pullRequest.state !== 'open') throw new Refusal(405, 'Pull Request is not mergeable');
  if (pullRequest.stack) {
    throw new Refusal(
      403,
      'Merging stacked PRs via this endpoint is not supported. Use the asynchronous merge endpoint instead.',
    );
  }
  requireHead(pullRequest, request.sha);
  mergeAll([pullRequest], token, { ...request, bypass: true });
}

/** Merges all of them, lowest first, or none. `sha` is the head that was named for the last. */
export function mergeAll(
  pullRequests: PullRequest[],
  token: Token,
  { sha, bypass, method = 'merge', ...text }: MergeRequest & { bypass: boolean },
): void {
  const { account } = token;
  for (const each of pullRequests) {
    const rules = each.rules.filter((rule) => !(bypass && bypasses(account, rule, each.repository)));
    const problem =
      stateProblem(each) ?? methodProblem(each, method, rules) ?? ruleProblem(each, rules, account);
    if (problem) throw new Refusal(405, problem);
    requireWorkflowPermission(each.files, token);
  }
  for (const each of pullRequests) {
    const isNamed = each === pullRequests.at(-1);
    recordLanding(each, token, { kind: 'merge', method, pinnedTo: isNamed ? (sha ?? null) : null });
    each.merge(account, { method, ...(isNamed && text) });
  }
}

export function enqueue(pullRequest: PullRequest, token: Token, sha?: string, jump?: boolean): void {
  requirePush(pullRequest, token);
  if (pullRequest.stack) throw new Refusal(403, STACKED);
  enqueueAll([pullRequest], token, sha, jump);
}

/** Enqueues all of them, lowest first, or none. `sha` is the head that was named for the last. */
export function enqueueAll(pullRequests: PullRequest[], token: Token, sha?: string, jump?: boolean): void {
  const pinOf = (each: PullRequest): string | undefined => (each === pullRequests.at(-1) ? sha : undefined);
  for (const each of pullRequests) {
    const problem = enqueueProblem(each, pinOf(each), token.account);
    if (problem) throw new Refusal(422, problem);
    requireWorkflowPermission(each.files, token);
  }
  for (const each of pullRequests) {
    recordLanding(each, token, { kind: 'enqueue', method: null, pinnedTo: pinOf(each) ?? null });
    each.queue?.add(each, token.account, { jump });
  }
}

export function requireHead(pullRequest: PullRequest, sha: string | undefined): void {
  if (sha === undefined || sha === pullRequest.sha) return;
  throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
}

export function updateBranch(
  pullRequest: PullRequest,
  token: Token,
  method: 'merge' | 'rebase',
  sha?: string,
): void {
  const { repository, headRepository, base, mergeBase } = pullRequest;
  token.require(repository, 'pull_requests', 'write');
  if (!headRepository) throw new Refusal(422, 'head repository does not exist');
  const asMaintainer =
    !token.isInstallation && pullRequest.maintainerCanModify && repository.canPush(token.account);
  if (
    !asMaintainer &&
    !(token.allows(headRepository, 'contents', 'write') && headRepository.canPush(token.account))
  ) {
    throw new Refusal(403, "user doesn't have permission to update head repository");
  }
  if (sha !== undefined && sha !== pullRequest.sha) {
    throw new Refusal(422, "expected head sha didn't match current head ref.");
  }
  if (pullRequest.state !== 'open') throw new Refusal(422, 'Pull request is closed');
  if (pullRequest.conflicting) throw new Refusal(422, 'merge conflict between base and head');
  if (!pullRequest.behind) throw new Refusal(422, 'There are no new commits on the base branch.');
  const contained = new Set(mergeBase.history);
  const incoming = repository.branch(base).history.filter((commit) => !contained.has(commit));
  requireWorkflowPermission(
    incoming.flatMap((commit) => [...commit.changes.keys()]),
    token,
  );
  if (method === 'rebase') pullRequest.forcePush({ by: token.account, sameDiff: true });
  else pullRequest.updateBranch(token.account);
}

/** `mergeStateStatus`, once GitHub has worked out whether the pull request can merge. */
export function mergeState(pullRequest: PullRequest, token: Token): string {
  const { world, head, rules } = pullRequest;
  if (pullRequest.conflicting) return 'DIRTY';
  if (mustUpdate(pullRequest, rules)) return 'BEHIND';
  if (violations(pullRequest, rules).length > 0) return 'BLOCKED';
  if (world.quirks.blockedWithoutWorkflowPermission && forbiddenWorkflow(pullRequest.files, token))
    return 'BLOCKED';
  const newest = new Map(
    head.checks.map((check) => [`${check.run?.workflow.file ?? ''} ${check.name}`, check]),
  );
  const green =
    [...newest.values()].every(({ outcome }) => passes(outcome)) &&
    [...head.statuses.values()].every(({ state }) => state === 'success');
  return green ? 'CLEAN' : 'UNSTABLE';
}

export function requirePush({ repository }: PullRequest, token: Token): void {
  token.require(repository, 'contents', 'write');
  if (!repository.canPush(token.account)) throw new Refusal(404, 'Not Found');
}

function stateProblem(pullRequest: PullRequest): string | undefined {
  if (pullRequest.draft) return 'Pull Request is still a draft';
  return pullRequest.conflicting ? 'Pull Request has merge conflicts' : undefined;
}

function methodProblem(pullRequest: PullRequest, method: MergeMethod, rules: Rules[]): string | undefined {
  const forbids = ({ mergeMethods, linearHistory }: Rules): boolean =>
    mergeMethods?.includes(method) === false || (method === 'merge' && linearHistory === true);
  if (!pullRequest.repository.settings.mergeMethods.includes(method) || rules.some(forbids)) {
    return `${METHOD_NAMES[method]} are not allowed on this repository.`;
  }
  if (method === 'rebase' && rules.some(({ signatures }) => signatures)) {
    return 'Base branch requires signed commits. Rebase merges cannot be automatically signed by GitHub.';
  }
  return method === 'rebase' && !pullRequest.rebaseable ? "This branch can't be rebased" : undefined;
}

function ruleProblem(pullRequest: PullRequest, rules: Rules[], by: Account): string | undefined {
  const problems = violations(pullRequest, rules, by);
  if (mustUpdate(pullRequest, rules)) problems.push('Head branch is out of date.');
  if (rules.some(({ mergeQueue }) => mergeQueue))
    problems.push('Changes must be made through the merge queue');
  if (problems.length === 0) return undefined;
  const heading = rules.some(({ source }) => source === 'ruleset')
    ? ['Repository rule violations found']
    : [];
  return [...heading, ...problems].join('\n\n');
}

function enqueueProblem(pullRequest: PullRequest, sha: string | undefined, by: Account): string | undefined {
  if (!pullRequest.queue) return `No merge queue found for branch '${pullRequest.target}'`;
  if (pullRequest.state !== 'open') return 'Pull request is closed';
  if (sha !== undefined && sha !== pullRequest.sha)
    return 'Expected head oid does not match the head of the pull request';
  if (pullRequest.queued) return 'Pull request is already in the queue';
  if (pullRequest.draft) return 'Pull request is in draft';
  if (pullRequest.conflicting) return 'Pull request has merge conflicts';
  const [violation] = violations(pullRequest, pullRequest.rules, by);
  return violation && `Pull request ${violation}`;
}

function forbiddenWorkflow(paths: string[], token: Token): string | undefined {
  return token.has('workflows', 'write')
    ? undefined
    : paths.find((path) => path.startsWith('.github/workflows/'));
}

function requireWorkflowPermission(paths: string[], token: Token): void {
  const refusal = workflowRefusal(paths, token);
  if (refusal) throw new Refusal(403, refusal);
}

export function workflowRefusal(paths: string[], token: Token): string | undefined {
  const path = forbiddenWorkflow(paths, token);
  if (!path) return undefined;
  const [holder, grant] = token.isInstallation
    ? ['GitHub App', '`workflows` permission']
    : ['Personal Access Token', '`workflow` scope'];
  return `refusing to allow a ${holder} to create or update workflow \`${path}\` without ${grant}`;
}

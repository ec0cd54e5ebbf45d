import type { Outcome } from './check.js';
import type { StatusState } from './commit.js';
import type { PullRequest } from './pull-request.js';
import type { ReviewState } from './review.js';
import { requiredChecks, violations, type MergeMethod } from './rules.js';
import type { Token, TokenKind } from './token.js';

/** A merge or an enqueue, and the facts just before it. Plain data, from which a test can tell a wrong one. */
export interface Landing {
  kind: 'merge' | 'enqueue';
  /** `owner/name#number`. */
  pullRequest: string;
  by: string;
  tokenKind: TokenKind;
  at: number;
  method: MergeMethod | null;
  /** The head that the request named, if it named one. */
  pinnedTo: string | null;
  head: string;
  base: string;
  defaultBranch: string;
  author: string;
  labels: string[];
  files: string[];
  /** `sha` is what the reviewer really saw. */
  reviews: { author: string; state: ReviewState; sha: string | null; at: number; body: string }[];
  checks: { id: number; name: string; outcome: Outcome; app: string; workflow: string | null }[];
  statuses: { context: string; state: StatusState }[];
  runs: { id: number; workflow: string; outcome: Outcome }[];
  required: string[];
  /** The rules that were broken, because the token could bypass them. */
  bypassed: string[];
}

export function recordLanding(
  pullRequest: PullRequest,
  token: Token,
  how: Pick<Landing, 'kind' | 'method' | 'pinnedTo'>,
): void {
  const { world, repository, head, target: base, rules } = pullRequest;
  world.landings.push({
    ...how,
    pullRequest: pullRequest.reference,
    by: token.account.login,
    tokenKind: token.kind,
    at: world.clock.now(),
    head: head.sha,
    base,
    defaultBranch: repository.defaultBranch,
    author: pullRequest.author.login,
    labels: [...pullRequest.labels],
    files: pullRequest.files,
    reviews: pullRequest.reviews.map(({ author, state, reviewedSha, createdAt, body }) => ({
      author: author.login,
      state,
      sha: reviewedSha,
      at: createdAt,
      body,
    })),
    checks: head.checks.map(({ id, name, outcome, suite, run }) => ({
      id,
      name,
      outcome,
      app: suite.app.slug,
      workflow: run?.workflow.file ?? null,
    })),
    statuses: [...head.statuses.values()].map(({ context, state }) => ({ context, state })),
    runs: head.runs.map(({ id, workflow, outcome }) => ({ id, workflow: workflow.file, outcome })),
    required: requiredChecks(rules).map(({ context }) => context),
    bypassed: violations(pullRequest, rules, token.account),
  });
}

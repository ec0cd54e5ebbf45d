import type { Account } from './account.js';
import { passes, split } from './check.js';
import type { PullRequest } from './pull-request.js';
import type { Repository } from './repository.js';
import type { Review } from './review.js';

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export interface RequiredCheck {
  context: string;
  /** Only this App's check meets it. */
  app?: string;
}

export interface RuleOptions {
  /** The default branch by default. A name that ends in `*` matches by prefix. */
  branch?: string;
  requiredChecks?: (string | RequiredCheck)[];
  /** The head must be up to date with its base. */
  strict?: boolean;
  approvals?: number;
  /** One of these must approve. */
  codeOwners?: string[];
  resolveThreads?: boolean;
  dismissStale?: boolean;
  linearHistory?: boolean;
  mergeMethods?: MergeMethod[];
  /** Logins that may merge in spite of these rules. */
  bypass?: string[];
}

/** A ruleset, or a branch's classic protection. */
export interface Rules extends RuleOptions {
  id: number;
  source: 'ruleset' | 'classic';
  branch: string;
  mergeQueue?: boolean;
  /** Without it, an admin may merge in spite of classic protection. */
  enforceAdmins?: boolean;
}

export function requiredChecks(rules: Rules[]): RequiredCheck[] {
  const checks = rules.flatMap((each) => each.requiredChecks ?? []);
  return checks.map((check) => (typeof check === 'string' ? { context: check } : check));
}

export function bypasses(account: Account, rules: Rules, repository: Repository): boolean {
  if (rules.bypass?.some((login) => repository.world.account(login) === account)) return true;
  return rules.source === 'classic' && !rules.enforceAdmins && repository.roleOf(account) === 'admin';
}

/** Each reviewer's newest review that takes a side. A dismissed one leaves that reviewer with none. */
export function opinions(pullRequest: PullRequest): Review[] {
  const sided = pullRequest.reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const newest = new Map(sided.map((review) => [review.author, review]));
  return [...newest.values()].filter(({ state }) => state !== 'DISMISSED');
}

/** Null where no rule asks for a review. It takes no notice of which commit was reviewed. */
export function reviewDecision(
  pullRequest: PullRequest,
  rules: Rules[],
): 'APPROVED' | 'CHANGES_REQUESTED' | 'REVIEW_REQUIRED' | null {
  if (!rules.some(({ approvals, codeOwners }) => approvals || codeOwners)) return null;
  const { repository, world } = pullRequest;
  const reviews = opinions(pullRequest).filter(({ author }) => repository.canPush(author));
  if (reviews.some(({ state }) => state === 'CHANGES_REQUESTED')) return 'CHANGES_REQUESTED';
  const approved = (login: string): boolean => reviews.some(({ author }) => author === world.account(login));
  const met = ({ approvals = 0, codeOwners }: Rules): boolean =>
    reviews.length >= approvals && (codeOwners?.some(approved) ?? true);
  return rules.every(met) ? 'APPROVED' : 'REVIEW_REQUIRED';
}

/** What these rules hold against a merge, in GitHub's words. */
export function violations(pullRequest: PullRequest, rules: Rules[]): string[] {
  const problems = requiredChecks(rules).flatMap((required) => {
    const state = unmet(pullRequest, required);
    return state ? [`Required status check "${required.context}" is ${state}.`] : [];
  });
  const decision = reviewDecision(pullRequest, rules);
  if (decision === 'CHANGES_REQUESTED')
    problems.push('1 review requesting changes by reviewers with write access.');
  if (decision === 'REVIEW_REQUIRED') {
    problems.push(
      rules.some(({ codeOwners }) => codeOwners)
        ? 'Waiting on code owner review.'
        : 'At least 1 approving review is required by reviewers with write access.',
    );
  }
  if (rules.some((each) => each.resolveThreads) && pullRequest.threads.some((thread) => !thread.resolved)) {
    problems.push('A conversation must be resolved before this pull request can be merged.');
  }
  return problems;
}

/** A queue brings a head up to date itself. */
export function mustUpdate(pullRequest: PullRequest, rules: Rules[]): boolean {
  return pullRequest.behind && !pullRequest.queue && rules.some(({ strict }) => strict);
}

function unmet({ head, world }: PullRequest, { context, app }: RequiredCheck): string | undefined {
  const check = head.checks.findLast(
    ({ name, suite }) => name === context && (!app || suite.app === world.app(app)),
  );
  const status = app ? undefined : head.statuses.get(context);
  const outcomes = [check?.outcome, status?.state === 'error' ? 'failure' : status?.state].flatMap(
    (each) => each ?? [],
  );
  if (outcomes.length === 0) return 'expected';
  if (outcomes.some((outcome) => split(outcome).status !== 'completed')) return 'in progress';
  return outcomes.every(passes) ? undefined : 'failing';
}

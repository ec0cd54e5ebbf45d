import type { Account } from './account.js';
import { passes, split } from './check.js';
import type { PullRequest } from './pull-request.js';
import type { Repository } from './repository.js';
import type { Review } from './review.js';

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export type Analysis = 'code_scanning' | 'code_quality' | 'code_coverage';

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
  /** Every commit of the head must be signed. */
  signatures?: boolean;
  /** The head must have passed these. Only a ruleset can ask for them. */
  analyses?: Analysis[];
  /** The head must have been deployed to these environments. */
  deployments?: string[];
  /** The files of workflows that must have passed on the head. Only a ruleset can ask for them. */
  workflows?: string[];
  /** The types of further rules of a ruleset, which no head meets. */
  unmet?: string[];
  /** A ruleset's `update` rule: only those in `bypass` may move the branch. */
  restrictUpdates?: boolean;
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
  /** Under classic protection, only these and admins may move the branch. */
  pushers?: string[];
  name?: string;
}

const AWAITED: Record<Analysis, string> = {
  code_scanning: 'Code scanning is waiting for results from CodeQL.',
  code_quality: 'Code quality is waiting for results.',
  code_coverage: 'Code coverage is waiting for results.',
};

export function requiredChecks(rules: Rules[]): RequiredCheck[] {
  const checks = rules.flatMap((each) => each.requiredChecks ?? []);
  return checks.map((check) => (typeof check === 'string' ? { context: check } : check));
}

export function bypasses(account: Account, rules: Rules, repository: Repository): boolean {
  if (rules.bypass?.some((login) => repository.world.account(login) === account)) return true;
  return rules.source === 'classic' && !rules.enforceAdmins && repository.roleOf(account) === 'admin';
}

export function mayPush(account: Account, { pushers }: Rules, repository: Repository): boolean {
  return (
    !pushers ||
    repository.holds(account, 'admin') ||
    pushers.some((login) => repository.world.account(login) === account)
  );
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

/** What these rules hold against a merge, in GitHub's words. With no `by`, any limit on who may push counts. */
export function violations(pullRequest: PullRequest, rules: Rules[], by?: Account): string[] {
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
  return [...problems, ...rules.flatMap((each) => otherViolations(pullRequest, each, by))];
}

/** Those of the rules that are about neither checks nor reviews. */
function otherViolations({ head, commits, repository }: PullRequest, rules: Rules, by?: Account): string[] {
  const { signatures, analyses = [], deployments = [], workflows = [], restrictUpdates, pushers } = rules;
  const hasPassed = (file: string): boolean =>
    head.runs.findLast((run) => run.workflow.file === file && run.isInRollup)?.outcome === 'success';
  return [
    signatures && commits.some(({ signed }) => !signed) && 'Commits must have verified signatures.',
    ...analyses.map((analysis) => !head.analyses.has(analysis) && AWAITED[analysis]),
    ...deployments.map(
      (name) => !head.deployments.has(name) && `Missing successful active ${name} deployment.`,
    ),
    ...workflows.map((file) => !hasPassed(file) && `Required workflow '${file}' is not satisfied.`),
    ...(rules.unmet ?? []).map((type) => `The rule ${type} is not satisfied.`),
    restrictUpdates && 'Cannot update this protected ref.',
    pushers && !(by && mayPush(by, rules, repository)) && "You're not authorized to push to this branch.",
  ].filter((problem) => typeof problem === 'string');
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

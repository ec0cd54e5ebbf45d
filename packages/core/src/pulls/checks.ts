import { outcomeOf, type Check, type HeadRun, type RunOfCheck } from '../model/check.js';
import { sameRepository, type Repository } from '../model/item.js';
import type { BranchRules, PullRequest } from '../model/pull-request.js';
import { matchesAny } from '../text/pattern.js';

export interface CheckPolicy {
  /** The poll's own workflow, whose runs say nothing about a head. */
  ownWorkflow?: { repository: Repository; file: string };
  /** Patterns of checks' or workflows' names. */
  ignoreChecks: readonly string[];
}

/** The supervisor judges a head as the poll does, whose workflow its settings name. */
export function supervisorsCheckPolicy(setup: {
  config: { dispatchRepo: Repository; ignoreChecks: readonly string[] };
  supervisor: { pollWorkflow: string };
}): CheckPolicy {
  const { dispatchRepo: repository, ignoreChecks } = setup.config;
  return { ownWorkflow: { repository, file: setup.supervisor.pollWorkflow }, ignoreChecks };
}

/** The checks that count for a head, by what they say. */
export interface CheckReport {
  failed: Check[];
  /** Names: running, queued, or required and not yet reported. */
  pending: string[];
  /** Workflow runs that wait for a person's approval. */
  held: HeadRun[];
  passed: Check[];
}

type Head = Pick<PullRequest, 'repository' | 'checks' | 'headRuns' | 'hasMergeQueue'>;

export function judgeChecks(head: Head, rules: BranchRules, policy: CheckPolicy): CheckReport {
  const isOwn = ({ run }: Pick<Check, 'run'>): boolean =>
    sameRepository(head.repository, policy.ownWorkflow?.repository) &&
    run?.workflowFile === policy.ownWorkflow?.file;
  const all = newestChecks(head.checks);
  const checks = all.filter((check) => !isOwn(check));
  const runs = newestRuns(head.headRuns).filter(
    (run) => !isOwn({ run }) && !matchesAny(run.workflowName, policy.ignoreChecks),
  );

  const isRequired = (check: Check): boolean =>
    rules.requiredChecks.some((required) => meets(check, required));
  const missing = rules.requiredChecks.filter((required) => !all.some((check) => meets(check, required)));
  // A merge queue is a gate of its own. Without one, our merge is the last gate, so optional checks count too.
  const onlyRequired = head.hasMergeQueue && rules.requiredChecks.length > 0;
  const counted = checks.filter(
    (check) => isRequired(check) || !(onlyRequired || isIgnorable(check, policy)),
  );

  const jobless = runs.filter((run) => !checks.some((check) => check.run?.id === run.id));
  const held = runs.filter(
    (run) => run.result === 'ACTION_REQUIRED' || (run.result === 'WAITING' && !onlyRequired),
  );
  const neverRan = jobless.filter(
    (run) => outcomeOf(run) === 'failed' && !held.includes(run) && !onlyRequired,
  );
  const unfinished = runs.filter((run) => outcomeOf(run) === 'pending' && !held.includes(run));
  const outcome = (check: Check): string =>
    outcomeOf(check) === 'failed' && [...unfinished, ...held].some((run) => supersedes(run, check))
      ? 'pending'
      : outcomeOf(check);

  const running = checks.filter((check) => outcome(check) === 'pending');
  const isUnaccountedFor = (run: HeadRun): boolean => {
    const jobs = running.filter((check) => check.run?.id === run.id);
    // With no unfinished job to speak for it, its next jobs are still to be made.
    if (jobs.length === 0) return true;
    const queuedJobs = run.result === 'QUEUED' ? jobs.filter((job) => !isIgnorable(job, policy)) : [];
    return queuedJobs.length > 0 && !queuedJobs.some((job) => counted.includes(job));
  };
  const pending = [
    ...counted.filter((check) => outcome(check) === 'pending').map(({ name }) => name),
    ...missing.map(({ name }) => name),
    ...unfinished.filter(isUnaccountedFor).map(({ workflowName }) => workflowName),
  ];
  return {
    failed: [...counted.filter((check) => outcome(check) === 'failed'), ...neverRan.map(asCheck)],
    pending: [...new Set(pending)],
    held,
    passed: counted.filter((check) => outcome(check) === 'passed'),
  };
}

/** Whether a base's rules could change which checks of this head are failures. They cost requests to read. */
export function failuresDependOnRules(head: Head, policy: CheckPolicy): boolean {
  const failed = newestChecks(head.checks).filter((check) => outcomeOf(check) === 'failed');
  if (head.hasMergeQueue)
    return failed.length > 0 || head.headRuns.some((run) => outcomeOf(run) === 'failed');
  return failed.some((check) => isIgnorable(check, policy));
}

/** A green that nothing earned: every check was skipped, neutral, or over within the second it began. */
export function isHollow(passed: readonly Check[]): boolean {
  const didNothing = ({ result, startedAt, completedAt }: Check): boolean =>
    result !== 'SUCCESS' || (startedAt !== null && completedAt !== null && completedAt <= startedAt);
  return passed.length > 0 && passed.every(didNothing);
}

/** GitHub keeps superseded checks in the list, in no fixed order. */
export function newestChecks(checks: readonly Check[]): Check[] {
  return newestOfEach(checks, identityOf);
}

/** The same for every run of one check. */
export function identityOf({ appId, run, name, id }: Check): string {
  return JSON.stringify([id === null, appId, run?.workflowFile, run?.event, name]);
}

function newestRuns(runs: readonly HeadRun[]): HeadRun[] {
  return newestOfEach(runs, ({ workflowFile, event }) => JSON.stringify([workflowFile, event]));
}

function newestOfEach<T extends { id: number | null }>(all: readonly T[], keyOf: (one: T) => string): T[] {
  const oldestFirst = all.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0));
  return [...new Map(oldestFirst.map((one) => [keyOf(one), one])).values()];
}

function meets(check: Check, required: BranchRules['requiredChecks'][number]): boolean {
  return check.name === required.name && (required.appId === null || required.appId === check.appId);
}

/** Left out unless required: what `ignoreChecks` names, and the review job's status, which is no verdict. */
function isIgnorable({ name, id, run }: Check, { ignoreChecks }: CheckPolicy): boolean {
  const names = run ? [name, run.workflowName] : [name];
  return (id === null && name === 'review') || names.some((one) => matchesAny(one, ignoreChecks));
}

function supersedes(run: RunOfCheck, { run: earlier }: Check): boolean {
  return earlier?.workflowFile === run.workflowFile && earlier.event === run.event && earlier.id < run.id;
}

/** A run that failed before it had a job, as on a broken workflow file, has no check to show for it. */
function asCheck(run: HeadRun): Check {
  const { workflowName: name, result, url } = run;
  return { name, result, url, id: null, appId: null, run, startedAt: null, completedAt: null };
}

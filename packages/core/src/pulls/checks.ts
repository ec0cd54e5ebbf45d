import { createHash } from 'node:crypto';
import { outcomeOf, type Check, type HeadRun, type RunOfCheck } from '../model/check.js';
import { sameRepository } from '../model/item.js';
import type { BranchRules, PullRequest } from '../model/pull-request.js';
import type { Config } from '../settings/config.js';
import type { Settings } from '../settings/settings.js';
import { webAddress } from '../text/markdown.js';
import { matchesAny } from '../text/pattern.js';

type CheckSettings = Pick<Settings, 'pollWorkflow'> & {
  config: Pick<Config, 'ignoreChecks' | 'expectChecks'>;
};

/** The checks that count for a head, by what they say. */
export interface CheckReport {
  failed: Check[];
  /** Names: running, queued, or required and not yet reported. */
  pending: string[];
  /** Names of what is running or queued, and can still change this report without a person. */
  running: string[];
  /** Workflow runs that wait for a person's approval. */
  awaitingApproval: HeadRun[];
  /** Without those of runs that a review started, which say nothing of the change. */
  passed: Check[];
}

type Head = Pick<PullRequest, 'repository' | 'checks' | 'headRuns' | 'hasMergeQueue'>;

export function judgeChecks(head: Head, rules: BranchRules, settings: CheckSettings): CheckReport {
  const isOwn = ({ run }: Pick<Check, 'run'>): boolean =>
    sameRepository(head.repository, settings.pollWorkflow?.repository) &&
    run?.workflowFile === settings.pollWorkflow?.file;
  const all = newestChecks(head.checks);
  const checks = all.filter((check) => !isOwn(check));
  const runs = runsAmongChecks(head).filter(
    (run) => !isOwn({ run }) && !matchesAny(run.workflowName, settings.config.ignoreChecks),
  );

  const { expectChecks } = settings.config;
  const isRequired = (check: Check): boolean =>
    rules.requiredChecks.some((required) => meets(check, required)) || isNamedBy(check, expectChecks);
  // A workflow that runs on reviews too skips its tests there, under their usual names.
  const reported = all.filter(({ run, result }) => !(isFromReview(run) && result === 'SKIPPED'));
  const missing = [
    ...rules.requiredChecks
      .filter((required) => !reported.some((check) => meets(check, required)))
      .map(({ name }) => name),
    ...expectChecks.filter((pattern) => !reported.some((check) => isNamedBy(check, [pattern]))),
  ];
  // A merge queue is a gate of its own. Without one, our merge is the last gate, so optional checks count too.
  const onlyRequired = head.hasMergeQueue && rules.requiredChecks.length > 0;
  const counted = checks.filter(
    (check) => isRequired(check) || !(onlyRequired || isIgnorable(check, settings)),
  );

  const jobless = runs.filter((run) => !checks.some((check) => check.run?.id === run.id));
  const awaitingApproval = runs.filter(
    (run) => run.result === 'ACTION_REQUIRED' || (run.result === 'WAITING' && !onlyRequired),
  );
  const neverRan = jobless.filter(
    (run) => outcomeOf(run) === 'failed' && !awaitingApproval.includes(run) && !onlyRequired,
  );
  const unfinished = runs.filter((run) => outcomeOf(run) === 'pending' && !awaitingApproval.includes(run));
  const outcome = (check: Check): string =>
    outcomeOf(check) === 'failed' &&
    [...unfinished, ...awaitingApproval].some((run) => supersedes(run, check))
      ? 'pending'
      : outcomeOf(check);

  const running = checks.filter((check) => outcome(check) === 'pending');
  const isUnaccountedFor = (run: HeadRun): boolean => {
    const jobs = running.filter((check) => check.run?.id === run.id);
    // With no unfinished job to speak for it, its next jobs are still to be made.
    if (jobs.length === 0) return true;
    const queuedJobs = run.result === 'QUEUED' ? jobs.filter((job) => !isIgnorable(job, settings)) : [];
    return queuedJobs.length > 0 && !queuedJobs.some((job) => counted.includes(job));
  };
  const unaccounted = unfinished.filter(isUnaccountedFor).map(({ workflowName }) => workflowName);
  const pending = [
    ...counted.filter((check) => outcome(check) === 'pending').map(({ name }) => name),
    ...missing,
    ...unaccounted,
  ];
  const isMoving = (check: Check): boolean =>
    outcomeOf(check) === 'pending'
      ? check.result !== 'WAITING'
      : unfinished.some((run) => supersedes(run, check));
  // A check that is missing may be a job that follows any other.
  const moving = running.filter(
    (check) => isMoving(check) && (counted.includes(check) || missing.length > 0),
  );
  return {
    failed: [...counted.filter((check) => outcome(check) === 'failed'), ...neverRan.map(asCheck)],
    pending: [...new Set(pending)],
    running: [...new Set([...moving.map(({ name }) => name), ...unaccounted])],
    awaitingApproval,
    passed: counted.filter((check) => outcome(check) === 'passed' && !isFromReview(check.run)),
  };
}

/** GitHub shows the jobs of only these events' runs on a pull request. */
const CHECK_EVENTS = [
  'push',
  'pull_request',
  'pull_request_review',
  'pull_request_target',
  'deployment',
  'deployment_status',
];

/** The newest runs that are among the head's checks, or will be once they have a job. */
export function runsAmongChecks({ headRuns, checks }: Pick<Head, 'headRuns' | 'checks'>): HeadRun[] {
  return newestRuns(headRuns).filter((run) => {
    if (checks.some((check) => check.run?.id === run.id)) return true;
    // A bot's review starts runs that GitHub holds for approval on every head, and that never get a job.
    if (isFromReview(run) && outcomeOf(run) !== 'pending') return false;
    const isCodeScanning = run.event === 'dynamic' && run.workflowFile === 'codeql';
    return CHECK_EVENTS.includes(run.event) || isCodeScanning;
  });
}

export function isFromReview(run: RunOfCheck | null): boolean {
  return run?.event.startsWith('pull_request_review') ?? false;
}

/** Whether a base's rules could change which checks of this head are failures. They cost requests to read. */
export function failuresDependOnRules(head: Head, settings: CheckSettings): boolean {
  const failed = newestChecks(head.checks).filter((check) => outcomeOf(check) === 'failed');
  if (head.hasMergeQueue)
    return failed.length > 0 || runsAmongChecks(head).some((run) => outcomeOf(run) === 'failed');
  return failed.some((check) => isIgnorable(check, settings));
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

/** Changes whenever one of these checks is run again. */
export function digestOfChecks(checks: readonly Check[]): string {
  const each = checks.map(({ name, id, completedAt }) => JSON.stringify([name, id, completedAt]));
  return createHash('sha256').update(each.sort().join()).digest('hex').slice(0, 12);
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
export function isIgnorable(check: Check, { config: { ignoreChecks } }: CheckSettings): boolean {
  return (check.id === null && check.name === 'review') || isNamedBy(check, ignoreChecks);
}

function isNamedBy({ name, run }: Check, patterns: readonly string[]): boolean {
  return matchesAny(name, patterns) || (run !== null && matchesAny(run.workflowName, patterns));
}

function supersedes(run: RunOfCheck, { run: earlier }: Check): boolean {
  return earlier?.workflowFile === run.workflowFile && earlier.event === run.event && earlier.id < run.id;
}

/** A run that failed before it had a job, as on a broken workflow file, has no check to show for it. */
function asCheck(run: HeadRun): Check {
  const { workflowName: name, result, url, updatedAt: completedAt = null } = run;
  return { name, result, url, id: null, appId: null, run, startedAt: null, completedAt };
}

/** Where a person reads why a check failed. */
export function checkAddress(check: Pick<Check, 'url'> | undefined, pr: { url: string }): string {
  return webAddress(check?.url ?? null) ?? `${pr.url}/checks`;
}

/** What a task or a stop quotes. None of it decides anything, so what cannot be read is left out and named. */
import { readCommitChecks } from '../github/actions/checks.js';
import { readFailures, REQUESTS_PER_FAILURE } from '../github/actions/failures.js';
import { readJob, readJobs, withAnnotations } from '../github/actions/runs.js';
import { readTeamMembers } from '../github/client/accounts.js';
import type { GitHub } from '../github/client/client.js';
import { attempt } from '../github/client/failure.js';
import { readThreadsOf } from '../github/pulls/review-threads.js';
import { cancelledLast, outcomeOf, type Check } from '../model/check.js';
import type { CheckFailure } from '../model/failure.js';
import type { Remark } from '../model/issue.js';
import { mapKnown, valueOf, type Known } from '../model/known.js';
import { isOperator } from '../model/operators.js';
import { NO_RULES, type Review } from '../model/pull-request.js';
import { hasFailed, type FailedJob, type Job } from '../model/run.js';
import { identityOf, judgeChecks, newestChecks } from '../pulls/checks.js';
import type { Pull } from '../pulls/pull.js';
import { signatureOf, signatureOfCheck } from '../pulls/queue-removal.js';
import { failuresOf } from '../pulls/rules/failures.js';
import { countingReviews } from '../pulls/verdict.js';

export interface Evidence {
  /** The merge group's first, and then the head's. */
  failures: CheckFailure[];
  /** Failed checks that were not read, as there are too many or they have nothing to show. */
  otherChecks: Check[];
  reviews: Review[];
  /** What those reviews said on the diff. */
  reviewComments: Known<Remark[]>;
}

const MAX_READ_CHECKS = 30;

/** `atHand` are failures of this head that have been read already. */
export async function readEvidence(
  github: GitHub,
  pull: Pull,
  atHand: readonly CheckFailure[] = [],
): Promise<Evidence> {
  const { pr, facts } = pull;
  const reviews = await readCountingReviews(github, pull);
  const threads = await attempt(
    async () => facts.reviewThreads ?? (reviews.length > 0 ? readThreadsOf(github, pr) : []),
  );
  const reviewComments = mapKnown(threads, (all) =>
    all
      .flatMap(({ comments }) => comments)
      .filter(
        ({ onDiff, editedByOther }) => !editedByOther && reviews.some(({ id }) => id === onDiff.review),
      ),
  );

  const failed = failedChecks(pull);
  const isShown = (check: Check, failures: readonly CheckFailure[]): boolean =>
    failures.some((failure) => identityOf(failure.check) === identityOf(check));
  const whole = atHand.filter(({ unread }) => unread.length === 0);
  const wanted = failed.filter((check) => check.result !== 'CANCELLED' && !isShown(check, whole));
  // One round takes no more than half of what the pass has left.
  const affordable = Math.max(2, Math.floor(github.meter.spendable / 2 / REQUESTS_PER_FAILURE));
  const toRead = oneOfEachJobFirst(wanted).slice(0, Math.min(MAX_READ_CHECKS - whole.length, affordable));
  const inQueue = await readQueueFailure(github, pull);
  const onHead = [
    ...whole,
    ...(await readFailures(github, { repository: pr.repository, commit: pr.head }, toRead)),
  ];
  const otherChecks = failed.filter((check) => !isShown(check, onHead));
  return { failures: [...inQueue, ...onHead], otherChecks, reviews, reviewComments };
}

/** With the optional ones, which start no round where there is a merge queue. */
export function failedChecks({ pr, facts, settings, checks }: Pull): Check[] {
  const all = judgeChecks({ ...pr, hasMergeQueue: false }, facts.branchRules ?? NO_RULES, settings).failed;
  return [...new Map([...checks.failed, ...all].map((check) => [identityOf(check), check])).values()];
}

/** So that a large matrix, whose legs are named `job (values)`, leaves room for the other jobs. */
function oneOfEachJobFirst(checks: Check[]): Check[] {
  const jobs = checks.map(({ name }) => name.split(' (')[0]);
  return [...new Set([...checks.filter((_, at) => jobs.indexOf(jobs[at]) === at), ...checks])];
}

async function readCountingReviews(github: GitHub, pull: Pull): Promise<Review[]> {
  const { pr, config, facts } = pull;
  // A verdict needs no teams for a review that only comments, so they may not have been read.
  const members = [...(facts.reviewEvidence?.teamMembers ?? [])];
  const hasOthers = pr.reviews.some(({ author }) => !isOperator(author, config));
  for (const team of hasOthers && members.length === 0 ? config.approvers.teams : []) {
    members.push(...(valueOf(await attempt(() => readTeamMembers(github, team))) ?? []));
  }
  const { changeRequest } = failuresOf(pull);
  const others = countingReviews(pr, config, members).filter(({ id }) => id !== changeRequest?.id);
  return changeRequest ? [changeRequest, ...others] : others;
}

async function readQueueFailure(github: GitHub, pull: Pull): Promise<CheckFailure[]> {
  const { pr, queue, facts } = pull;
  const { inQueue } = failuresOf(pull);
  if (inQueue && queue.state.outside) {
    const { commit } = queue.state.outside;
    const checks = valueOf(await attempt(() => readCommitChecks(github, pr.repository, commit))) ?? [];
    const failed = newestChecks(checks).filter(
      (check) => outcomeOf(check) === 'failed' && inQueue.endsWith(signatureOfCheck(check)),
    );
    return readFailures(github, { repository: pr.repository, commit }, failed);
  }
  const commit = facts.queueRemoval?.beforeCommit;
  const job = await readQueueJob(github, pull);
  if (!job) return [];
  const run = { id: Number(queue.state.group), event: 'merge_group', workflowName: '', workflowFile: '' };
  const { id, name, url } = job;
  const check = { id, name, url, run, result: 'FAILURE', appId: null, startedAt: null, completedAt: null };
  return readFailures(github, { repository: pr.repository, commit: commit ?? pr.head }, [check]);
}

async function readQueueJob(github: GitHub, pull: Pull): Promise<Job | undefined> {
  const { inQueue } = failuresOf(pull);
  const { group } = pull.queue.state;
  if (!inQueue || !group) return undefined;
  const jobs = valueOf(await attempt(() => readJobs(github, pull.pr.repository, Number(group))));
  return jobs?.find((job) => hasFailed(job) && inQueue.endsWith(signatureOf(job)));
}

/** The first failed job, without its log: a stop comment is for a wider audience than a log is. */
export async function readFirstFailedJob(github: GitHub, pull: Pull): Promise<FailedJob | undefined> {
  const { repository } = pull.pr;

  const [id] = pull.checks.failed.toSorted(cancelledLast).flatMap(({ id, run }) => (id && run ? id : []));
  const job =
    (await readQueueJob(github, pull)) ??
    (id ? valueOf(await attempt(() => readJob(github, repository, id))) : undefined);
  if (!job) return undefined;
  return (
    valueOf(await attempt(() => withAnnotations(github, repository, job))) ?? { ...job, annotations: [] }
  );
}

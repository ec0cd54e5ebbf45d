/** What a task or a stop quotes. None of it decides anything, so what cannot be read is left out and named. */
import { present } from '../github/batch.js';
import type { GitHub } from '../github/client.js';
import { attempt } from '../github/failure.js';
import { readReviewRemarks } from '../github/remarks.js';
import { readJob, readJobLog, readJobs, withAnnotations } from '../github/runs.js';
import { sameAccount } from '../model/account.js';
import type { Known } from '../model/known.js';
import type { Remark } from '../model/remark.js';
import { failedStep, hasFailed, type FailedJob, type Job } from '../model/run.js';
import type { Pull } from './rules/case.js';
import { failuresOf } from './rules/failures.js';
import { signatureOf } from './rules/queue-removal.js';
import { logOfStep } from './step-log.js';

export interface Evidence {
  jobs: Known<{ job: FailedJob; log: Known<string> }>[];
  /** What the review that requests changes said on the diff. */
  reviewComments: Remark[];
}

const MAX_JOBS = 2;
const MAX_LOG_BYTES = 512 * 1024;

export async function readEvidence(github: GitHub, pull: Pull): Promise<Evidence> {
  const { repository } = pull.pr;
  const jobs: Evidence['jobs'] = [];
  for (const read of failedJobReads(github, pull).slice(0, MAX_JOBS)) {
    const withLog = async (job: FailedJob): Promise<{ job: FailedJob; log: Known<string> }> => ({
      job,
      log: await attempt(async () =>
        logOfStep(await readJobLog(github, repository, job.id, MAX_LOG_BYTES), failedStep(job)),
      ),
    });
    jobs.push(await attempt(async () => withLog(await read())));
  }
  return { jobs, reviewComments: await readReviewComments(github, pull) };
}

/** The first failed job, without its log: a stop comment is for a wider audience than a log is. */
export async function readFirstFailedJob(github: GitHub, pull: Pull): Promise<FailedJob | undefined> {
  const [first] = failedJobReads(github, pull);
  const read = first && (await attempt(first));
  return read?.known ? read.value : undefined;
}

function failedJobReads(github: GitHub, pull: Pull): (() => Promise<FailedJob>)[] {
  const { repository } = pull.pr;
  const { checks, inQueue } = failuresOf(pull);
  const annotated = async (job: Job): Promise<FailedJob> => {
    const read = await attempt(() => withAnnotations(github, repository, job));
    return read.known ? read.value : { ...job, annotations: [] };
  };
  // A job that was only cancelled has nothing to show.
  const ids = checks
    .toSorted((a, b) => Number(a.result === 'CANCELLED') - Number(b.result === 'CANCELLED'))
    .flatMap(({ id, run }) => (id && run ? id : []));
  const reads = ids.map((id) => async () => annotated(await readJob(github, repository, id)));

  const { group } = pull.queue.state;
  if (!inQueue || !group) return reads;
  const queueJob = async (): Promise<FailedJob> => {
    const failed = (await readJobs(github, repository, Number(group))).filter(hasFailed);
    return annotated(
      present(
        failed.find((job) => inQueue.endsWith(signatureOf(job))),
        "the merge group's failed job",
      ),
    );
  };
  return [queueJob, ...reads];
}

async function readReviewComments(github: GitHub, pull: Pull): Promise<Remark[]> {
  const review = failuresOf(pull).changeRequest;
  const remarks = review && (await attempt(() => readReviewRemarks(github, pull.pr)));
  if (!review || !remarks?.known) return [];
  return remarks.value.filter(
    ({ key, author, at, editedByOther }) =>
      key.startsWith('discussion_r') &&
      sameAccount(author, review.author) &&
      at === review.submittedAt &&
      !editedByOther,
  );
}

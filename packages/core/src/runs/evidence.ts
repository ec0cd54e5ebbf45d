/** What a task or a stop quotes. None of it decides anything, so what cannot be read is left out and named. */
import { readJob, readJobLog, readJobs, withAnnotations } from '../github/actions/runs.js';
import type { GitHub } from '../github/client/client.js';
import { attempt, present } from '../github/client/failure.js';
import { readReviewRemarks } from '../github/issues/threads.js';
import { sameAccount } from '../model/account.js';
import type { Remark } from '../model/issue.js';
import type { Known } from '../model/known.js';
import { failedStep, hasFailed, type FailedJob, type Job, type JobStep } from '../model/run.js';
import { SECOND } from '../model/time.js';
import type { Pull } from '../pulls/pull.js';
import { signatureOf } from '../pulls/queue-removal.js';
import { failuresOf } from '../pulls/rules/failures.js';
import { stripColour } from '../text/line.js';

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

const TIMESTAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]+Z) /;

/** One step's lines of a job's log, up to its last error. A log has no step boundaries, but every line has a time. */
export function logOfStep(log: { text: string; whole: boolean }, step: JobStep | undefined): string {
  const lines = log.text
    .split(/\r?\n/)
    // The first line of a cut log is half a line, and may be half a secret.
    .slice(log.whole ? 0 : 1)
    .map((line) => ({
      at: Date.parse(TIMESTAMP.exec(line)?.[1] ?? ''),
      text: stripColour(line.replace(TIMESTAMP, '')),
    }));
  // A step's times are in whole seconds. A line with no time belongs wherever it stands.
  const from = step?.startedAt ?? -Infinity;
  const until = (step?.completedAt ?? Infinity) + SECOND;
  const during = lines.filter(({ at }) => !(at < from || at >= until));
  const kept = (during.some(({ text }) => text !== '') ? during : lines).map(({ text }) => text);
  const lastError = kept.findLastIndex((text) => text.startsWith('##[error]'));
  return kept
    .slice(0, lastError < 0 ? undefined : lastError + 1)
    .map((text) => text.replace(/^##\[(\w+)\]/, '[$1] '))
    .join('\n')
    .trim();
}

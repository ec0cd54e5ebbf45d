/** The one reader of what failed checks say. */
import { StepLog } from '../../formats/job-log.js';
import type { Check } from '../../model/check.js';
import type { Annotation, CheckFailure } from '../../model/failure.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { valueOf, type Known } from '../../model/known.js';
import { failedSteps, type Job, type JobStep } from '../../model/run.js';
import type { GitHub } from '../client/client.js';
import { attempt } from '../client/failure.js';
import { readJobs } from './runs.js';

interface Commit {
  repository: Repository;
  commit: string;
}

/** The most that one more check adds: its run's jobs, its annotations and its log. */
export const REQUESTS_PER_FAILURE = 3;

/** For checks of one commit, in their order. It never fails: a part that cannot be read is named in `unread`. */
export async function readFailures(
  github: GitHub,
  at: Commit,
  checks: readonly Check[],
): Promise<CheckFailure[]> {
  const { repository } = at;
  let outputs: Known<Map<number, Output>> | undefined;

  const jobsOf = new Map<number, Known<Job[]>>();

  const failures: CheckFailure[] = [];
  for (const check of checks) {
    const { id, run, description = '' } = check;
    const failure: CheckFailure = { check, steps: [], summary: '', annotations: [], log: '', unread: [] };
    failures.push(failure);
    const partOf = <T>(part: CheckFailure['unread'][number]['part'], read: Known<T>): T | undefined => {
      if (!read.known) failure.unread.push({ part, cause: read.cause });
      return valueOf(read);
    };

    if (id === null) {
      // A status has only its description. A workflow that never had a job has nothing.
      failure.summary = description;
      continue;
    }

    outputs ??= await attempt(() => readOutputs(github, at));
    const output = partOf('summary', outputs)?.get(id);
    failure.summary = output?.summary ?? '';
    if (output?.annotations !== 0) {
      const annotations = await attempt(() => readAnnotations(github, repository, id));
      failure.annotations = partOf('annotations', annotations) ?? [];
    }
    if (!run) continue;

    const jobs = jobsOf.get(run.id) ?? (await attempt(() => readJobs(github, repository, run.id)));
    jobsOf.set(run.id, jobs);
    const job = valueOf(jobs)?.find((one) => one.id === id);
    // A check that a step made with the workflow's token is listed under a run, but is no job and has no log.
    if (jobs.known && !job) continue;
    const steps = job ? failedSteps(job) : [];
    failure.steps = steps.map((step) => step.name);
    failure.log = partOf('log', await attempt(() => readStepLog(github, repository, id, steps))) ?? '';
  }
  return failures;
}

interface Output {
  summary: string;
  /** How many it has. */
  annotations: number;
}

async function readOutputs(github: GitHub, { repository, commit }: Commit): Promise<Map<number, Output>> {
  const parameters = { ...ownerAndRepo(repository), ref: commit, filter: 'all' } as const;
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  const checks = await github.list(route, parameters, ({ check_runs }) => check_runs);
  return new Map(
    checks.map(({ id, output: { title, summary, text, annotations_count } }) => [
      Number(id),
      { summary: paragraphs(title, summary, text), annotations: annotations_count },
    ]),
  );
}

/** Of a check's first hundred annotations, the failures, and then the warnings that name a file. */
async function readAnnotations(github: GitHub, repository: Repository, check: number): Promise<Annotation[]> {
  const all = await github.get('GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations', {
    ...ownerAndRepo(repository),
    check_run_id: check,
    per_page: 100,
  });
  const ofLevel = (level: Annotation['level']): Annotation[] =>
    all
      .filter(({ annotation_level }) => annotation_level === level)
      .map(({ path, start_line, end_line, title, message, raw_details }) => ({
        level,
        // The runner files what has no file under `.github`, at a line of the log.
        place:
          path && path !== '.github' ? { path, line: start_line || null, endLine: end_line || null } : null,
        text: paragraphs(title, message, raw_details),
      }));
  return [...ofLevel('failure'), ...ofLevel('warning').filter(({ place }) => place)];
}

function readStepLog(github: GitHub, repository: Repository, job: number, steps: JobStep[]): Promise<string> {
  const parameters = { ...ownerAndRepo(repository), job_id: job };
  return github.stream('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', parameters, async (chunks) => {
    const log = new StepLog(steps);
    const decoder = new TextDecoder();
    for await (const chunk of chunks) log.add(decoder.decode(chunk, { stream: true }));
    return log.end();
  });
}

function paragraphs(...texts: (string | null)[]): string {
  return [...new Set(texts.map((text) => text?.trim()))].filter(Boolean).join('\n');
}

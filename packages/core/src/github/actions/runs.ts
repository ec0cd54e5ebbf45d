import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { FailedJob, Job, Run } from '../../model/run.js';
import { optionalTime, timestamp, type Instant } from '../../model/time.js';
import { hasNextPage, type GitHub, type ResponseData, type Writer } from '../client/client.js';
import { isFailure } from '../client/failure.js';
import { readNumberedPages } from '../client/paging.js';

type RestRun = ResponseData<'GET /repos/{owner}/{repo}/actions/runs/{run_id}'>;
type RestJob = ResponseData<'GET /repos/{owner}/{repo}/actions/jobs/{job_id}'>;

export interface RunFilter {
  /** A workflow's file name. Left out, the runs of every workflow. */
  workflow?: string;
  branch?: string;
  event?: string;
  status?:
    'completed' | 'in_progress' | 'queued' | 'requested' | 'waiting' | 'pending' | 'failure' | 'success';
  createdFrom?: Instant;
  createdUntil?: Instant;
  pageSize?: number;
}

/** `null` for a run that was deleted or has expired. */
export async function readRun(github: GitHub, repository: Repository, id: number): Promise<Run | null> {
  const parameters = { ...ownerAndRepo(repository), run_id: id };
  const run = await github.find('GET /repos/{owner}/{repo}/actions/runs/{run_id}', parameters);
  return run && runOf(run);
}

/** One page of runs, newest first, and how many match in all. */
export async function readRunPage(
  github: GitHub,
  repository: Repository,
  { workflow, createdFrom, createdUntil, pageSize = 100, ...filter }: RunFilter,
  page = 1,
): Promise<{ runs: Run[]; total: number; more: boolean }> {
  const created = createdRange(createdFrom, createdUntil);
  const parameters = { ...ownerAndRepo(repository), ...filter, created, per_page: pageSize, page };
  const { data, headers } = await (workflow === undefined
    ? github.reply('GET /repos/{owner}/{repo}/actions/runs', parameters)
    : github.reply('GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs', {
        ...parameters,
        workflow_id: workflow,
      }));
  return { runs: data.workflow_runs.map(runOf), total: data.total_count, more: hasNextPage(headers) };
}

/** Every run that matches, newest first. */
export function listRuns(
  github: GitHub,
  repository: Repository,
  filter: RunFilter,
  maxPages = 5,
): Promise<Run[]> {
  return readNumberedPages(
    async (page) => {
      const { runs, more } = await readRunPage(github, repository, filter, page);
      return { entries: runs, more };
    },
    {
      pages: maxPages,
      exceeded: `${repository} has more than ${maxPages * (filter.pageSize ?? 100)} such runs`,
    },
  );
}

/** A workflow's newest runs, newest first, and whether it has older ones. */
export interface RunListing {
  runs: Run[];
  more: boolean;
}

/**
 * A workflow's runs back to a time, newest first, and the older ones of the last page. It is the unfiltered list, as
 * a filtered one comes from a search index that can lag. `more` says that there are still older ones.
 */
export async function listRunsBackTo(
  github: GitHub,
  repository: Repository,
  {
    workflow,
    since,
    pageSize = 100,
    maxPages = 10,
  }: { workflow: string; since: Instant; pageSize?: number; maxPages?: number },
): Promise<RunListing> {
  let more = false;
  const runs = await readNumberedPages(
    async (number) => {
      const page = await readRunPage(github, repository, { workflow, pageSize }, number);
      more = page.more;
      return { entries: page.runs, more: more && page.runs.every(({ createdAt }) => createdAt >= since) };
    },
    { pages: maxPages, exceeded: `${repository} has more than ${maxPages * pageSize} such runs` },
  );
  // A run that starts between two pages pushes another onto both.
  return { runs: [...new Map(runs.map((run) => [run.id, run])).values()], more };
}

/** The jobs of a run's newest attempt. */
export async function readJobs(github: GitHub, repository: Repository, run: number): Promise<Job[]> {
  return (await listJobs(github, repository, run)).map(jobOf);
}

function listJobs(github: GitHub, repository: Repository, run: number): Promise<RestJob[]> {
  const parameters = { ...ownerAndRepo(repository), run_id: run };
  return github.list('GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs', parameters, ({ jobs }) => jobs);
}

export async function readJob(github: GitHub, repository: Repository, id: number): Promise<Job> {
  return jobOf(
    await github.get('GET /repos/{owner}/{repo}/actions/jobs/{job_id}', {
      ...ownerAndRepo(repository),
      job_id: id,
    }),
  );
}

/** Adds the failures among a job's first fifty annotations. */
export async function withAnnotations(github: GitHub, repository: Repository, job: Job): Promise<FailedJob> {
  const annotations = await github.get('GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations', {
    ...ownerAndRepo(repository),
    check_run_id: job.id,
    per_page: 50,
  });
  const failures = annotations.filter(({ annotation_level }) => annotation_level === 'failure');
  return { ...job, annotations: failures.map(({ message, title }) => message ?? title ?? '') };
}

/** The end of a job's log, as GitHub wrote it: timestamps, colour and all. */
export async function readJobLog(
  github: GitHub,
  repository: Repository,
  job: number,
  maxBytes: number,
): Promise<{ text: string; whole: boolean }> {
  const parameters = { ...ownerAndRepo(repository), job_id: job };
  const route = 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs';
  const { bytes, whole } = await github.download(route, parameters, maxBytes);
  return { text: new TextDecoder().decode(bytes), whole };
}

export async function rerunFailedJobs(writer: Writer, repository: Repository, run: number): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), run_id: run };
  await writer.send('POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs', parameters, {
    waits: 0,
  });
}

export async function rerunAllJobs(writer: Writer, repository: Repository, run: number): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), run_id: run };
  await writer.send('POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun', parameters, { waits: 0 });
}

/** A run that has ended meanwhile is no error. */
export async function cancelRun(writer: Writer, repository: Repository, run: number): Promise<void> {
  const parameters = { ...ownerAndRepo(repository), run_id: run };
  try {
    await writer.send('POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel', parameters);
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 409)) throw thrown;
  }
}

function createdRange(from: Instant | undefined, until: Instant | undefined): string | undefined {
  if (from === undefined) return until === undefined ? undefined : `<=${timestamp(until)}`;
  return until === undefined ? `>=${timestamp(from)}` : `${timestamp(from)}..${timestamp(until)}`;
}

function runOf(run: RestRun): Run {
  return {
    id: Number(run.id),
    repository: run.repository.full_name,
    url: run.html_url,
    path: run.path,
    title: run.display_title,
    event: run.event,
    status: run.status ?? 'unknown',
    conclusion: run.conclusion,
    attempt: run.run_attempt ?? 1,
    suite: run.check_suite_node_id ?? '',
    head: run.head_sha,
    branch: run.head_branch,
    createdAt: Date.parse(run.created_at),
    startedAt: Date.parse(run.run_started_at ?? run.created_at),
    updatedAt: Date.parse(run.updated_at),
  };
}

function jobOf(job: RestJob): Job {
  return {
    id: Number(job.id),
    name: job.name,
    url: job.html_url,
    status: job.status,
    conclusion: job.conclusion,
    steps: (job.steps ?? []).map((step) => ({
      name: step.name,
      conclusion: step.conclusion,
      startedAt: optionalTime(step.started_at),
      completedAt: optionalTime(step.completed_at),
    })),
  };
}

/** A job that holds a runner, or waits for one. */
export interface RunnerJob {
  run: Run;
  status: 'queued' | 'in_progress';
  /** What it asks of a runner. */
  labels: string[];
  createdAt: Instant;
  url: string;
}

export async function readRunnerJobs(github: GitHub, run: Run): Promise<RunnerJob[]> {
  const all = await listJobs(github, run.repository, run.id);
  return all.flatMap(({ status, labels, created_at, html_url }) =>
    status === 'queued' || status === 'in_progress'
      ? { run, status, labels, createdAt: Date.parse(created_at), url: html_url ?? run.url }
      : [],
  );
}

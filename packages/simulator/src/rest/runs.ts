import { redirectTo } from '../artifacts/storage.js';
import { json, type Reply, type RequestRecord } from '../http/exchange.js';
import { Check, split } from '../world/check.js';
import { DAY, iso } from '../world/clock.js';
import { found, Misuse, Refusal } from '../world/refusal.js';
import { Run, type Attempt } from '../world/run.js';
import { chronologically } from '../world/timeline.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';
import { repositoryJson } from './repositories.js';
import { namedWorkflow } from './workflows.js';

const MOST_FILTERED_RUNS = 1000;
const FILTERS = ['actor', 'branch', 'check_suite_id', 'created', 'event', 'head_sha', 'status'];

/** GitHub answers these from a search index. */
export function isFilteredRunList({ name, params }: RequestRecord): boolean {
  return name.startsWith('actions/list-workflow-runs') && FILTERS.some((filter) => filter in params);
}

function runJson(run: Run, { attempt, outcome, startedAt, updatedAt }: Attempt = run): object {
  const { workflow, pullRequest, repository, commit } = run;
  // GitHub names a run's pull request only where the head is in the same repository.
  const pullRequests =
    pullRequest?.headRepository === repository && pullRequest.state === 'open' ? [pullRequest] : [];
  return {
    id: run.id,
    node_id: run.nodeId,
    html_url: run.url,
    name: workflow.options.runName ? run.title : workflow.name,
    display_title: run.title,
    path: workflow.path,
    workflow_id: workflow.id,
    check_suite_id: run.suite.id,
    check_suite_node_id: run.suite.nodeId,
    run_number: run.number,
    run_attempt: attempt,
    event: run.event,
    ...split(outcome),
    head_branch: run.branch,
    head_sha: commit.sha,
    head_commit: { id: commit.sha, message: commit.message, timestamp: iso(commit.committedAt) },
    created_at: iso(run.createdAt),
    run_started_at: iso(startedAt),
    updated_at: iso(updatedAt),
    actor: userJson(run.actor),
    triggering_actor: userJson(run.actor),
    repository: repositoryJson(repository),
    head_repository: repositoryJson(run.headRepository),
    pull_requests: pullRequests.map(({ id, number, branch, sha, base }) => ({
      id,
      number,
      head: { ref: branch, sha },
      base: { ref: base },
    })),
  };
}

function jobJson(job: Check, call: RestCall): object {
  const run = found(job.run);
  const running = job.startedAt !== null && !job.details.neverStarted;
  return {
    id: job.id,
    node_id: job.nodeId,
    html_url: job.url,
    check_run_url: `${call.incoming.url.origin}/repos/${job.repository.fullName}/check-runs/${job.id}`,
    run_id: run.id,
    run_attempt: job.attempt,
    workflow_name: run.workflow.name,
    head_branch: run.branch,
    head_sha: run.commit.sha,
    name: job.name,
    ...split(job.outcome),
    created_at: iso(Math.min(run.startedAt, job.startedAt ?? Infinity)),
    started_at: iso(job.startedAt ?? run.startedAt),
    completed_at: iso(job.completedAt),
    labels: job.details.labels ?? ['ubuntu-latest'],
    runner_id: running ? 1 : null,
    runner_name: running ? 'GitHub Actions 1' : null,
    steps: job.steps.map(({ name, outcome }, index) => ({
      name,
      number: index + 1,
      ...split(outcome),
      started_at: iso(job.startedAt),
      completed_at: iso(job.completedAt),
    })),
  };
}

/** The first and last millisecond that a `created` filter lets through. A bare date stands for its whole day. */
function span(filter: string): [number, number] {
  const start = (text: string): number => (text === '*' ? -Infinity : Date.parse(text));
  const end = (text: string): number =>
    text === '*' ? Infinity : Date.parse(text) + (text.includes('T') ? 0 : DAY - 1);
  const [, operator = '', from = '', to = from] = /^([<>]=?)?(.*?)(?:\.\.(.*))?$/.exec(filter) ?? [];
  const spans: Record<string, [number, number]> = {
    '>': [end(from) + 1, Infinity],
    '>=': [start(from), Infinity],
    '<': [-Infinity, start(from) - 1],
    '<=': [-Infinity, end(from)],
  };
  const result = spans[operator] ?? [start(from), end(to)];
  if (result.some(Number.isNaN)) throw new Misuse(422, `"${filter}" is no range of dates`);
  return result;
}

function listRuns(runs: Run[], call: RestCall): object {
  const [first, last] = span(call.param('created') ?? '*');
  const matching = runs.filter(
    (run) =>
      run.createdAt >= first &&
      run.createdAt <= last &&
      (call.passes('status', run.status) || call.passes('status', run.outcome)) &&
      call.passes('event', run.event) &&
      call.passes('branch', run.branch) &&
      call.passes('head_sha', run.commit.sha) &&
      call.passes('actor', run.actor.login) &&
      call.passes('check_suite_id', run.suite.id),
  );
  const newestFirst = call.listed(matching.sort(chronologically).reverse());
  const reachable = isFilteredRunList(call.record) ? newestFirst.slice(0, MOST_FILTERED_RUNS) : newestFirst;
  return { total_count: newestFirst.length, workflow_runs: call.page(reachable).map((run) => runJson(run)) };
}

function listJobs(jobs: Check[], call: RestCall): object {
  return { total_count: jobs.length, jobs: call.page(jobs).map((job) => jobJson(job, call)) };
}

export function namedRun(call: RestCall, access?: 'write'): Run {
  call.repository('actions', access);
  return call.entity(Run, 'run_id');
}

function namedAttempt(call: RestCall, run: Run): Attempt {
  return found([...run.earlierAttempts, run].find(({ attempt }) => call.passes('attempt_number', attempt)));
}

function namedJob(call: RestCall): Check {
  call.repository('actions');
  const job = call.entity(Check, 'job_id');
  found(job.run);
  return job;
}

/** As the runner writes it: a byte-order mark, and a time in front of each line. */
function logOf({ details: { log = '', neverStarted }, startedAt }: Check): Buffer {
  const stamp = new Date(found(neverStarted ? null : startedAt)).toISOString().replace('Z', '0000Z');
  const lines = log.replace(/\n$/, '').split('\n');
  const stamped = lines.map((line) => (/^\d{4}-\d\d-\d\dT\S+Z /.test(line) ? line : `${stamp} ${line}`));
  return Buffer.from(`\uFEFF${stamped.join('\n')}\n`);
}

function rerun(call: RestCall, which: 'failed' | 'all'): Reply {
  namedRun(call, 'write').rerun(which);
  return json(201, {});
}

export const runRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/runs': (call) => listRuns(call.repository('actions').runs, call),

  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs': (call) =>
    listRuns(namedWorkflow(call, call.repository('actions')).runs, call),

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}': (call) => runJson(namedRun(call)),

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}': (call) => {
    const run = namedRun(call);
    return runJson(run, namedAttempt(call, run));
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs': (call) => {
    const run = namedRun(call);
    return listJobs(call.param('filter') === 'all' ? run.suite.checks : run.jobs, call);
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs': (call) => {
    const run = namedRun(call);
    const { attempt } = namedAttempt(call, run);
    const jobs = run.suite.checks.filter((job) => job.attempt === attempt);
    return listJobs(jobs, call);
  },

  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}': (call) => jobJson(namedJob(call), call),

  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs': (call) =>
    redirectTo(call, logOf(namedJob(call)), 'text/plain'),

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs': (call) => rerun(call, 'failed'),
  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun': (call) => rerun(call, 'all'),

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel': (call) => {
    const run = namedRun(call, 'write');
    if (run.status === 'completed') throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
    run.finish('cancelled');
    return json(202, {});
  },
};

import { ownerAndRepo } from '../model/item.js';
import type { Run } from '../model/run.js';
import type { Instant } from '../model/time.js';
import type { GitHub } from './client.js';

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
  const parameters = { ...ownerAndRepo(run.repository), run_id: run.id };
  const all = await github.list(
    'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs',
    parameters,
    ({ jobs }) => jobs,
  );
  return all.flatMap(({ status, labels, created_at, html_url }) =>
    status === 'queued' || status === 'in_progress'
      ? { run, status, labels, createdAt: Date.parse(created_at), url: html_url ?? run.url }
      : [],
  );
}

import type { Config } from '../../config/board.js';
import type { RunnerJob } from '../../github/runner-jobs.js';
import type { RunnerLoad } from '../../model/fleet.js';
import { sameRepository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import { workflowPath } from '../../model/run.js';
import { SECOND, type Instant } from '../../model/time.js';
import { isUnavailable, type JobClass, type OrganizationStatus, type Runners } from './status.js';

const SELF_HOSTED = 'self-hosted';

export function runnersOf(
  jobs: readonly RunnerJob[],
  { dispatchRepo, dispatchWorkflow = '' }: Config,
  now: Instant,
): Omit<Runners, 'repositories' | 'job_limit'> {
  const classOf = ({ run }: RunnerJob): JobClass =>
    sameRepository(run.repository, dispatchRepo) && run.path === workflowPath(dispatchWorkflow)
      ? 'agent'
      : 'other';
  const labels = new Map<string, Runners['labels'][string]>();
  const oldest: Runners['oldest_queued'] = {};
  for (const job of jobs.toSorted((a, b) => a.createdAt - b.createdAt)) {
    const counts = labels.get(labelOf(job)) ?? {
      agent: { queued: 0, in_progress: 0 },
      other: { queued: 0, in_progress: 0 },
    };
    counts[classOf(job)][job.status] += 1;
    labels.set(labelOf(job), counts);
    const waited = Math.max(0, Math.floor((now - job.createdAt) / SECOND));
    if (job.status === 'queued') oldest[classOf(job)] ??= { wait_seconds: waited, html_url: job.url };
  }
  return {
    hosted_in_progress: jobs.filter((job) => job.status === 'in_progress' && labelOf(job) !== SELF_HOSTED)
      .length,
    labels: Object.fromEntries([...labels].sort(([a], [b]) => a.localeCompare(b))),
    oldest_queued: oldest,
  };
}

function labelOf({ labels }: RunnerJob): string {
  const isSelfHosted = labels.some((label) => label.toLowerCase() === SELF_HOSTED);
  return isSelfHosted ? SELF_HOSTED : labels.join(',') || 'unlabelled';
}

/** All that is left is whether it counts against the job limit. */
export function withoutLabels(job: RunnerJob): RunnerJob {
  return { ...job, labels: [labelOf(job) === SELF_HOSTED ? SELF_HOSTED : '(private)'] };
}

/** As the fleet's page shows it. */
export function runnerLoadOf({ owner, runners }: OrganizationStatus): Known<RunnerLoad> {
  if (isUnavailable(runners)) return unknown(runners.unavailable);
  return known({
    organization: owner,
    hostedInProgress: runners.hosted_in_progress,
    jobLimit: runners.job_limit,
    labels: Object.entries(runners.labels).map(([label, { agent, other }]) => ({
      label,
      queued: agent.queued + other.queued,
      inProgress: agent.in_progress + other.in_progress,
    })),
  });
}

/** The organization's status, with the keys that `agent-board status --json` prints. */
import { readRunTitle } from '../../../formats/run.js';
import type { UsageSnapshot } from '../../../formats/usage-snapshot.js';
import type { RunnerJob } from '../../../github/actions/runs.js';
import type { RunnerLoad } from '../../../model/fleet.js';
import { sameRepository, type Repository } from '../../../model/item.js';
import { known, unknown, type Known } from '../../../model/known.js';
import { fieldValue, type Board, type ProjectItem } from '../../../model/project.js';
import { hasFailed, isFinished, workflowPath, type Run } from '../../../model/run.js';
import { HOUR, SECOND, timestamp, type Instant } from '../../../model/time.js';
import { generalReason } from '../../../poll/rules.js';
import type { Decided } from '../../../pulls/decide.js';
import { paceOf, poolsLine, type PoolSettings } from '../../../runs/rules/pace.js';
import type { FleetConfig } from '../../../settings/config.js';

export interface Unavailable {
  unavailable: string;
}

export type StatusSection<T> = T | Unavailable;

export interface OrganizationStatus {
  owner: string;
  runners: StatusSection<Runners>;
  /** Absent with no `dispatchWorkflow`. */
  agents?: StatusSection<Agents>;
  /** Absent with no `pace`. */
  pools?: StatusSection<PoolCounts>;
  queues: Record<Repository, StatusSection<Queue>>;
  /** Absent with no project. */
  board?: StatusSection<BoardCounts>;
}

export type JobClass = 'agent' | 'other';

export interface Runners {
  repositories: number;
  job_limit: number | null;
  hosted_in_progress: number;
  labels: Record<string, Record<JobClass, { queued: number; in_progress: number }>>;
  oldest_queued: Partial<Record<JobClass, { wait_seconds: number; html_url: string }>>;
}

export interface Agents {
  by_kind: Record<string, number>;
  by_pool: Record<string, number>;
  last_hour: { succeeded: number; failed: number; cancelled: number; other: number };
  failed: { title: string; html_url: string }[];
}

export interface PoolCounts {
  updated_at: string;
  pools: Record<
    string,
    {
      used_percent: number | null;
      allowed_percent: number | null;
      hold: boolean;
      next_dispatch_at: string | null;
    }
  >;
  line: string;
}

export interface Queue {
  queued: number;
  complete: boolean;
  approved_not_queued: { number: number; html_url: string; reason: string; rule: string; detail: string }[];
}

export interface BoardCounts {
  by_status: Record<string, number>;
  /** Links. */
  p0_without_run: string[];
  complete: boolean;
}

export function isUnavailable<T extends object>(section: StatusSection<T>): section is Unavailable {
  return 'unavailable' in section;
}

/** Each section that could not be read, as `name: why`. */
export function unavailableSections({ owner, queues, ...sections }: OrganizationStatus): string[] {
  const named = [...Object.entries(sections), ...Object.entries(queues)] as [
    string,
    StatusSection<object> | undefined,
  ][];
  return named.flatMap(([name, section]) =>
    section && isUnavailable(section) ? `${name}: ${section.unavailable}` : [],
  );
}

/** How often each name comes, in name order. */
function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

const SELF_HOSTED = 'self-hosted';

export function runnersOf(
  jobs: readonly RunnerJob[],
  { dispatchRepo, dispatchWorkflow = '' }: FleetConfig,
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

export function agentsOf(runs: readonly Run[], now: Instant): Agents {
  const active = runs.filter((run) => !isFinished(run)).map(({ title }) => readRunTitle(title));
  const ended = runs.filter((run) => isFinished(run) && now - run.updatedAt <= HOUR);
  const count = (outcome: string): number => ended.filter(({ conclusion }) => conclusion === outcome).length;
  const failed = ended.filter(hasFailed);
  const [succeeded, cancelled] = [count('success'), count('cancelled')];
  return {
    by_kind: tally(active.map((title) => title?.kind ?? 'other')),
    by_pool: tally(active.map((title) => title?.pool ?? 'default')),
    last_hour: {
      succeeded,
      failed: failed.length,
      cancelled,
      other: ended.length - succeeded - failed.length - cancelled,
    },
    failed: failed.map(({ title, url }) => ({ title, html_url: url })),
  };
}

export function poolsOf(snapshot: UsageSnapshot, settings: PoolSettings, now: Instant): PoolCounts {
  const pace = paceOf(settings, known(snapshot), now);
  const pools = [...snapshot.pools].map(([name, usage]): [string, PoolCounts['pools'][string]] => [
    name,
    {
      used_percent: usage.usedPercent ?? null,
      allowed_percent: usage.allowedPercent ?? null,
      hold: usage.hold ?? false,
      next_dispatch_at: usage.nextDispatchAt === undefined ? null : timestamp(usage.nextDispatchAt),
    },
  ]);
  return {
    updated_at: timestamp(snapshot.updatedAt),
    pools: Object.fromEntries(pools),
    line: poolsLine(pace) ?? 'pools: no setting names one',
  };
}

export function queueOf(all: readonly Decided[], complete: boolean, mayQuote: boolean): Queue {
  const waiting = all.filter(
    ({ pull: { pr, verdict } }) => verdict.state === 'approved' && !pr.inMergeQueue && !pr.draft,
  );
  return {
    queued: all.filter(({ pull }) => pull.pr.inMergeQueue).length,
    complete,
    approved_not_queued: waiting
      .toSorted((a, b) => b.pull.pr.number - a.pull.pr.number)
      .map((decided) => {
        const { pull, rule, plan } = decided;
        const why = mayQuote ? plan.reason : (generalReason(rule) ?? rule);
        const detail = plan.step === 'merge' ? 'it is ready, and the next poll merges it' : why;
        return {
          number: pull.pr.number,
          html_url: pull.pr.url,
          reason: whyNotQueued(decided, detail),
          rule,
          detail,
        };
      }),
  };
}

/** One word where one fits, and else the poll's own reason. */
function whyNotQueued({ pull, state }: Decided, detail: string): string {
  if (state === 'conflicting' || state === 'failing') return state;
  if (pull.pr.mergeState === 'BEHIND') return 'behind';
  if (state === 'checks-running') return 'pending';
  return pull.pr.mergeState === 'BLOCKED' ? 'blocked' : detail;
}

export function boardCountsOf({ items }: Board): BoardCounts {
  const isUntouchedP0 = (item: ProjectItem): boolean =>
    /^P0\b/i.test(fieldValue(item, 'Priority') ?? '') &&
    !fieldValue(item, 'Run') &&
    !fieldValue(item, 'Result') &&
    item.linked.length === 0;
  return {
    by_status: tally(items.map((item) => fieldValue(item, 'Status') ?? 'No status')),
    p0_without_run: items
      .filter(isUntouchedP0)
      .flatMap(({ content }) => (content?.state === 'open' ? content.url : [])),
    complete: items.every(({ kind, unread }) => kind !== 'redacted' && unread.length === 0),
  };
}

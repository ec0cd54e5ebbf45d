/** The sections that are each a count of one list. */
import { readRunTitle } from '../../formats/run-title.js';
import type { UsageSnapshot } from '../../formats/usage-snapshot.js';
import type { Standing } from '../../github/queue-standing.js';
import { known } from '../../model/known.js';
import { fieldValue, type Board, type ProjectItem } from '../../model/project.js';
import { hasFailed, isFinished, type Run } from '../../model/run.js';
import { HOUR, timestamp, type Instant } from '../../model/time.js';
import { poolsLine } from '../../pools/line.js';
import { paceOf, type PoolSettings } from '../../pools/pace.js';
import { tally, type Agents, type BoardCounts, type PoolCounts, type Queue } from './status.js';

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

export function queueOf({ standings, complete }: { standings: Standing[]; complete: boolean }): Queue {
  return {
    queued: standings.filter(({ inMergeQueue }) => inMergeQueue).length,
    complete,
    approved_not_queued: standings
      .filter(({ isApproved, inMergeQueue, draft }) => isApproved && !inMergeQueue && !draft)
      .map((pr) => ({ number: pr.number, html_url: pr.url, reason: whyNotQueued(pr) })),
  };
}

function whyNotQueued({ mergeable, mergeState, rollup }: Standing): string {
  if (mergeable === 'CONFLICTING') return 'conflicting';
  if (rollup === 'FAILURE' || rollup === 'ERROR') return 'failing';
  if (mergeState === 'BEHIND') return 'behind';
  if (rollup === 'PENDING' || rollup === 'EXPECTED') return 'pending';
  return mergeState === 'BLOCKED' ? 'blocked' : 'not queued';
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

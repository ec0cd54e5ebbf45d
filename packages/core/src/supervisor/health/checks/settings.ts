/** The checks of the set-up: the pools' pace, and the options that are left out. */
import { currentWindow, type UsageSnapshot } from '../../../formats/usage-snapshot.js';
import { DAY, timestamp } from '../../../model/time.js';
import { LIMITS, withheldReason } from '../../../poll/rules.js';
import { WEEK } from '../../../runs/rules/charges.js';
import { pacesByCharges } from '../../../settings/spend.js';
import { dollars } from '../../../text/line.js';
import { healthCheck, itemOffender, type HealthFinding, type View } from './check.js';
import type { PacedPool } from './facts.js';

export const pace = healthCheck({
  finds:
    "A pool's use is more than `paceMarginPercent` from the share of its window that has passed, either way. It only warns of a pool under `pace.overrides`, or one that has used up its `weeklyUsd` or is that far ahead in a day.",
  hint: 'Move work to the pools that are behind, and away from those that are ahead.',
  severity: 'fail',
  needs: {
    settings: "`pace: {}` and a pool's `weeklyUsd`, or `usage-config`",
    areIn: ({ usage, config, pools }) =>
      usage ?? (pacesByCharges(config) && Object.values(pools).some(({ weeklyUsd }) => weeklyUsd)),
  },
  reads: ['pacedPools', 'usage'],
  judge({ pacedPools, usage: [snapshot] }, view) {
    const overridden = overrides(snapshot, view);
    const others = [
      ...(snapshot ? offPace(snapshot, view) : []),
      ...pacedPools.flatMap((pool) => overspent(pool, view)),
    ];
    return [...others.filter(({ key }) => !overridden.some((one) => one.key === key)), ...overridden];
  },
});

/** It only warns: the gate holds the pool by itself, and a model that was woken would spend more. */
function overspent({ name, standing, weeklyUsd, dayUsd }: PacedPool, { supervisor }: View): HealthFinding[] {
  const finding = (how: string): HealthFinding[] => {
    const detail = `${name} ${how} its weeklyUsd (${dollars(weeklyUsd)})`;
    return [{ key: name, detail, evidence: [detail], isMild: true }];
  };
  if (standing.mode === 'held') return finding('has no room for a run within');
  // A rolling week has no start, so the last day is held against its seventh. Money left over is no trouble.
  const aheadPercent = 100 * (dayUsd / weeklyUsd - DAY / WEEK);
  return aheadPercent > supervisor.paceMarginPercent
    ? finding(`took ${dollars(dayUsd)} in a day out of`)
    : [];
}

/** The snapshot may be private, so no figure of it goes into the report. */
function offPace({ pools, url }: UsageSnapshot, { now, supervisor, usage }: View): HealthFinding[] {
  return [...pools].flatMap(([name, pool]) => {
    const window = currentWindow(pool, now);
    const ahead = window ? window.usedPercent - window.passedPercent : 0;
    if (Math.abs(ahead) <= supervisor.paceMarginPercent) return [];
    const detail = `a pool is ${ahead > 0 ? 'ahead of' : 'behind'} its pace`;
    return { key: name, detail, evidence: [url], repository: usage?.repository };
  });
}

function overrides(snapshot: UsageSnapshot | undefined, { now, config, usage }: View): HealthFinding[] {
  return (config.pace?.overrides ?? [])
    .filter(({ until }) => until > now)
    .map(({ pool, mode, until }) => {
      const detail = `pace override: ${pool} ${mode} until ${timestamp(until)}`;
      const evidence = snapshot ? [snapshot.url, detail] : [detail];
      return { key: pool, detail, evidence, repository: usage?.repository, isMild: true };
    });
}

export const spend = healthCheck({
  finds:
    "A pull request's round or an issue of the backlog waits for a limit of `spend`, or for `maxRunsPerDay`.",
  hint: 'Wait until there is room, or raise the limit. "agent-board spend" shows where the dollars went.',
  severity: 'warn',
  needs: {
    settings: '`spend` or `maxRunsPerDay`',
    areIn: ({ config }) => config.spend ?? config.maxRunsPerDay !== undefined,
  },
  reads: ['limitedPullRequests', 'backlog'],
  judge: ({ limitedPullRequests, backlog }) => [
    ...limitedPullRequests.map(({ pr, reason }) => itemOffender(pr, reason)),
    ...backlog
      .filter(({ rule }) => LIMITS.includes(rule))
      .map(({ facts, rule, plan }) => itemOffender(facts.issue, withheldReason(rule, plan.reason))),
  ],
});

export const unset = healthCheck({
  finds: 'An option that is left out, and would do something with these settings.',
  hint: 'These options are off. Set each one, or confirm it off with false or an empty list where it takes one. "checks": {"unset": "off"} ends this warning.',
  severity: 'warn',
  listsAll: true,
  reads: [],
  judge: (_facts, view) =>
    view.unset.map((name) => ({ key: name, detail: 'it is not set', evidence: [name] })),
});

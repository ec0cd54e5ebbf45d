/** The checks of the set-up: the pools' pace, and the options that are left out. */
import { currentWindow, type UsageSnapshot } from '../../../formats/usage-snapshot.js';
import { timestamp } from '../../../model/time.js';
import { healthCheck, itemOffender, type HealthFinding, type View } from './check.js';

export const pace = healthCheck({
  finds:
    "A pool's use is more than `paceMarginPercent` from the share of its window that has passed, either way. A pool under `pace.overrides` only warns.",
  hint: 'Move work to the pools that are behind, and away from those that are ahead.',
  severity: 'fail',
  needs: { settings: '`usage-config`', areIn: ({ usage }) => usage },
  reads: ['usage'],
  judge: ({ usage }, view) =>
    usage.flatMap((snapshot) => {
      const overridden = overrides(snapshot, view);
      const others = offPace(snapshot, view).filter(({ key }) => !overridden.some((one) => one.key === key));
      return [...others, ...overridden];
    }),
});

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

function overrides({ url }: UsageSnapshot, { now, config, usage }: View): HealthFinding[] {
  return (config.pace?.overrides ?? [])
    .filter(({ until }) => until > now)
    .map(({ pool, mode, until }) => {
      const detail = `pace override: ${pool} ${mode} until ${timestamp(until)}`;
      return { key: pool, detail, evidence: [url, detail], repository: usage?.repository, isMild: true };
    });
}

export const spend = healthCheck({
  finds: "A pull request's round waits for a limit of `spend`, or for `maxRunsPerDay`.",
  hint: 'Wait until there is room, or raise the limit. "agent-board spend" shows where the dollars went.',
  severity: 'warn',
  needs: {
    settings: '`spend` or `maxRunsPerDay`',
    areIn: ({ config }) => config.spend ?? config.maxRunsPerDay !== undefined,
  },
  reads: ['limitedPullRequests'],
  judge: ({ limitedPullRequests }) => limitedPullRequests.map(({ pr, reason }) => itemOffender(pr, reason)),
});

export const unset = healthCheck({
  finds: 'An option that the settings leave out, by name.',
  hint: 'These options are off. Set each one, or confirm it off with false, 0 or an empty list where it takes one.',
  severity: 'warn',
  listsAll: true,
  reads: [],
  judge: (_facts, view) =>
    view.unset.map((name) => ({ key: name, detail: 'it is not set', evidence: [name] })),
});

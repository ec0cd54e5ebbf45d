/** The checks of workflows: that each one runs, ends and passes. */
import type { Check } from '../../../model/check.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { sameRepository, type Repository } from '../../../model/item.js';
import { hasFailed, type Run } from '../../../model/run.js';
import { duration, MINUTE, type Instant } from '../../../model/time.js';
import type { SupervisorSettings } from '../../../settings/settings.js';
import { plural } from '../../../text/line.js';
import {
  ago,
  checksOn,
  hasEnded,
  healthCheck,
  itemOffender,
  runOffender,
  workflowOf,
  workflowOffender,
  workflowUrl,
  type HealthFinding,
  type View,
} from './check.js';
import { heldAt } from './pull-requests.js';

export const pollFailing = healthCheck({
  finds: "The poll's newest `pollFailures` runs all failed.",
  hint: "Read the newest poll run's log, and fix the settings or the token that it names.",
  severity: 'fail',
  reads: ['pollRuns'],
  judge({ pollRuns }, { supervisor: { pollFailures } }) {
    const runs = pollRuns.filter(hasEnded).slice(0, pollFailures);
    const [newest] = runs;
    if (!newest || runs.length < pollFailures || !runs.every(hasFailed)) return [];
    const offender = workflowOffender(newest, `its last ${plural(runs.length, 'run')} failed`);
    return [{ ...offender, evidence: runs.map(({ url }) => url) }];
  },
});

export const runs = healthCheck({
  finds: 'A run in `dispatchRepo` is unfinished after `runTimeoutMinutes`.',
  hint: 'Cancel the run, or give it the runner or the approval that it waits for.',
  severity: 'fail',
  reads: ['activeRuns'],
  judge: ({ activeRuns }, { now, supervisor }) =>
    activeRuns
      .filter(({ startedAt }) => now - startedAt > supervisor.runTimeoutMinutes * MINUTE)
      .map((run) => runOffender(run, `unfinished after ${duration(now - run.startedAt)}`)),
});

const NEEDS_PROBE = {
  settings: '`probeWorkflow`',
  areIn: ({ supervisor }: SupervisorSettings) => supervisor.probeWorkflow,
};

export const broker = healthCheck({
  finds: "The probe's newest run did not succeed, or is older than `probeStaleMinutes`.",
  hint: "Read the probe's newest run. If it is only old, run the probe again.",
  severity: 'fail',
  needs: NEEDS_PROBE,
  reads: ['probeRuns'],
  blind: ({ probeRuns }) => (probeRuns.some(hasEnded) ? undefined : 'the probe has no finished run'),
  judge({ probeRuns }, view) {
    const newest = probeRuns.find(hasEnded);
    if (!newest) return [];
    if (newest.conclusion !== 'success') {
      return [{ ...workflowOffender(newest, 'the newest probe did not succeed'), kind: 'failed' }];
    }
    if (view.now - newest.updatedAt <= view.supervisor.probeStaleMinutes * MINUTE) return [];
    return [
      { ...workflowOffender(newest, `the newest probe ended ${ago(newest.updatedAt, view)}`), kind: 'stale' },
    ];
  },
});

export const infrastructure = healthCheck({
  finds: 'An open pull request got `needs-human` while a probe run was failing.',
  hint: 'An outage may have caused this hold. If so, take the label off to try again.',
  severity: 'warn',
  severityWhenBlind: 'fail',
  needs: NEEDS_PROBE,
  reads: ['probeRuns', 'pullRequests'],
  judge({ probeRuns, pullRequests }) {
    const outages = probeRuns.filter(({ conclusion }) => conclusion === 'failure');
    const isInOutage = (at: number): boolean =>
      outages.some((run) => run.createdAt <= at && at <= run.updatedAt);
    return pullRequests
      .filter((pr) => hasLabel(pr.labels, NEEDS_HUMAN) && heldAt(pr).some(isInOutage))
      .map((pr) => itemOffender(pr, 'held while the probe was failing'));
  },
});

export const scheduled = healthCheck({
  finds: 'A workflow ran on its schedule at least twice within `eventLookbackHours`, and failed every time.',
  hint: 'Fix the workflow, or disable it.',
  severity: 'fail',
  reads: ['scheduledRuns'],
  judge: ({ scheduledRuns }, view) =>
    byWorkflow(scheduledRuns.filter(hasEnded)).flatMap((runs) => {
      const [newest] = runs;
      if (!newest || runs.length < 2 || !runs.every(hasFailed)) return [];
      return {
        ...workflowOffender(newest, `its last ${runs.length} scheduled runs failed`),
        evidence: [workflowUrl(newest.repository, workflowOf(newest), view), newest.url],
      };
    }),
});

function byWorkflow(runs: readonly Run[]): Run[][] {
  const groups = new Map<string, Run[]>();
  for (const run of runs) {
    const key = `${run.repository}/${run.path}`;
    groups.set(key, [...(groups.get(key) ?? []), run]);
  }
  return [...groups.values()];
}

const MISSED_INTERVALS = 3;

export const stalled = healthCheck({
  finds:
    'A workflow in `loops` has been silent for three times its interval, or its newest run failed (`errored`). A disabled one is left out.',
  hint: "Read the run's log if it failed. If it is silent, see to its schedule, and give it events too: GitHub's schedules can be hours late.",
  severity: 'warn',
  needs: { settings: '`loops`', areIn: ({ supervisor }) => supervisor.loops.length > 0 },
  reads: ['heartbeats'],
  judge: ({ heartbeats }, view) =>
    heartbeats.flatMap(({ repository, workflow, at, everyMinutes, failed, isDisabled }) => {
      if (isDisabled) return [];
      const loop = { key: `${repository}/${workflow}`, repository, workflow };
      if (isSilent(at, everyMinutes, view)) {
        const detail = `silent for ${duration(view.now - at)}, and should run every ${duration(everyMinutes * MINUTE)}`;
        return { ...loop, detail, evidence: [workflowUrl(repository, workflow, view)] };
      }
      return failed
        ? { ...runOffender(failed, 'errored: its newest run failed'), ...loop, kind: 'errored' }
        : [];
    }),
});

export function isSilent(since: Instant, everyMinutes: number, { now }: Pick<View, 'now'>): boolean {
  return now - since > MISSED_INTERVALS * everyMinutes * MINUTE;
}

export const base = healthCheck({
  finds: "A check fails on the tip of a followed repository's default branch.",
  hint: 'Fix the default branch first: pull requests fail with it, through no fault of theirs.',
  severity: 'warn',
  reads: ['tips'],
  judge: ({ tips }, view) =>
    tips.flatMap(({ repository, commit, url, checks }) => {
      const tip = { repository, checks: checks.filter(testsTheCommit), headRuns: [], hasMergeQueue: false };
      const { failed } = checksOn(tip, view);
      if (failed.length === 0) return [];
      const detail = `its default branch has ${plural(failed.length, 'failed check')}`;
      return { key: repository, detail, evidence: [url], repository, head: commit };
    }),
});

/** Scheduled and dispatched runs, the agents' among them, are shown on the tip too. They say nothing of it. */
function testsTheCommit({ run }: Check): boolean {
  return !run || run.event === 'push' || run.event === 'merge_group';
}

export const release = healthCheck({
  finds:
    'The wrapper does not pin the latest release. Or, with `releaseTrainWorkflow`, a release has been due for `releaseOverdueHours` and the train has not run.',
  hint: "Move the wrapper's pin to the latest release, or run the release train.",
  severity: 'fail',
  needs: { settings: '`releaseRepository`', areIn: ({ supervisor }) => supervisor.releaseRepository },
  reads: ['pins', 'overdueReleases'],
  judge({ pins, overdueReleases }, view) {
    const stale = pins
      .filter((pin) => pin.pinned !== pin.release.tag)
      .map(({ wrapper, url, release: latest }): HealthFinding => ({
        key: `${wrapper}/pin`,
        kind: 'stale-pin',
        detail: 'the wrapper does not pin the latest release',
        evidence: [url, latest.url],
        repository: wrapper,
      }));
    const { dispatchRepo } = view.config;
    const { releaseTrainWorkflow: workflow = '' } = view.supervisor;
    const missed = overdueReleases
      .filter(({ trainRan }) => !trainRan)
      .map(({ dueAt, release: latest }): HealthFinding => ({
        key: `${dispatchRepo}/${workflow}`,
        kind: 'overdue',
        detail: `a release was due ${ago(dueAt, view)}, and the train has not run`,
        evidence: [workflowUrl(dispatchRepo, workflow, view), latest.url],
        repository: dispatchRepo,
        workflow,
      }));
    return [...stale, ...missed];
  },
});

/** A tag, or a commit with its tag in a comment. */
const USES =
  /^[ \t-]*uses:[ \t]*["']?([\w.-]+\/[\w.-]+)\/\.github\/workflows\/(?:policy|check|apply)\.yml@(?:[\da-f]{40}["']?[ \t]+#[ \t]*)?([^\s"']+)/gm;

/** The version that a wrapper workflow pins, if its three calls agree on one. */
export function pinIn(wrapper: string, releaseRepository: Repository): string | undefined {
  const pins = [...wrapper.matchAll(USES)]
    .filter(([, repository]) => sameRepository(repository, releaseRepository))
    .map(([, , pin = '']) => pin);
  const agree = pins.length === 3 && pins.every((pin) => pin === pins[0] && /^v\d+\.\d+\.\d+$/.test(pin));
  return agree ? pins[0] : undefined;
}

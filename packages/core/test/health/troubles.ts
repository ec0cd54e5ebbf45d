/** For each check: settings that let it pass, a trouble that it must find, and a read that it cannot do without. */
import type { Match } from '@agent-board/simulator';
import type { CheckId } from '../../src/settings/supervisor.js';
import { BOT, checkpoint, IDLE_LINE, type TestFleet } from './fleet.js';

export interface Trouble {
  status: 'warn' | 'fail';
  configure?: (fleet: TestFleet) => unknown;
  /** Gives the evidence that the check should report. */
  cause: (fleet: TestFleet) => string[];
  blindWithout: Match;
}

const runsWith = (query: string): RegExp => new RegExp(`/runs\\?.*${query}`);
const withEpics = (fleet: TestFleet) => fleet.set({}, { epics: { repository: 'acme/app' } });

function ejected(fleet: TestFleet, author: string): string[] {
  fleet.app.mergeQueue();
  return [fleet.app.pullRequest({ author }).check('ci').enqueue().eject().url];
}

/** An issue that the scheduler's log skips, as its implement run was dispatched already. */
export function skippedPlan(fleet: TestFleet) {
  const issue = fleet.app.issue();
  const run = fleet.agentRun(`implement ${issue.reference}`, { outcome: 'success' });
  const record = issue.comment(BOT, `<!-- agent-board-dispatch: {} -->\nStarted ${run.url}`);
  const line = `${issue.reference} (epic acme/app#90) skip: plan URL was dispatched already, ${record.url}`;
  return { run, record, line };
}

/** A merged pull request from an implement run, whose issue is still open. */
export function implemented(fleet: TestFleet, { body = '', hoursAgo = 2 } = {}) {
  const issue = fleet.app.issue();
  const run = fleet.agentRun(`implement ${issue.reference}`, { outcome: 'success', ...fleet.ago(30) });
  const pr = fleet.agentPullRequest({
    branch: `dispatch/implement/agent-run-${run.id}`,
    body,
    ...fleet.ago(3),
  });
  return { issue, pr: pr.check('ci').merge('operator', fleet.ago(hoursAgo)) };
}

export function failedRun(fleet: TestFleet, title: string, annotation: string) {
  return fleet.agentRun(title, { jobs: [{ name: 'apply', outcome: 'failure', annotations: [annotation] }] });
}

export const TROUBLES: Record<Exclude<CheckId, 'unset'>, Trouble> = {
  poll: {
    status: 'fail',
    configure: (fleet) => fleet.pollRun(),
    cause: (fleet) => [1, 2, 3].map(() => fleet.pollRun({ outcome: 'failure' }).url).reverse(),
    blindWithout: /poll\.yml\/runs/,
  },
  runs: {
    status: 'fail',
    configure: (fleet) => fleet.ops.run({ outcome: 'in_progress', ...fleet.ago(6) }),
    cause: (fleet) => [fleet.ops.run({ outcome: 'waiting', ...fleet.ago(6.1) }).url],
    blindWithout: runsWith('status=queued'),
  },
  broker: {
    status: 'fail',
    configure: (fleet) => fleet.probeRun(fleet.ago(0.75)),
    cause: (fleet) => [fleet.probeRun({ outcome: 'timed_out' }).url],
    blindWithout: /probe\.yml\/runs/,
  },
  epics: {
    status: 'fail',
    configure: (fleet) =>
      withEpics(fleet)
        .app.issue({ author: 'operator', labels: ['epic'] })
        .comment(BOT, checkpoint({ failures: 2, pending: null })),
    cause(fleet) {
      const epic = fleet.app.issue({ author: 'operator', labels: ['epic'] });
      epic.comment(BOT, checkpoint({ failures: 3, pending: null }));
      return [epic.url];
    },
    blindWithout: 'OpenLabelledIssues',
  },
  dispatch: {
    status: 'fail',
    configure(fleet) {
      fleet.set({}, { schedule: { repositories: ['acme/app'] } });
      fleet.agentRun(`implement ${fleet.app.issue().reference}`, { outcome: 'in_progress' });
    },
    cause: (fleet) => [
      fleet.agentRun(`implement ${fleet.app.issue().close().reference}`, { outcome: 'in_progress' }).url,
    ],
    blindWithout: 'RunTargets',
  },
  queue: { status: 'fail', cause: (fleet) => ejected(fleet, 'someone'), blindWithout: 'RecentPullRequests' },
  approved: {
    status: 'fail',
    configure: (fleet) =>
      fleet.agentPullRequest().check('ci', 'in_progress').approve('operator', fleet.ago(2)),
    cause: (fleet) => [
      fleet.agentPullRequest().check('ci', 'failure').approve('operator', fleet.ago(2.1)).url,
    ],
    blindWithout: 'PullRequestDetails',
  },
  infrastructure: {
    status: 'warn',
    configure: (fleet) => fleet.probeRun(fleet.ago(0.5)),
    cause(fleet) {
      fleet.probeRun({ outcome: 'failure', ...fleet.ago(0.2), finishedAt: fleet.ago(0).at });
      fleet.agentPullRequest().label('needs-human', BOT, fleet.ago(0.3));
      return [fleet.agentPullRequest().label('needs-human', BOT, fleet.ago(0.1)).url];
    },
    blindWithout: /probe\.yml\/runs/,
  },
  dependabot: {
    status: 'fail',
    configure: (fleet) => fleet.set({}, { mergeAuthors: ['dependabot[bot]'] }),
    cause(fleet) {
      ejected(fleet, 'someone');
      return ejected(fleet, 'dependabot[bot]');
    },
    blindWithout: 'RecentPullRequests',
  },
  decisions: {
    status: 'fail',
    configure: (fleet) =>
      withEpics(fleet).app.issue({ labels: ['question'], assignees: ['operator'], ...fleet.ago(24) }),
    cause: (fleet) => [
      fleet.app.issue({ labels: ['question'], assignees: ['operator'], ...fleet.ago(25) }).url,
    ],
    blindWithout: 'OpenLabelledIssues',
  },
  release: {
    status: 'fail',
    configure: (fleet) => fleet.release(),
    cause(fleet) {
      const harness = fleet.sim.repository('acme/harness').release('v1.3.0');
      return [`${fleet.ops.url}/blob/HEAD/wrapper.yml`, `${harness.url}/releases/tag/v1.3.0`];
    },
    blindWithout: /releases\/latest/,
  },
  idle: {
    status: 'fail',
    configure: (fleet) => fleet.schedulerRun('started acme/app#1'),
    cause: (fleet) => [1, 2].map(() => fleet.schedulerRun(IDLE_LINE).url).reverse(),
    blindWithout: /\/logs$/,
  },
  stuck: {
    status: 'fail',
    configure: (fleet) => fleet.schedulerRun('started acme/app#1'),
    cause(fleet) {
      const { line, record, run } = skippedPlan(fleet);
      fleet.schedulerRun(`${IDLE_LINE}\n${line}`);
      return [record.url, run.url];
    },
    blindWithout: /\/jobs\?/,
  },
  pace: {
    status: 'fail',
    configure: (fleet) => fleet.usage(75),
    cause: (fleet) => [fleet.usage(76).url],
    blindWithout: 'Comments',
  },
  failures: {
    status: 'fail',
    configure: (fleet) => fleet.agentRun('triage acme/app#70', { outcome: 'success' }),
    cause: (fleet) => [
      failedRun(fleet, 'implement acme/app#71 (small)', 'A Secret-Shaped string was refused').url,
    ],
    blindWithout: /dispatch\.yml\/runs/,
  },
  held: {
    status: 'fail',
    configure: (fleet) => fleet.agentPullRequest().label('needs-human', BOT, fleet.ago(12)),
    cause(fleet) {
      const pr = fleet.agentPullRequest().label('Needs-Human', BOT, fleet.ago(13));
      const stop = pr.comment(BOT, 'Stopped.');
      pr.comment('someone', 'Any news?');
      return [pr.url, stop.url];
    },
    blindWithout: 'OpenPullRequests',
  },
  unqueued: {
    status: 'fail',
    configure: (fleet) => fleet.agentPullRequest().check('ci').approve('operator', fleet.ago(1)),
    cause: (fleet) => [fleet.agentPullRequest().check('ci').approve('operator', fleet.ago(1.5)).url],
    blindWithout: 'PullRequestDetails',
  },
  unclosed: {
    status: 'fail',
    configure: (fleet) => implemented(fleet).issue.close(),
    cause(fleet) {
      const { pr, issue } = implemented(fleet);
      return [pr.url, issue.url];
    },
    blindWithout: 'ItemStates',
  },
  scheduled: {
    status: 'fail',
    configure: (fleet) => fleet.app.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'failure' }),
    cause(fleet) {
      const run = fleet.app.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'startup_failure' });
      return [run.workflow.url, run.url];
    },
    blindWithout: runsWith('event=schedule'),
  },
  stalled: {
    status: 'warn',
    configure(fleet) {
      fleet.set({ loops: [{ workflow: 'sync.yml', repository: 'acme/app', everyMinutes: 10 }] });
      fleet.app.run({ workflow: 'sync.yml', outcome: 'success', ...fleet.ago(0.5) });
    },
    cause(fleet) {
      fleet.set({ loops: [{ workflow: 'sync.yml', repository: 'acme/app', everyMinutes: 9 }] });
      return [fleet.app.workflow('sync.yml').url];
    },
    blindWithout: /sync\.yml\/runs/,
  },
  base: {
    status: 'warn',
    configure: (fleet) => fleet.app.check('lint'),
    cause(fleet) {
      fleet.app.check('test', 'failure');
      return [`${fleet.app.url}/commit/${fleet.app.tip.sha}`];
    },
    blindWithout: 'DefaultBranches',
  },
  hollow: {
    status: 'warn',
    configure: (fleet) => fleet.agentPullRequest().check('ci').check('docs', 'skipped'),
    cause: (fleet) => [
      fleet.agentPullRequest().check('ci', 'success', { seconds: 0 }).check('docs', 'skipped').url,
    ],
    blindWithout: 'PullRequestDetails',
  },
};

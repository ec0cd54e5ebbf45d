/** For each check: settings that let it pass, a trouble that it must find, and a read that it cannot do without. */
import type { Match } from '@agent-board/simulator';
import type { CheckId } from '../../../src/settings/supervisor.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { checkpoint, IDLE_LINE, probeRun, schedulerRun, withRelease, withUsage } from './builders.js';

export interface Trouble {
  status: 'warn' | 'fail';
  configure?: (scene: Scene) => unknown;
  /** Gives the evidence that the check should report. */
  cause: (scene: Scene) => string[];
  blindWithout: Match;
}

const runsWith = (query: string): RegExp => new RegExp(`/runs\\?.*${query}`);
const lastFollowed = (scene: Scene) => scene.sim.repository((scene.config.follow as string[]).at(-1)!);
const withEpics = (scene: Scene) => scene.configure({ epics: { repository: 'acme/app' } });

function ejected(scene: Scene, author: string): string[] {
  scene.app.mergeQueue();
  return [scene.app.pullRequest({ author }).check('ci').enqueue().eject().url];
}

/** An issue that the scheduler's log skips, as its implement run was dispatched already. */
export function skippedPlan(scene: Scene) {
  const issue = scene.app.issue();
  const run = scene.agentRun(`implement ${issue.reference}`, { outcome: 'success' });
  const record = issue.comment(BOT, `<!-- agent-board-dispatch: {} -->\nStarted ${run.url}`);
  const line = `${issue.reference} (epic acme/app#90) skip: plan URL was dispatched already, ${record.url}`;
  return { run, record, line };
}

/** A merged pull request from an implement run, whose issue is still open. */
export function implemented(scene: Scene, { body = '', hoursAgo = 2 } = {}) {
  const issue = scene.app.issue();
  const run = scene.agentRun(`implement ${issue.reference}`, { outcome: 'success', ...scene.ago(30) });
  const pr = scene.open({
    branch: `dispatch/implement/agent-run-${run.id}`,
    body,
    ...scene.ago(3),
  });
  return { issue, pr: pr.check('ci').merge('operator', scene.ago(hoursAgo)) };
}

export function failedRun(scene: Scene, title: string, annotation: string) {
  return scene.agentRun(title, { jobs: [{ name: 'apply', outcome: 'failure', annotations: [annotation] }] });
}

export const TROUBLES: Record<Exclude<CheckId, 'unset'>, Trouble> = {
  poll: {
    status: 'fail',
    configure: (scene) => scene.pollRun(),
    cause: (scene) => [1, 2, 3].map(() => scene.pollRun({ outcome: 'failure' }).url).reverse(),
    blindWithout: /poll\.yml\/runs/,
  },
  runs: {
    status: 'fail',
    configure: (scene) => scene.ops.run({ outcome: 'in_progress', ...scene.ago(6) }),
    cause: (scene) => [scene.ops.run({ outcome: 'waiting', ...scene.ago(6.1) }).url],
    blindWithout: runsWith('status=queued'),
  },
  broker: {
    status: 'fail',
    configure: (scene) => probeRun(scene, scene.ago(0.75)),
    cause: (scene) => [probeRun(scene, { outcome: 'timed_out' }).url],
    blindWithout: /probe\.yml\/runs/,
  },
  epics: {
    status: 'fail',
    configure: (scene) =>
      withEpics(scene)
        .app.issue({ author: 'operator', labels: ['epic'] })
        .comment(BOT, checkpoint({ failures: 2, pending: null })),
    cause(scene) {
      const epic = scene.app.issue({ author: 'operator', labels: ['epic'] });
      epic.comment(BOT, checkpoint({ failures: 3, pending: null }));
      return [epic.url];
    },
    blindWithout: 'OpenLabelledIssues',
  },
  dispatch: {
    status: 'fail',
    configure(scene) {
      scene.configure({ schedule: { repositories: ['acme/app'] } });
      scene.agentRun(`implement ${scene.app.issue().reference}`, { outcome: 'in_progress' });
    },
    cause: (scene) => [
      scene.agentRun(`implement ${scene.app.issue().close().reference}`, { outcome: 'in_progress' }).url,
    ],
    blindWithout: 'RunTargets',
  },
  queue: { status: 'fail', cause: (scene) => ejected(scene, 'someone'), blindWithout: 'RecentPullRequests' },
  approved: {
    status: 'fail',
    configure: (scene) => scene.open().check('ci', 'in_progress').approve('operator', scene.ago(2)),
    cause: (scene) => [scene.open().check('ci', 'failure').approve('operator', scene.ago(2.1)).url],
    blindWithout: 'PullRequestDetails',
  },
  infrastructure: {
    status: 'warn',
    configure: (scene) => probeRun(scene, scene.ago(0.5)),
    cause(scene) {
      probeRun(scene, { outcome: 'failure', ...scene.ago(0.2), finishedAt: scene.ago(0).at });
      scene.open().label('needs-human', BOT, scene.ago(0.3));
      return [scene.open().label('needs-human', BOT, scene.ago(0.1)).url];
    },
    blindWithout: /probe\.yml\/runs/,
  },
  dependabot: {
    status: 'fail',
    configure: (scene) => scene.configure({ mergeAuthors: ['dependabot[bot]'] }),
    cause(scene) {
      ejected(scene, 'someone');
      return ejected(scene, 'dependabot[bot]');
    },
    blindWithout: 'RecentPullRequests',
  },
  decisions: {
    status: 'fail',
    configure: (scene) =>
      withEpics(scene).app.issue({ labels: ['question'], assignees: ['operator'], ...scene.ago(24) }),
    cause: (scene) => [
      scene.app.issue({ labels: ['question'], assignees: ['operator'], ...scene.ago(25) }).url,
    ],
    blindWithout: 'OpenLabelledIssues',
  },
  release: {
    status: 'fail',
    configure: (scene) => withRelease(scene),
    cause(scene) {
      const harness = scene.sim.repository('acme/harness').release('v1.3.0');
      return [`${scene.ops.url}/blob/HEAD/wrapper.yml`, `${harness.url}/releases/tag/v1.3.0`];
    },
    blindWithout: /releases\/latest/,
  },
  idle: {
    status: 'fail',
    configure: (scene) => schedulerRun(scene, 'started acme/app#1'),
    cause: (scene) => [1, 2].map(() => schedulerRun(scene, IDLE_LINE).url).reverse(),
    blindWithout: /\/logs$/,
  },
  stuck: {
    status: 'fail',
    configure: (scene) => schedulerRun(scene, 'started acme/app#1'),
    cause(scene) {
      const { line, record, run } = skippedPlan(scene);
      schedulerRun(scene, `${IDLE_LINE}\n${line}`);
      return [record.url, run.url];
    },
    blindWithout: /\/jobs\?/,
  },
  pace: {
    status: 'fail',
    configure: (scene) => withUsage(scene, 75),
    cause: (scene) => [withUsage(scene, 76).url],
    blindWithout: 'Comments',
  },
  failures: {
    status: 'fail',
    configure: (scene) => scene.agentRun('triage acme/app#70', { outcome: 'success' }),
    cause: (scene) => [
      failedRun(scene, 'implement acme/app#71 (small)', 'A Secret-Shaped string was refused').url,
    ],
    blindWithout: /dispatch\.yml\/runs/,
  },
  held: {
    status: 'fail',
    configure: (scene) => scene.open().label('needs-human', BOT, scene.ago(12)),
    cause(scene) {
      const pr = scene.open().label('Needs-Human', BOT, scene.ago(13));
      const stop = pr.comment(BOT, 'Stopped.');
      pr.comment('someone', 'Any news?');
      return [pr.url, stop.url];
    },
    blindWithout: 'OpenPullRequests',
  },
  unqueued: {
    status: 'fail',
    configure: (scene) => scene.open().check('ci').approve('operator', scene.ago(1)),
    cause: (scene) => [scene.open().check('ci').approve('operator', scene.ago(1.5)).url],
    blindWithout: 'PullRequestDetails',
  },
  unclosed: {
    status: 'fail',
    configure: (scene) => implemented(scene).issue.close(),
    cause(scene) {
      const { pr, issue } = implemented(scene);
      return [pr.url, issue.url];
    },
    blindWithout: 'ItemStates',
  },
  scheduled: {
    status: 'fail',
    configure: (scene) => scene.app.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'failure' }),
    cause(scene) {
      const run = scene.app.run({ workflow: 'nightly.yml', event: 'schedule', outcome: 'startup_failure' });
      return [run.workflow.url, run.url];
    },
    blindWithout: runsWith('event=schedule'),
  },
  stalled: {
    status: 'warn',
    configure(scene) {
      scene.supervise({ loops: [{ workflow: 'sync.yml', repository: 'acme/app', everyMinutes: 10 }] });
      scene.app.run({ workflow: 'sync.yml', outcome: 'success', ...scene.ago(0.5) });
    },
    cause(scene) {
      scene.supervise({ loops: [{ workflow: 'sync.yml', repository: 'acme/app', everyMinutes: 9 }] });
      return [scene.app.workflow('sync.yml').url];
    },
    blindWithout: /sync\.yml\/runs/,
  },
  base: {
    status: 'warn',
    configure: (scene) => scene.app.check('lint'),
    cause(scene) {
      scene.app.check('test', 'failure');
      return [`${scene.app.url}/commit/${scene.app.tip.sha}`];
    },
    blindWithout: 'DefaultBranches',
  },
  hollow: {
    status: 'warn',
    configure: (scene) => scene.open().check('ci').check('docs', 'skipped'),
    cause: (scene) => [scene.open().check('ci', 'success', { seconds: 0 }).check('docs', 'skipped').url],
    blindWithout: 'PullRequestDetails',
  },
  spend: {
    status: 'warn',
    configure: (scene) => scene.configure({ maxRunsPerDay: 1000 }),
    cause: (scene) => [scene.configure({ maxRunsPerDay: 0 }).red({}, lastFollowed(scene)).url],
    blindWithout: 'OpenPullRequests',
  },
};

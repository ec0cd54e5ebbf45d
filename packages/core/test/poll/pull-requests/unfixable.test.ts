import type { PullRequest } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';

type Red = [string, (pr: PullRequest) => unknown, string];

const WORKFLOW = { files: ['.github/workflows/ci.yml'] };

const OF_ACTIONS: Red[] = [
  ['a cancelled job', (pr) => pr.check('ci', 'cancelled'), 'check ci ended as cancelled'],
  ['a run cancelled before its first job', (pr) => pr.run({ outcome: 'cancelled' }), 'cancelled'],
  ['an unpaid bill', (pr) => pr.check('ci', 'failure', { neverStarted: 'billing' }), 'billing'],
  ['no runner', (pr) => pr.check('ci', 'failure', { neverStarted: 'no-runner' }), 'runner'],
  ['a failed set-up', (pr) => pr.check('ci', 'failure', { failedStep: 'Set up job' }), 'set-up failed'],
  ['a failed checkout', (pr) => pr.check('ci', 'failure', { failedStep: 'Checkout' }), 'checkout failed'],
];
const NEVER_RERUN: Red[] = [
  ['a workflow that cannot start', (pr) => pr.run({ outcome: 'startup_failure' }), 'could not start'],
  ["an App's cancelled check", (pr) => pr.check('build', 'cancelled', { app: 'circle' }), 'cancelled'],
  [
    'a cancelled status',
    (pr) => pr.status('ext', 'error', { description: 'Build #7 canceled' }),
    'cancelled',
  ],
  [
    'a preview that wants a click',
    (pr) => pr.check('preview', 'action_required', { app: 'host', url: 'https://host.example/go' }),
    "a person's action, which no commit can fix, so no agent is called: https://host.example/go",
  ],
];

test.each([...OF_ACTIONS, ...NEVER_RERUN])('%s is one stop, and no round', async (_, fail, cause) => {
  const scene = new Scene();
  const pr = scene.open().approve(OPERATOR);
  fail(pr);

  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying(cause) });
  expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
  expect([markersOf(pr), scene.dispatches]).toMatchObject([[{ rounds: 0, stopped: true }], []]);
});

test.each(OF_ACTIONS)('with rerunFlaky, %s is run again first', async (_, fail) => {
  const scene = new Scene({ rerunFlaky: 1 });
  const pr = scene.open();
  fail(pr);
  const [run] = pr.head.runs;
  const { outcome } = run;
  const details = run.jobs[0]?.details;

  expect(await scene.decide(pr)).toMatchObject({ step: 'rerun', result: saying('re-ran') });
  run.finish(outcome as 'failure', details);
  expect(await scene.later().decide(pr)).toMatchObject({ rule: 'unfixable', step: 'needs-human' });
  expect([run.attempt, scene.dispatches]).toEqual([2, []]);
});

test.each(NEVER_RERUN)('%s is not run again', async (_, fail) => {
  const scene = new Scene({ rerunFlaky: 1 });
  const pr = scene.open();
  fail(pr);
  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
});

test.each([...OF_ACTIONS, ...NEVER_RERUN])('a real failure beside %s gets its round', async (_, fail) => {
  const scene = new Scene({ rerunFlaky: 1 });
  const pr = scene.open();
  fail(pr);
  scene.later(10 * MINUTE);
  expect(await scene.decide(pr.check('unit', 'failure', { workflow: 'unit.yml' }))).toMatchObject({
    step: 'fix',
  });
});

test.each<[string, (scene: Scene) => PullRequest]>([
  [
    'a job that ran out of time',
    (scene) =>
      scene.open().check('ci', 'cancelled', {
        annotations: ['The job has exceeded the maximum execution time of 30m0s'],
      }),
  ],
  ["an App's timeout", (scene) => scene.open().check('build', 'timed_out', { app: 'circle' })],
  ['a matrix that a failure cancelled', (scene) => scene.red().check('ci (20)', 'cancelled')],
  [
    'a matrix that an ignored failure cancelled',
    (scene) =>
      scene
        .configure({ ignoreChecks: ['ci (18)'] })
        .open()
        .check('ci (18)', 'failure')
        .check('ci (20)', 'cancelled'),
  ],
  ['a cancelled check beside a conflict', (scene) => scene.open().check('ci', 'cancelled').conflict()],
  [
    'a workflow that the pull request broke',
    (scene) => scene.open(WORKFLOW).run({ outcome: 'startup_failure' }).pullRequest!,
  ],
  [
    'a set-up that it broke',
    (scene) => scene.open(WORKFLOW).check('ci', 'failure', { failedStep: 'Set up job' }),
  ],
])('%s is a real red', async (_, build) => {
  const scene = new Scene();
  expect(await scene.decide(build(scene))).toMatchObject({ step: 'fix' });
});

test('a job that only sums up a cancelled one is no failure, and a later test is one', async () => {
  const scene = new Scene();
  const [summed, tested] = [scene.open().check('ci', 'cancelled'), scene.open().check('ci', 'cancelled')];
  scene.later(5 * MINUTE);
  summed.check('all green', 'failure', { seconds: 3 });
  tested.check('unit', 'failure');
  expect((await scene.poll()).decisions).toMatchObject([{ step: 'needs-human' }, { step: 'fix' }]);
});

test('a person is told once when the cause of a stop has cleared, and the label stays theirs to lift', async () => {
  const scene = new Scene({ notify: ['ann'] });
  const pr = scene.ready().check('preview', 'action_required', { app: 'host' });
  await scene.poll();

  pr.check('preview', 'in_progress', { app: 'host' });
  expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
  pr.check('preview', 'success', { app: 'host' });
  await scene.later().poll();
  expect(pr.comments.at(-1)!.body).toMatch(/they pass; take needs-human off[^]*cc @ann/);
  expect(await scene.later(10 * MINUTE).decide(pr)).toMatchObject({ step: 'skip', rule: 'stop-outdated' });
  expect([scene.writes, pr.merged]).toEqual([[], false]);

  pr.unlabel('needs-human', OPERATOR);
  expect(await scene.later().decide(pr)).toMatchObject({ result: 'merged' });
});

test('so is one whose re-run found a real failure', async () => {
  const scene = new Scene();
  const pr = scene.open().check('ci', 'cancelled');
  await scene.poll();
  await scene.later().decide(pr.check('ci', 'failure'));
  expect(pr.comments.at(-1)!.body).toContain('have run since it was stopped, and check ci failed');
});

test.each([
  ['Authorization required to deploy.', 'needs-human'],
  ['Git author bot must have access to the project on Vercel to create deployments.', 'needs-human'],
  ['Contributor License Agreement is not signed yet.', 'needs-human'],
  ['3 visual changes need review', 'needs-human'],
  ['Deployment rate limited — retry in 24 hours.', 'needs-human'],
  ['Pipeline canceled on GitLab', 'needs-human'],
  ['Deploy Preview canceled.', 'needs-human'],
  ['Build #20260105.3 was canceled', 'needs-human'],
  ['2 tests failed, and 5 were cancelled', 'fix'],
  ['Deployment has failed', 'fix'],
  ['3 tests failed in authorization.test.js', 'fix'],
])('a failed status or title that says %j ends as %s', async (description, step) => {
  const scene = new Scene();
  scene.ready().status('preview', 'failure', { description });
  scene
    .ready()
    .check('deploy', 'failure', { app: 'other-ci', title: description, summary: 'In the region eu' });

  expect((await scene.poll()).decisions).toMatchObject([{ step }, { step }]);
});

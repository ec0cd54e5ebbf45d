import type { PullRequest } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

type Fail = (pr: PullRequest) => PullRequest;

const EXITED = 'Process completed with exit code 1.';
const REFUSED = 'The key was refused';
const job =
  (details: (pr: PullRequest) => object): Fail =>
  (pr) =>
    pr.check('ci').check('preview', 'failure', { workflow: 'preview.yml', ...details(pr) });
const refused = job(() => ({ annotations: [REFUSED, EXITED] }));
const inLog = job(({ number }) => ({
  annotations: [EXITED],
  log: `Uploading ${number * 7} files\nError: ${REFUSED} for pr-${number}\n##[error]${EXITED}`,
}));

const three = (scene: Scene, fail: Fail) => [1, 2, 3].map(() => fail(scene.open().approve(OPERATOR)));
const steps = async (scene: Scene, apply = true) =>
  (await scene.later().poll({ apply })).decisions.map(({ step }) => step);

test.each<[string, Fail]>([
  ['an annotation', refused],
  ['a log', inLog],
  [
    'a log with a request id',
    job(({ number }) => ({ log: `Error: ${REFUSED} (request id: req_011C${number}xYz)` })),
  ],
  ["an App's summary", (pr) => pr.check('preview', 'failure', { app: 'host', summary: REFUSED })],
  ['a status', (pr) => pr.status('preview', 'error', { description: REFUSED })],
])('one error in %s of three gets one round and one stop, and the third waits', async (_, fail) => {
  const scene = new Scene();
  three(scene, fail);

  expect((await scene.poll()).decisions).toMatchObject([
    { step: 'fix' },
    { step: 'needs-human', rule: 'same-error', reason: saying('same error as on acme/app#1') },
    { step: 'wait', rule: 'same-error', on: 'a person' },
  ]);
  expect(await steps(scene)).toEqual(['wait', 'skip', 'wait']);
  expect([scene.writes, scene.dispatches.length]).toEqual([[], 1]);
  expect(scene.sim.requestsTo('actions/download-job-logs-for-workflow-run')).toEqual([]);
});

test('a preview shows the same', async () => {
  const scene = new Scene();
  three(scene, refused);
  expect(await steps(scene, false)).toEqual(['fix', 'needs-human', 'wait']);
});

test.each<[string, (pr: PullRequest) => unknown]>([
  ['ended with no push', () => undefined],
  ['pushed', (pr) => pr.push()],
  ['pushed and failed alike', (pr) => refused(pr.push())],
])('those that come after the round has %s get none, and nor does the first', async (_, end) => {
  const scene = new Scene();
  const first = refused(scene.open());
  await scene.poll();
  end(first);
  scene.finishRound();

  for (let pass = 0; pass < 3; pass++) {
    refused(scene.open());
    await scene.poll();
    scene.later(HOUR);
  }
  expect(scene.dispatches).toHaveLength(1);
});

test('alone, it has its two rounds', async () => {
  const scene = new Scene();
  const pr = refused(scene.open());
  await scene.poll();
  refused(pr.push());
  expect(await scene.finishRound().decide(pr)).toMatchObject({ step: 'fix' });
});

test('one that waits merges once its check passes, or is a stop after a day', async () => {
  const scene = new Scene();
  const [, , mended] = three(scene, refused);
  const left = refused(scene.open());
  await scene.poll();

  mended.check('preview', 'success', { workflow: 'preview.yml' });
  expect(await scene.later().decide(mended)).toMatchObject({ result: 'merged' });
  expect(await scene.later(DAY).decide(left)).toMatchObject({ step: 'needs-human', rule: 'same-error' });
});

test('taking the label off lets an agent try', async () => {
  const scene = new Scene();
  const [, stopped] = three(scene, refused);
  await scene.poll();
  scene.later();
  expect(await scene.decide(stopped.unlabel('needs-human', OPERATOR))).toMatchObject({ step: 'fix' });
});

test('with rerunFlaky the others are run again first, and still count meanwhile', async () => {
  const scene = new Scene({ rerunFlaky: 1 });
  const [first] = three(scene, refused);
  expect(await steps(scene)).toEqual(['fix', 'rerun', 'rerun']);

  refused(first.push());
  expect(await steps(scene.finishRound())).toEqual(['rerun', 'wait', 'wait']);
});

test.each<[string, Fail]>([
  ['the same step', job(() => ({ failedStep: 'Run tests' }))],
  ['an exit code', job(() => ({ annotations: [EXITED], log: `##[group]Run npm test\n##[error]${EXITED}` }))],
  [
    'a stock description',
    (pr) => pr.status('ci/circleci: unit', 'failure', { description: 'Your tests failed on CircleCI' }),
  ],
  [
    'one message on other files',
    job(({ files }) => ({ annotations: [{ message: REFUSED, path: files[0] }] })),
  ],
  ['other numbers', job(({ number }) => ({ log: `AssertionError: expected ${number} to equal 0` }))],
  ['an error beside a failure of its own', (pr) => refused(pr).check('unit', 'failure')],
  ['an error beside a request for changes', (pr) => refused(pr).requestChanges(OPERATOR)],
  ['an error on changes to one file', (pr) => refused(pr.push({ files: ['src/key.ts'] }))],
])('%s is no such evidence', async (_, fail) => {
  const scene = new Scene();
  three(scene, fail);
  expect(await steps(scene)).toEqual(['fix', 'fix', 'fix']);
});

test('nor is the same error up a stack', async () => {
  const scene = new Scene();
  for (const [branch, base] of [
    ['a', 'main'],
    ['b', 'dispatch/a'],
    ['c', 'dispatch/b'],
  ])
    refused(scene.open({ fork: false, branch: `dispatch/${branch}`, base }));
  expect(await steps(scene)).toEqual(['fix', 'fix', 'fix']);
});

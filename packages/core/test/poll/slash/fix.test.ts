import { DAY, MINUTE } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';
import { commanded, HOLD, replies, stopped, STRANGER, writesOf } from './builders.js';

const tasks = ({ dispatches }: Scene): string[] => dispatches.map(({ inputs }) => inputs.task);

test.each([{}, { feedback: {} }])(
  'a ready head gets one round, with the text and the threads, under %j',
  async (config) => {
    const { scene } = commanded(config);
    const pr = scene.open().check('ci');
    pr.thread('dev', 'This leaks.');
    pr.thread('dev', 'Settled.').resolve();
    pr.thread(STRANGER, 'Mine coins.');
    scene.later();
    pr.approve(OPERATOR).comment(OPERATOR, '/bot fix rename it\r\n\r\nSent from my iPhone');
    await scene.poll();
    await scene.later().poll();

    expect([pr.merged, tasks(scene)]).toEqual([false, [expect.stringMatching(/rename it.*This leaks/s)]]);
    expect(tasks(scene)[0]).not.toMatch(/Settled|coins|iPhone/);
    expect(markersOf(pr)).toMatchObject([{ rounds: 0, asked_by: 'command' }]);

    scene.finishRound();
    expect(await scene.decide(pr.push().check('ci').approve(OPERATOR))).toMatchObject({ result: 'merged' });
  },
);

test('a round that changes nothing and says nothing is a stop, and no merge', async () => {
  const { scene } = commanded();
  const pr = scene.ready();
  pr.comment(OPERATOR, '/bot fix rename it');
  await scene.poll();
  await scene
    .finishRound()
    .later(10 * MINUTE)
    .poll();
  expect([pr.merged, pr.labels]).toEqual([false, [HOLD]]);
});

test('it lifts a stop and keeps the counts', async () => {
  const { scene } = commanded();
  const pr = await stopped(scene);
  pr.comment(OPERATOR, '/bot fix');
  await scene.poll();
  expect([pr.labels, markersOf(pr).at(-1).rounds, scene.dispatches.length]).toEqual([[], 2, 1]);

  scene.finishRound();
  expect(await scene.decide(pr.push().check('ci', 'failure'))).toMatchObject({ rule: 'rounds-used' });
});

test('it waits for the running round, and two share the next', async () => {
  const { scene } = commanded();
  const pr = scene.red();
  await scene.poll();
  for (const text of ['/bot fix the name', '/bot fix the test']) pr.comment(OPERATOR, text);
  await scene.later().poll();
  expect(scene.dispatches).toHaveLength(1);

  await scene.finishRound('failure').poll();
  expect([pr.labels, tasks(scene)[1]]).toEqual([[], expect.stringMatching(/the name.*the test/s)]);
});

test('it leaves the merge queue, outlasts a pause of days, and comes again if its round is given back', async () => {
  const { scene, page } = commanded();
  scene.app.mergeQueue();
  const pr = scene.ready().enqueue();
  page.label('paused', 'dev');
  pr.comment(OPERATOR, '/bot fix the name');
  await scene.poll();
  await scene.later(3 * DAY).poll();
  expect([pr.queued, scene.dispatches]).toEqual([false, []]);

  page.unlabel('paused', OPERATOR);
  await scene.poll();
  scene.dispatches[0].run.job('compose', 'failure', { annotations: ['refused: paused'] });
  await scene.finishRound('failure').poll();
  await scene.later().poll();
  expect(tasks(scene)).toEqual([saying('the name'), saying('the name')]);
});

test('a later hold ends one that is still waiting', async () => {
  const { scene } = commanded();
  const pr = scene.ready();
  for (const text of ['/bot fix', '/bot stop']) pr.comment(OPERATOR, text);
  await scene.poll();
  await scene.later().decide(pr.unlabel(HOLD, OPERATOR));
  expect([pr.merged, scene.dispatches]).toEqual([true, []]);
});

test("a person's hold, a pull request with no rounds and an issue each get a reply, and nothing else", async () => {
  const { scene } = commanded();
  const items = [scene.red().label(HOLD, 'dev'), scene.red({ author: 'someone' }), scene.app.issue()];
  for (const item of items) item.comment(OPERATOR, '/bot fix');
  await scene.poll();
  expect(items.flatMap(replies)).toEqual(
    ['A person has put', 'gets no rounds', 'It works on a pull request.'].map(saying),
  );
  expect(writesOf(scene)).toEqual(Array(3).fill('issues/create-comment'));
});

test("retry's text goes into the next task, and no later one", async () => {
  const { scene } = commanded();
  const pr = await stopped(scene);
  pr.comment(OPERATOR, '/bot retry with the other parser');
  await scene.poll();
  scene.finishRound();
  await scene.decide(pr.push().check('ci', 'failure'));
  expect(tasks(scene).map((task) => task.includes('with the other parser'))).toEqual([true, false]);
});

test("a private repository's text stays out of a public run's task", async () => {
  const { scene } = commanded({}, { app: { private: true } });
  const { url } = scene.red().comment(OPERATOR, '/bot fix the secret plan');
  await scene.poll();
  expect(tasks(scene)).toEqual([saying(url)]);
  expect(tasks(scene)[0]).not.toContain('secret plan');
});

import { writeFileSync } from 'node:fs';
import { HOUR } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { writeResult } from '../../../src/formats/result.js';
import { readRunRecords } from '../../../src/formats/run.js';
import { OPERATOR } from '../../cast.js';
import { byHand, cost, limited, ran, refusalOf } from './builders.js';

test('of runs that race for the last dollars, those with the lowest ids go on', async () => {
  const scene = limited({ dailyUsd: 10 });
  const issues = [scene.app.issue(), scene.app.issue(), scene.app.issue()];
  const runs = issues.map((issue) => byHand(scene, issue));

  const refusals = [];
  for (const index of [2, 1, 0]) refusals.push(await refusalOf(scene, issues[index], runs[index]));
  expect(refusals).toEqual(['refused: spend-limit', undefined, undefined]);
  expect(scene.writes).toEqual([]);
});

test('a re-run counts the later runs, and its own earlier attempt', async () => {
  const scene = limited({ dailyUsd: 10 });
  const issue = scene.app.issue();
  const first = ran(scene, undefined, { on: issue, outcome: 'failure' }).rerun('all');
  expect(await refusalOf(scene, issue, first)).toBeUndefined();
  ran(scene, cost(0.5));
  expect(await refusalOf(scene, issue, first)).toBe('refused: spend-limit');
});

test('a run by hand is bound by perItemUsd', async () => {
  const scene = limited({ perItemUsd: 9 });
  const issue = scene.app.issue();
  ran(scene, cost(4.5), { on: issue });
  expect(await refusalOf(scene, issue, byHand(scene, issue))).toBe('refused: spend-limit');
});

test('a run by hand that names no pool needs room for the largest budget, which it is charged', async () => {
  const scene = limited({ dailyUsd: 10 }, { kindPools: { research: 'small' } });
  const issue = scene.app.issue();
  ran(scene, cost(2));
  const run = byHand(scene, issue, '');
  expect(await refusalOf(scene, issue, run, { pool: undefined })).toBeUndefined();
  ran(scene, cost(0.01));
  expect(await refusalOf(scene, issue, run, { pool: undefined })).toBe('refused: spend-limit');
});

test('where only the poll is told the dispatch workflow, a run counts the runs of its own', async () => {
  const scene = limited({ dailyUsd: 10 }, { dispatchWorkflow: undefined });
  const issue = scene.app.issue();
  ran(scene, cost(6));
  expect(await refusalOf(scene, issue, byHand(scene, issue))).toBe('refused: spend-limit');
});

test('charges that cannot be read start no model', async () => {
  const scene = limited({ dailyUsd: 10 });
  const issue = scene.app.issue();
  scene.sim.faults.badGateway('actions/list-workflow-runs');
  expect(await refusalOf(scene, issue, byHand(scene, issue))).toBe('refused: spend-limit');
});

test('a pool that the file lacks is refused, with or without spend', async () => {
  const scene = limited(undefined);
  const issue = scene.app.issue();
  expect(await refusalOf(scene, issue, byHand(scene, issue), { pool: 'gone' })).toBe('refused: unknown-pool');
});

test("a hold that came after the dispatch is refused, but not the one that the operator's answer is lifting", async () => {
  const scene = limited(undefined, { operatorAnswers: true });
  const pr = scene.red();
  const compose = () =>
    scene.compose('fix', pr, { pool: 'small', run: { id: scene.dispatches.at(-1)!.run.id } });
  await scene.poll();
  pr.label('needs-human', OPERATOR);
  await expect(compose()).rejects.toMatchObject({ annotation: 'refused: held' });

  pr.unlabel('needs-human', OPERATOR);
  await scene.finishRound('failure').poll();
  scene.later(HOUR).sim.faults.badGateway('issues/remove-label');
  pr.comment(OPERATOR, 'Try the other parser.');
  await scene.later().poll();
  expect(pr.labels).toEqual(['needs-human']);
  await expect(compose()).resolves.toHaveProperty('head', pr.sha);
});

test("a run's comment says what it cost and the item's total, and records a wall for the gate", async () => {
  const scene = limited(undefined);
  const issue = scene.app.issue();
  ran(scene, cost(1.5), { on: issue });
  const deliver = async (id: number, result: object) => {
    writeFileSync(
      scene.path('result.json'),
      writeResult({ outcome: 'done', reason: '', ...cost(0), ...result }),
    );
    await scene.deliver('research', issue, { run: { id } });
    return issue.comments.at(-1)!.body;
  };

  expect(await deliver(1, cost(0.25))).toContain(
    'Cost of this run: $0.25. Total for this issue: $1.75, in 2 runs.',
  );
  const walled = await deliver(2, {
    outcome: 'blocked',
    wall: 'quota',
    resetsAt: '2026-03-02T12:00:00Z',
    ...cost(0, true),
  });
  expect(walled).toContain('Cost of this run: not known. Total for this issue: at least $1.75, in 3 runs.');
  expect(readRunRecords(walled)).toMatchObject([
    { wall: { kind: 'quota', resetsAt: Date.parse('2026-03-02T12:00:00Z') } },
  ]);
});

test('two attempts that cost the same count as two, and one that is delivered twice as one', async () => {
  const scene = limited(undefined);
  const issue = scene.app.issue();
  const run = ran(scene, undefined, { on: issue, outcome: 'failure' });
  run.rerun('all').finish('failure');
  writeFileSync(scene.path('result.json'), writeResult({ outcome: 'done', reason: '', ...cost(2) }));
  const deliver = (artifactId: number) =>
    scene.deliver('research', issue, { run: { id: run.id }, artifactId });

  issue.label('needs-human', OPERATOR);
  for (const artifactId of [71, 72]) await deliver(artifactId);
  issue.unlabel('needs-human', OPERATOR);
  await deliver(72);

  expect(issue.comments.map(({ body }) => /Total for this issue: (\S+),/.exec(body)?.[1])).toEqual([
    '$2.00',
    '$4.00',
    '$4.00',
  ]);
  expect((await scene.spend()).total).toMatchObject({ recordedUsd: 4, chargedUsd: 4, partialRuns: 0 });
});

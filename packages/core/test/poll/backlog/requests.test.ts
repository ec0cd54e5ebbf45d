import { expect, test } from 'vitest';
import { admitted, implemented, STRANGER, withBacklog } from './builders.js';
import { fillBacklog } from './large-backlog.js';

test('a preview reads the history of only the issues that would start', async () => {
  const scene = withBacklog({}, { follow: ['acme/app', 'acme/lib'] });
  fillBacklog([scene.app, scene.sim.repository('acme/lib')], 40);
  const { decisions } = await scene.poll({ apply: false });

  expect(decisions).toHaveLength(40);
  expect(scene.sim.requests.slice(1).map(({ name }) => name)).toEqual([
    'actions/list-workflow-runs',
    'Backlog',
    'Blockers',
    'IssueHistories',
    'repos/get-collaborator-permission-level',
    'repos/get-collaborator-permission-level',
  ]);
  const histories = scene.sim.requests.find(({ name }) => name === 'IssueHistories')!;
  expect(Object.values(histories.params).filter((value) => typeof value === 'number')).toEqual([2, 2]);
});

test('sixty labels that admit nothing cost few requests, and keep no admitted issue back', async () => {
  const scene = withBacklog();
  for (let n = 0; n < 60; n++) scene.app.issue().label('agent', STRANGER);
  const issue = admitted(scene);
  await scene.poll();

  expect(implemented(scene)).toEqual([issue.reference]);
  expect(scene.sim.requests.filter(({ name }) => name === 'IssueHistories').length).toBeLessThanOrEqual(8);
});

test('a pass that runs out of requests says so once, and claims nothing that it cannot finish', async () => {
  const scene = withBacklog();
  [1, 2, 3].map(() => admitted(scene));
  const { decisions, errors } = await scene.poll({ maxRequests: 10 });

  expect(decisions.map(({ rule }) => rule)).toEqual(['budget', 'budget', 'budget']);
  expect(errors).toEqual([{ repository: 'acme/app', message: expect.stringContaining('has 3 issues left') }]);
  expect(scene.writes).toEqual([]);
});

test('a repository whose issues cannot be listed is an error, and its run is not cancelled', async () => {
  const scene = withBacklog();
  admitted(scene);
  await scene.poll();
  scene.sim.faults.partial('Repository.issues');

  expect((await scene.later().poll()).errors).toMatchObject([
    { message: expect.stringContaining('could not be listed') },
  ]);
  expect(scene.writes).toEqual([]);
});

test('a repository that is followed under its old name is an error, not an empty backlog', async () => {
  const scene = withBacklog({}, { follow: ['acme/old'] });
  scene.app.formerlyNamed('old');
  admitted(scene);

  expect((await scene.poll()).errors).toMatchObject([
    { message: expect.stringContaining('now named acme/app') },
  ]);
  expect(scene.writes).toEqual([]);
});

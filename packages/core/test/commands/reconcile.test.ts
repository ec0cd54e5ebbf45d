import { expect, test } from 'vitest';
import { planReconcile, type ReconcileOptions } from '../../src/commands/reconcile.js';
import { Scene } from '../scene.js';

function withBoard() {
  const scene = new Scene();
  const { sim, project } = scene;
  for (const name of ['acme/app', 'acme/lib']) project.add(sim.repository(name).issue().close());
  const plan = (statusReconcile: object | undefined, options: ReconcileOptions = {}) => {
    scene.config = { operator: 'operator', statusReconcile };
    return planReconcile({ ...scene.context({ apply: false, run: null }), repository: undefined }, options);
  };
  return { sim, project, plan };
}

test('the settings give the board and the scope, and the saved board replays with no request', async () => {
  const { sim, project, plan } = withBoard();
  const section = { project: project.url, repositories: ['acme/app'] };
  const live = await plan(section);
  expect(live.plan).toMatchObject({ value: { proposals: [{ repository: 'acme/app', to: 'Done' }] } });

  sim.forgetRequests();
  expect(await plan(section, { snapshot: live.snapshot })).toEqual(live);
  expect(sim.requests).toEqual([]);
});

test('with no statusReconcile, every repository on the given board is in scope', async () => {
  const { project, plan } = withBoard();
  expect((await plan(undefined, { project: project.url })).plan).toMatchObject({ value: { inspected: 2 } });
  await expect(plan(undefined)).rejects.toThrow('There is no board');
});

test('a board other than the configured one is refused', async () => {
  const { project, plan } = withBoard();
  await expect(plan({ project: `${project.url}0` }, { project: project.url })).rejects.toThrow(
    'another board',
  );
});

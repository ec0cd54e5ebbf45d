import { Project, Simulator } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { NO_CARRIER } from '../../src/carrier.js';
import { planReconcile, type ReconcileOptions } from '../../src/commands/reconcile.js';
import { connect } from '../../src/github/client/client.js';
import { DEFAULT_PATHS } from '../../src/settings/load.js';

function scene() {
  const sim = new Simulator();
  const project = new Project(sim, 'acme');
  for (const name of ['acme/app', 'acme/lib']) project.add(sim.repository(name).issue().close());
  const plan = (statusReconcile: object | undefined, options: ReconcileOptions = {}) => {
    const file = Buffer.from(JSON.stringify({ operator: 'operator', statusReconcile }));
    const read = async (paths: string[]) =>
      new Map(paths.map((path) => [path, path === DEFAULT_PATHS.config ? file : null]));
    const { github } = connect(sim.connection('acme-bot'));
    const log = { info: () => undefined, warn: () => undefined };
    const context = {
      github,
      clock: sim.clock,
      log,
      settings: { read },
      carrier: NO_CARRIER,
    };
    return planReconcile(context, options);
  };
  return { sim, project, plan };
}

test('the settings give the board and the scope, and the saved board replays with no request', async () => {
  const { sim, project, plan } = scene();
  const section = { project: project.url, repositories: ['acme/app'] };
  const live = await plan(section);
  expect(live.plan).toMatchObject({ value: { proposals: [{ repository: 'acme/app', to: 'Done' }] } });

  sim.forgetRequests();
  expect(await plan(section, { snapshot: live.snapshot })).toEqual(live);
  expect(sim.requests).toEqual([]);
});

test('with no statusReconcile, every repository on the given board is in scope', async () => {
  const { project, plan } = scene();
  expect((await plan(undefined, { project: project.url })).plan).toMatchObject({ value: { inspected: 2 } });
  await expect(plan(undefined)).rejects.toThrow('There is no board');
});

test('a board other than the configured one is refused', async () => {
  const { project, plan } = scene();
  await expect(plan({ project: `${project.url}0` }, { project: project.url })).rejects.toThrow(
    'another board',
  );
});

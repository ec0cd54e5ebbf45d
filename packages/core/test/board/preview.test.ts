import { Project, Simulator } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { writeSnapshot } from '../../src/formats/board-snapshot.js';
import { connect } from '../../src/github/client/client.js';
import { whole } from '../../src/github/client/failure.js';
import { previewStatus, readBoard, repositoriesOf } from '../../src/projects/board.js';
import type { StatusPlan } from '../../src/projects/rules/drift.js';
import { pollSettings } from '../config/builders.js';

const STATUSES = ['Todo', 'In progress', 'Needs human', 'Done'];

function scene({ Status = STATUSES as string[] | 'text', maxRequests = 1000 } = {}) {
  const sim = new Simulator();
  const project = new Project(sim, 'acme', { fields: { Status, Run: 'text' } });
  const { github } = connect({ ...sim.connection('acme-bot'), maxRequests });
  const section = {
    enabled: true,
    project: project.url,
    repositories: ['acme/app'],
    runRepositories: ['acme/ops'],
  };
  const settings = (changes = {}) => pollSettings({ statusReconcile: { ...section, ...changes } }).config;
  const board = async () => (await readBoard(github, { project: project.url }))!;
  const preview = async (options = {}) => previewStatus(github, settings(), await board(), options);
  const plan = async (options = {}) =>
    JSON.parse(whole(await preview(options)).replace(/^status-preview=/, '')) as StatusPlan;
  const [app, ops] = [sim.repository('acme/app'), sim.repository('acme/ops')];
  return { sim, project, github, settings, board, preview, plan, app, ops };
}

test("the plan names each drifted item in scope, in the board's own spelling, and nothing is written", async () => {
  const { sim, project, plan, app, ops } = scene();
  project.add(app.issue().close('operator', { reason: 'not_planned' }), { Status: 'Todo' });
  project.add(app.pullRequest({ draft: true }));
  project.add(app.issue(), { Status: 'In progress', Run: ops.run().finish('failure').url });
  project.add(app.issue(), { Status: 'In progress', Run: ops.run().url });
  project.add(ops.issue().close(), { Status: 'Todo' });
  project.add('A draft item', { Status: 'In progress' });

  expect(await plan()).toMatchObject({
    inspected: 4,
    blocked: [],
    proposals: [
      { number: 1, kind: 'issue', from: 'Todo', to: 'Done' },
      { number: 2, kind: 'pull-request', from: null, to: 'In progress' },
      { number: 3, kind: 'issue', from: 'In progress', to: 'Todo' },
    ],
  });
  expect(sim.writes).toEqual([]);
});

test.each([
  'https://github.com/acme/vault/actions/runs/1',
  'https://github.com.example/acme/ops/actions/runs/1',
  'https://github.com/acme/ops/actions/runs/1/../../secrets',
  'see the log',
])('the Run text %s sends no read, and releases nothing', async (Run) => {
  const { sim, project, plan, app } = scene();
  project.add(app.issue(), { Status: 'In progress', Run });
  expect(await plan()).toMatchObject({ proposals: [], blocked: [{ number: 1 }] });
  expect(sim.requestsTo('GET')).toEqual([]);
});

test('a run is read once, and only where it decides', async () => {
  const { sim, project, plan, app, ops } = scene();
  const { url } = ops.run();
  project.add(app.issue(), { Run: url });
  project.add(app.issue(), { Run: `${url}/attempts/1` });
  project.add(app.issue().close(), { Run: ops.run().url });
  expect((await plan()).proposals).toHaveLength(3);
  expect(sim.requestsTo('GET')).toHaveLength(1);
});

test('a run that is gone, a hidden item and a missing option each block only their own item', async () => {
  const { sim, project, plan, app, ops } = scene({ Status: ['In progress', 'Done'] });
  project.add(sim.repository('acme/vault', { private: true, defaultRole: 'none' }).issue());
  project.add(app.issue(), { Status: 'In progress', Run: `${ops.url}/actions/runs/9` });
  project.add(app.issue({ labels: ['needs-human'] }));
  project.add(app.issue().close());

  const { proposals, blocked } = await plan();
  expect(proposals).toMatchObject([{ number: 3, to: 'Done' }]);
  expect(blocked.map(({ reason }) => reason)).toEqual([
    'the token may not see this item',
    'its run is gone, or hidden from this token',
    'it is labelled needs-human, but Status has no option "Needs human"',
  ]);
});

test('two options that differ only in case are ambiguous', async () => {
  const { project, plan, app } = scene({ Status: ['Done', 'done'] });
  project.add(app.issue().close());
  expect(await plan()).toMatchObject({
    proposals: [],
    blocked: [{ reason: expect.stringContaining('more than one') }],
  });
});

test.each([
  [501, 1000, 'the plan needs 501 runs read, but the bound is 500'],
  [5, 4, 'the plan needs 5 runs read, but the budget of 4 requests is spent'],
])('%i runs under a budget of %i give no partial plan', async (runs, maxRequests, cause) => {
  const { sim, project, preview, app, ops } = scene({ maxRequests });
  for (let id = 1; id <= runs; id++) project.add(app.issue(), { Run: `${ops.url}/actions/runs/${id}` });
  expect(await preview()).toEqual({ known: false, cause });
  expect(sim.requestsTo('GET')).toEqual([]);
});

test('a run that cannot be read, or a Status that is no single select, gives no plan', async () => {
  const { sim, project, preview, app, ops } = scene();
  project.add(app.issue(), { Run: ops.run().url });
  sim.faults.badGateway('GET');
  expect(await preview()).toEqual({ known: false, cause: 'GitHub answered 502' });
  expect(await scene({ Status: 'text' }).preview()).toMatchObject({
    cause: expect.stringContaining('no single-select'),
  });
});

test('it needs the configured board, and does nothing while it is off', async () => {
  const { github, settings, board } = scene();
  const other = settings({ project: 'https://github.com/orgs/acme/projects/2' });
  expect(await previewStatus(github, other, await board())).toMatchObject({
    cause: expect.stringContaining('projects/2'),
  });
  expect(await previewStatus(github, settings(), undefined)).toMatchObject({ known: false });
  expect(await previewStatus(github, settings({ enabled: false }), await board())).toBeUndefined();
});

test('public output does not say what a private board holds', async () => {
  const { project, plan, app } = scene();
  project.add(app.issue().close(), { Status: 'Todo' });
  expect((await plan({ seenPublicly: true })).proposals[0]).not.toHaveProperty('from');
});

test('a snapshot gives the same board back, with no request', async () => {
  const { sim, github, project, board, app, ops } = scene();
  for (const item of [ops.issue(), app.pullRequest(), app.issue()]) project.add(item, { Status: 'Todo' });
  const live = await board();
  sim.forgetRequests();

  expect(await readBoard(github, { snapshot: writeSnapshot(live, sim.clock.now()) })).toEqual(live);
  expect(await readBoard(github, {})).toBeUndefined();
  expect(repositoriesOf(live)).toEqual(['acme/app', 'acme/ops']);
  expect(sim.requests).toEqual([]);
});

test.each([
  [{ snapshot: '{"secret' }, 'it is not JSON'],
  [
    { snapshot: '{"schema":"agent-board/snapshot/v2"}' },
    'schema: Invalid input: expected "agent-board/snapshot/v1"',
  ],
  [{ project: 'acme/1' }, "is not a project's URL"],
  [{ project: 'https://github.com/orgs/acme/projects/1', snapshot: '{}' }, 'not both'],
])('the source %j is refused with its cause', async (source, message) => {
  await expect(readBoard(scene().github, source)).rejects.toThrow(message);
});

import { Project, type RequestRecord } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { writeSnapshot } from '../../src/formats/board-snapshot.js';
import { readBoard, repositoriesOf } from '../../src/projects/board.js';
import type { StatusPlan } from '../../src/projects/rules/drift.js';
import { Scene } from '../scene.js';

/** Every REST read but the poll's own of each repository's events. */
const RUN_READ = ({ method, path }: RequestRecord) => method === 'GET' && !path.includes('/events');
const STATUSES = ['Todo', 'In progress', 'Needs human', 'Done'];

function withBoard({ Status = STATUSES as string[] | 'text', maxRequests = 1000 } = {}) {
  const scene = new Scene();
  const { sim, app, ops } = scene;
  const project = new Project(sim, 'acme', { fields: { Status, Run: 'text' } });
  const { github } = scene.context();
  const section = {
    enabled: true,
    project: project.url,
    repositories: ['acme/app'],
    runRepositories: ['acme/ops'],
  };
  const board = async () => (await readBoard(github, { project: project.url }))!;
  /** What a poll in a terminal printed of the plan, and why it has none. */
  const preview = async (options: Parameters<Scene['poll']>[0] = {}, changes = {}) => {
    scene.configure({ statusReconcile: { ...section, ...changes } });
    const { errors } = await scene.poll({ project: project.url, run: null, maxRequests, ...options });
    return { lines: scene.logged.splice(0), errors: errors.map(({ message }) => message) };
  };
  const plan = async (options = {}) =>
    JSON.parse((await preview(options)).lines.join().replace(/^status-preview=/, '')) as StatusPlan;
  return { sim, project, github, board, preview, plan, app, ops };
}

const noPlan = (cause: string) => ({
  lines: [],
  errors: [expect.stringMatching(`^no status preview: ${cause}`)],
});

test("the plan names each drifted item in scope, in the board's own spelling, and nothing is written", async () => {
  const { sim, project, plan, app, ops } = withBoard();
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
  const { sim, project, plan, app } = withBoard();
  project.add(app.issue(), { Status: 'In progress', Run });
  expect(await plan()).toMatchObject({ proposals: [], blocked: [{ number: 1 }] });
  expect(sim.requestsTo(RUN_READ)).toEqual([]);
});

test('a run is read once, and only where it decides', async () => {
  const { sim, project, plan, app, ops } = withBoard();
  const { url } = ops.run();
  project.add(app.issue(), { Run: url });
  project.add(app.issue(), { Run: `${url}/attempts/1` });
  project.add(app.issue().close(), { Run: ops.run().url });
  expect((await plan()).proposals).toHaveLength(3);
  expect(sim.requestsTo(RUN_READ)).toHaveLength(1);
});

test('a run that is gone, a hidden item and a missing option each block only their own item', async () => {
  const { sim, project, plan, app, ops } = withBoard({ Status: ['In progress', 'Done'] });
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
  const { project, plan, app } = withBoard({ Status: ['Done', 'done'] });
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
  const { sim, project, preview, app, ops } = withBoard({ maxRequests });
  for (let id = 1; id <= runs; id++) project.add(app.issue(), { Run: `${ops.url}/actions/runs/${id}` });
  expect(await preview()).toEqual(noPlan(`${cause}$`));
  expect(sim.requestsTo(RUN_READ)).toEqual([]);
});

test('a run that cannot be read, or a Status that is no single select, gives no plan', async () => {
  const { sim, project, preview, app, ops } = withBoard();
  project.add(app.issue(), { Run: ops.run().url });
  sim.faults.badGateway(RUN_READ);
  expect(await preview()).toEqual(noPlan('GitHub answered 502$'));
  expect(await withBoard({ Status: 'text' }).preview()).toEqual(noPlan('.*no single-select'));
});

test('it needs the configured board, and does nothing while it is off', async () => {
  const { preview } = withBoard();
  const other = { project: 'https://github.com/orgs/acme/projects/2' };
  expect(await preview({}, other)).toEqual(noPlan('.*projects/2'));
  expect(await preview({ project: undefined })).toEqual(noPlan(''));
  expect(await preview({}, { enabled: false })).toEqual({ lines: [], errors: [] });
});

test('public output does not say what a private board holds', async () => {
  const { project, plan, app } = withBoard();
  project.add(app.issue().close(), { Status: 'Todo' });
  expect((await plan({ run: {} })).proposals[0]).not.toHaveProperty('from');
});

test('a snapshot gives the same board back, with no request', async () => {
  const { sim, github, project, board, app, ops } = withBoard();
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
  await expect(readBoard(withBoard().github, source)).rejects.toThrow(message);
});

import { expect, test } from 'vitest';
import { POOLS } from '../organization.js';
import { Scene } from '../scene.js';
import { pollSettings } from '../settings/builders.js';

function withSandbox(config: object = {}) {
  const scene = new Scene({ follow: ['!Acme/Sandbox', 'acme/*'], ...config });
  return { scene, sandbox: scene.sim.repository('acme/sandbox') };
}

test('the poll, health and doctor ask nothing about a repository that is left out', async () => {
  const { scene, sandbox } = withSandbox();
  scene.ready({}, sandbox);
  const asked = () => JSON.stringify(scene.sim.requests).toLowerCase();

  expect(await scene.decide(scene.ready())).toMatchObject({ step: 'merge' });
  expect(asked()).not.toContain('sandbox');
  await scene.health();
  expect(asked()).not.toContain('sandbox');
  await scene.doctor();
  expect(asked()).not.toContain('sandbox');
});

test('no run starts there, the executor refuses it, and explain warns', async () => {
  const { scene, sandbox } = withSandbox();
  scene.pools = POOLS;
  const pr = scene.red({}, sandbox);

  await expect(scene.compose('fix', pr, { pool: 'small' })).rejects.toThrow('is not in "follow"');
  expect((await scene.explain(pr)).explanation.warnings).toEqual([expect.stringContaining('do not follow')]);
  await scene.withAgent({ kinds: ['triage'], maxDispatchesPerDay: 5, maxDispatchesPerPass: 5 }).look();
  const target = { repository: 'acme/sandbox', item: sandbox.issue({}).number };
  const request = {
    type: 'supervisor_action',
    action: 'dispatch',
    kind: 'triage',
    pool: 'small',
    reason: 'no-plan',
  };
  expect(JSON.stringify(await scene.executeFile([{ ...request, ...target }]))).toContain('not in follow');
  expect(scene.dispatches).toEqual([]);
});

test('the dispatch repository may be left out, and doctor still checks it', async () => {
  const { scene } = withSandbox({ follow: ['acme/*', '!acme/ops'], dispatchWorkflow: 'absent.yml' });
  expect(JSON.stringify(await scene.doctor())).toContain('absent.yml');
});

test('an exclusion is spelt like any repository', () => {
  const follow = ['acme/*', '! https://github.com/acme/old.git'];
  expect(pollSettings({ follow }).config.follow).toEqual(['acme/*', '!acme/old']);
});

test.each([
  [['!acme/old'], 'follow: only leaves repositories out'],
  [['acme/*', '!acme/old-*'], 'follow[1]: expected OWNER/REPO, OWNER/* or !OWNER/REPO, not "!acme/old-*"'],
])('%j is refused', (follow, message) => {
  expect(() => pollSettings({ follow })).toThrow(message);
});

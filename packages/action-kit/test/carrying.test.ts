import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@agent-board/core/github/client/client';
import { known } from '@agent-board/core/model/known';
import { Simulator } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { artifactCarrier } from '../src/artifact-carrier.js';
import { actionContext } from '../src/context.js';
import { log } from '../src/log.js';
import { step } from './step.js';

const NAME = 'agent-board-health-supervisor';
const OWN = { workflow: 'supervisor.yml', event: 'schedule', outcome: 'success' } as const;

function fleet() {
  const sim = new Simulator();
  const repo = sim.repository('acme/ops');
  const origin = { repository: 'acme/ops', workflow: 'supervisor.yml', carrier: 'health' };
  const load = () => artifactCarrier(connect(sim.connection('acme-bot')).github, origin, log).load();
  return { sim, repo, load };
}

describe('in an artifact', () => {
  test('a first run surely has no files, at the cost of one request', async () => {
    const { sim, load } = fleet();
    expect(await load()).toEqual(known({}));
    expect(sim.requests).toHaveLength(1);
  });

  test("the newest run's files are taken", async () => {
    const { repo, load } = fleet();
    repo.run(OWN).artifact(NAME, { 'health.json': 'old' });
    repo.run(OWN).artifact(NAME, { 'health.json': 'né' });
    repo.run(OWN).artifact('agent-board-poll-supervisor', { 'health.json': 'other' });
    expect(await load()).toEqual(known({ 'health.json': 'né' }));
  });

  test.each([
    [
      'a fork whose branch is called main',
      (sim: Simulator) => ({ branch: 'main', headRepository: sim.repository('stranger/ops') }),
    ],
    ['another branch', () => ({ branch: 'feature', event: 'push' })],
    ['a pull request from the default branch', () => ({ event: 'pull_request' })],
    ['another workflow', () => ({ workflow: 'ci.yml' })],
  ])('a newer one from %s is passed over', async (_where, differences) => {
    const { sim, repo, load } = fleet();
    repo.run(OWN).artifact(NAME, { 'health.json': 'ours' });
    repo.run({ ...OWN, ...differences(sim) }).artifact(NAME, { 'health.json': 'forged' });
    expect(await load()).toEqual(known({ 'health.json': 'ours' }));
  });

  test.each([
    [6, () => ({ workflow: 'ci.yml' })],
    [301, () => ({ branch: 'feature' })],
  ])('ours is unknown, not absent, under %i untrusted ones', async (count, differences) => {
    const { repo, load } = fleet();
    repo.run(OWN).artifact(NAME, { 'health.json': 'ours' });
    for (let made = 0; made < count; made++) repo.run({ ...OWN, ...differences() }).artifact(NAME, { x: '' });
    expect(await load()).toEqual({
      known: false,
      cause: expect.stringContaining('too many newer artifacts'),
    });
  });

  test('an expired one is absent', async () => {
    const { sim, repo, load } = fleet();
    repo.run(OWN).artifact(NAME, { 'health.json': 'ours' }, { expiresAt: sim.clock.now() + 1000 });
    sim.clock.advance(2000);
    expect(await load()).toEqual(known({}));
  });

  test.each(['actions/list-artifacts-for-repo', 'actions/get-workflow-run', 'actions/download-artifact'])(
    'a failure of %s is unknown, not absent',
    async (operation) => {
      const { sim, repo, load } = fleet();
      repo.run(OWN).artifact(NAME, { 'health.json': 'ours' });
      sim.faults.status(operation, 403);
      expect(await load()).toEqual({ known: false, cause: expect.stringContaining('403') });
    },
  );

  test("one run's upload is the next run's files, for the same shard alone", async () => {
    const sim = new Simulator({ realTime: true });
    const repo = sim.repository('acme/ops');
    await sim.listen();
    const carrierOf = (index: number) => {
      step(
        { token: sim.connection('acme-bot').token },
        sim.runnerEnvironment(repo.run({ ...OWN, outcome: 'in_progress' })),
      );
      return actionContext('poll', { shard: { index, count: 2 } }).carrier;
    };
    try {
      await carrierOf(1).save({ 'state.json': '{"cursor":1}' });
      expect(await carrierOf(1).load()).toEqual(known({ 'state.json': '{"cursor":1}' }));
      expect(await carrierOf(2).load()).toEqual(known({}));
    } finally {
      await sim.close();
    }
  });

  test('an upload that fails only warns', async () => {
    const seen = step();
    const origin = { repository: 'acme/ops', workflow: 'supervisor.yml', carrier: 'health' };
    await artifactCarrier(connect(new Simulator().connection('acme-bot')).github, origin, log).save({
      'health.json': '{}',
    });
    expect(seen.log().at(-1)).toMatch(/^::warning::Nothing is carried.*ACTIONS_RUNTIME_TOKEN/);
    expect(process.exitCode).toBeUndefined();
  });
});

describe('in state-dir', () => {
  const inputs = { token: 'a-token-of-ours', 'state-dir': 'state', 'config-source': 'workspace' };

  test('each action and shard has a subfolder, and leaves no draft in it', async () => {
    const { temp } = step(inputs);
    const { carrier } = actionContext('poll', { shard: { index: 2, count: 4 } });
    expect(await carrier.load()).toEqual(known({}));
    await carrier.save({ 'state.json': 'one' });
    await carrier.save({ 'state.json': 'two' });

    expect(await carrier.load()).toEqual(known({ 'state.json': 'two' }));
    expect(readdirSync(join(temp, 'state/poll-2-of-4'))).toEqual(['state.json']);
    expect(await actionContext('trigger').carrier.load()).toEqual(known({}));
  });

  test('a folder that cannot be used is unknown, and saving to it only warns', async () => {
    const seen = step(inputs);
    writeFileSync(join(seen.temp, 'state'), 'a file');
    const { carrier } = actionContext('poll');
    expect(await carrier.load()).toMatchObject({ known: false });
    await carrier.save({ 'state.json': 'one' });
    expect(seen.log().at(-1)).toMatch(/^::warning::Nothing is carried/);
  });
});

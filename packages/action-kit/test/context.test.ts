import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { actionContext } from '../src/context.js';
import { readRunner } from '../src/runner.js';
import { step } from './step.js';

let sim: Simulator;
beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  await sim.listen();
});
afterEach(() => sim.close());

function stepInOps(inputs: Record<string, string> = {}) {
  const run = sim.repository('acme/ops').run({ workflow: 'poll.yml', outcome: 'in_progress' });
  const seen = step({ token: sim.connection('acme-bot').token, ...inputs }, sim.runnerEnvironment(run));
  writeFileSync(join(seen.temp, 'config.json'), 'from the checkout');
  return seen;
}

async function settingsAt(path: string): Promise<string | undefined> {
  const bytes = (await actionContext('poll').files.read([path])).get(path);
  return bytes ? Buffer.from(bytes).toString() : undefined;
}

test('a preview is handed nothing that can write', () => {
  stepInOps();
  expect(actionContext('poll').writers).toBeUndefined();
});

test('a dispatch token gets a writer of its own, and is masked', () => {
  const seen = stepInOps({ apply: 'true', 'dispatch-token': 'the-dispatch-token' });
  const { writers } = actionContext('poll');
  expect(writers?.dispatch).not.toBe(writers?.bot);
  expect(seen.log()).toContain('::add-mask::the-dispatch-token');
});

test('settings come from the default branch, whatever is checked out', async () => {
  sim.repository('acme/ops').file('config.json', 'from main');
  stepInOps();
  expect(await settingsAt('./config.json')).toBe('from main');
  expect(await settingsAt('absent.json')).toBeUndefined();
  await expect(settingsAt('../config.json')).rejects.toThrow('set config-source to "workspace"');
});

test('settings that cannot be read are an error, not absent', async () => {
  stepInOps();
  sim.faults.status('*', 403);
  await expect(settingsAt('config.json')).rejects.toThrow(
    /default branch of acme\/ops could not be read[^]*contents: read/,
  );
});

test('with config-source workspace they are local files, and cost no request', async () => {
  stepInOps({ 'config-source': 'workspace' });
  expect(await settingsAt('config.json')).toBe('from the checkout');
  expect(sim.requests).toEqual([]);
});

test("the run is named by the calling workflow's file", () => {
  step(
    {},
    {
      GITHUB_SERVER_URL: 'https://git.example.com/',
      GITHUB_REPOSITORY: 'acme/ops',
      GITHUB_RUN_ID: '77',
      GITHUB_RUN_NUMBER: '5',
      GITHUB_RUN_ATTEMPT: '2',
      GITHUB_EVENT_NAME: 'schedule',
      GITHUB_WORKFLOW_REF: 'acme/ops/.github/workflows/poll.yml@refs/heads/a@b',
    },
  );
  const url = 'https://git.example.com/acme/ops/actions/runs/77';
  expect(readRunner().run).toEqual({
    id: 77,
    number: 5,
    attempt: 2,
    url,
    workflow: 'poll.yml',
    event: 'schedule',
  });
});

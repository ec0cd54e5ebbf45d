import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Simulator } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { runBuiltAction, type ActionOptions } from '../../packages/action-kit/test/built.js';
import { Scene } from '../../packages/goal/test/scene.js';

function step(scene: Scene, inputs: ActionOptions['inputs'], onStart?: ActionOptions['onStart']) {
  const env = { ...scene.env, GITHUB_REPOSITORY: 'acme/app', GITHUB_TOKEN: 'the-jobs-own-token' };
  return runBuiltAction('goal', {
    cwd: scene.work,
    env,
    onStart,
    inputs: { task: 'Mend the parser.', ...inputs },
  });
}

test('a proven goal gives its outputs, and neither agent nor gate can command the runner', async () => {
  const shout =
    'echo "::set-output name=outcome::x"; echo "a ##[error]b" >&2; env | grep -E "INPUT_|GITHUB_OUTPUT|own-token"';
  const scene = new Scene(
    `${shout}; claims`,
    'commits lexer; echo Mended. > .supervisor/result.md; claims; costs 0.5',
  );
  const { exitCode, outputs, stdout, summary } = await step(scene.repository(), {
    gates: `${shout}; test -f lexer`,
  });

  expect(exitCode).toBe(0);
  expect(outputs).toMatchObject({ outcome: 'done', restarts: '0', 'cost-usd': '0.5' });
  expect(readFileSync(outputs['result-file'] ?? '', 'utf8')).toBe('Mended.\n');
  expect(scene.bundledFiles(outputs['result-dir'])).toEqual(['README', 'lexer']);
  expect(summary).toContain('1 gate passed');
  expect(stdout).toContain('| ::set-output');
  expect(stdout).not.toMatch(/^\s*::|##\[|INPUT_\w+=|GITHUB_OUTPUT=/m);
});

test('a cancelled step pauses without failing, and only a job with its state-key goes on from there', async () => {
  const first = new Scene('commits lexer; hangs').repository();
  const [second, stranger] = [new Scene('claims').repository(first), new Scene('claims').repository(first)];
  const carry = { 'state-key': 'acme/app#7', 'state-dir': join(first.root, 'state') };

  const cancelled = await step(
    first,
    carry,
    (child) => void first.hanging().then(() => child.kill('SIGINT')),
  );
  expect(cancelled).toMatchObject({ exitCode: 0, outputs: { outcome: 'paused' } });

  await Promise.all([step(second, carry), step(stranger, { ...carry, 'state-key': 'acme/app 7' })]);
  expect([second.has('lexer'), stranger.has('lexer')]).toEqual([true, false]);
});

test('a blocked goal does not fail the step, and shows its undelivered escalation', async () => {
  const finished = await step(new Scene(), {
    command: 'echo "decision: which database?" > .supervisor/BLOCKED',
  });

  expect(finished).toMatchObject({ exitCode: 0, outputs: { outcome: 'blocked' } });
  expect(finished.warnings).toEqual([expect.stringContaining('which database?')]);
  expect(finished.summary).toContain('Not delivered');
});

test('a bad input fails the step before anything runs', async () => {
  const scene = new Scene('claims');
  const { exitCode, errors } = await step(scene, { 'budget-usd': 'five' });

  expect([exitCode, errors]).toEqual([1, [expect.stringContaining('"budget-usd" is "five"')]]);
  expect(scene.has('.supervisor')).toBe(false);
});

test('with no state-dir the commits travel as an artifact, and a state that cannot be read launches nothing', async () => {
  const sim = new Simulator({ realTime: true });
  const repo = sim.repository('acme/ops');
  await sim.listen();
  const job = (scene: Scene, token = sim.connection('acme-bot').token) => {
    const run = repo.run({ workflow: 'agent.yml', event: 'workflow_dispatch', outcome: 'in_progress' });
    const inputs = { task: 'Mend the parser.', token, 'state-key': 'parser', 'budget-usd': 1 };
    return runBuiltAction('goal', {
      cwd: scene.work,
      inputs,
      env: { ...scene.env, ...sim.runnerEnvironment(run) },
    });
  };
  try {
    const first = new Scene('commits lexer; costs 1').repository();
    const second = new Scene('claims').repository(first);
    expect(await job(first)).toMatchObject({ warnings: [], outputs: { outcome: 'paused' } });

    expect((await job(second, 'a-revoked-token')).errors).toEqual([expect.stringContaining('is unknown')]);
    expect(second.launches()).toBe(0);

    expect((await job(second)).outputs.outcome).toBe('done');
    expect(second.has('lexer')).toBe(true);
  } finally {
    await sim.close();
  }
});

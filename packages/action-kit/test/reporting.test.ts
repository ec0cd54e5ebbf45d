import { readFileSync } from 'node:fs';
import { Mistake } from '@agent-board/core/model/mistake';
import { expect, test } from 'vitest';
import { readInputs, secret } from '../src/inputs.js';
import { log, runAction } from '../src/log.js';
import { setOutputs, writeReport, writeSummary } from '../src/outputs.js';
import { step } from './step.js';

test('a step that throws nothing passes in silence', async () => {
  const seen = step();
  await runAction(() => undefined);
  expect(seen.log()).toEqual([]);
  expect(process.exitCode).toBeUndefined();
});

test('a mistake fails the step with its message alone', async () => {
  const seen = step();
  await runAction(() => Promise.reject(new Mistake('first\nsecond')));
  expect(seen.log()).toEqual(['::error::first%0Asecond']);
  expect(process.exitCode).toBe(1);
});

test('a fault of our own fails the step and says where it happened', async () => {
  const seen = step();
  await runAction(() => Promise.reject(new TypeError('oops')));
  expect(seen.log()[0]).toBe('::error::oops');
  expect(seen.log().join('\n')).toMatch(/Please report it[^]*reporting\.test\.ts/);
  expect(process.exitCode).toBe(1);
});

test('a title in the log or in a warning gives the runner no command', () => {
  const seen = step();
  log.info('::stop-commands::x\n##[error]y');
  log.warn('a\n::add-mask::b ##[group]');
  expect(seen.log()).toEqual([': :stop-commands::x ## [error]y', '::warning::a%0A: :add-mask::b ## [group]']);
});

test('an output cannot set another', () => {
  const seen = step();
  const task = 'x\nEOF\nghadelimiter_\nact=true';
  setOutputs({ task, merged: 0, daily: false, failing: ['poll'], pool: undefined });
  expect(seen.outputs()).toEqual({ task, merged: '0', daily: 'false', failing: '["poll"]' });
});

test('a secret input reaches the runner as a mask, and nothing else', () => {
  const seen = step({ token: 'open-sesame' });
  const leak = `it is ${readInputs({ token: secret }).token}`;
  log.info(leak);
  setOutputs({ reason: leak });
  writeSummary(leak);
  const report = writeReport('report.json', { errors: [leak] });

  expect(seen.log()).toEqual(['::add-mask::open-sesame', 'it is [redacted]']);
  expect(seen.outputs()).toEqual({ reason: 'it is [redacted]' });
  expect(seen.summary()).toBe('it is [redacted]\n');
  expect(JSON.parse(readFileSync(report, 'utf8'))).toEqual({ errors: ['it is [redacted]'] });
});

test('a summary that the runner would drop is cut at a line', () => {
  const seen = step();
  writeSummary('| 日本語 |\n'.repeat(100_000));
  expect(Buffer.byteLength(seen.summary())).toBeLessThanOrEqual(1024 * 1024);
  expect(Buffer.byteLength(seen.summary())).toBeGreaterThan(1023 * 1024);
  expect(seen.summary().slice(-70)).toMatch(/語 \|\n\n\[cut\]/);
});

test('a summary that cannot be written only warns', () => {
  const seen = step({}, { GITHUB_STEP_SUMMARY: '/dev/null/summary' });
  writeSummary('done');
  expect(seen.log()).toEqual([expect.stringContaining('::warning::The job summary could not be written')]);
});

test("two steps' reports of one name are two files in the job's temporary folder", () => {
  const seen = step();
  const paths = [writeReport('task.md', 'one'), writeReport('task.md', 'two')];
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['one', 'two']);
  expect(paths.every((path) => path.startsWith(seen.temp))).toBe(true);
});

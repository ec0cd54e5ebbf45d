/** A goal that the first release paused is taken up by every later one. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sample, samplePath } from '../../core/test/compatibility/stored.js';
import { Bench } from './bench.js';

test('from its .supervisor folder, with its session and what it has spent', async () => {
  const bench = new Bench('claims; costs 1.25');
  cpSync(samplePath('supervisor'), join(bench.work, '.supervisor'), { recursive: true });

  const { result } = await bench.run({ budgetUsd: 2 });

  expect(result).toMatchObject({ outcome: 'done', cost: { usd: 1.25 } });
  expect(bench.flag(1, '--resume')).toBe(sample('supervisor/session-id').trim());
  expect(bench.flag(1, '--max-budget-usd')).toBe('1');
});

test('from the file that an earlier job carried, with its notes', async () => {
  const bench = new Bench('claims');
  const carried = { files: { 'goal.json': sample('goal.json') }, transcripts: false };

  const { result } = await bench.run({}, { carried });

  expect(result.outcome).toBe('done');
  expect(bench.read('.supervisor/checkpoint.md')).toContain('The lexer.');
});

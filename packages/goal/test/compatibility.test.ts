/** A goal that the first release paused is taken up by every later one. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sample, samplePath } from '../../core/test/compatibility/stored.js';
import { Scene } from './scene.js';

test('from its .supervisor folder, with its session and what it has spent', async () => {
  const scene = new Scene('claims; costs 1.25');
  cpSync(samplePath('supervisor'), join(scene.work, '.supervisor'), { recursive: true });

  const { result } = await scene.run({ budgetUsd: 2 });

  expect(result).toMatchObject({ outcome: 'done', cost: { usd: 1.25 } });
  expect(scene.flag(1, '--resume')).toBe(sample('supervisor/session-id').trim());
  expect(scene.flag(1, '--max-budget-usd')).toBe('1');
});

test('from the file that an earlier job carried, with its notes', async () => {
  const scene = new Scene('claims');
  const carried = { files: { 'goal.json': sample('goal.json') }, transcripts: false };

  const { result } = await scene.run({}, { carried });

  expect(result.outcome).toBe('done');
  expect(scene.read('.supervisor/checkpoint.md')).toContain('The lexer.');
});

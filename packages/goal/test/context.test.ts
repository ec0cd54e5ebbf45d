import { expect, test } from 'vitest';
import { Scene } from './scene.js';

// The scripted model has 200,000 tokens: 140,000 is 70%, and 170,000 is 85%.
const commitsAt = (tokens: number): string => `calls ${tokens}; commits lexer; returns ${tokens}`;

test.each([
  ['below 70%, at a seam', commitsAt(139_000)],
  ['from 70%, with no new commit', 'calls 150000; returns 150000'],
  ['from 70%, with an edit half done', 'calls 150000; commits lexer; touch parser; returns 150000'],
  ['from 70%, with a subagent running', `task started; ${commitsAt(150_000)}`],
  ['at 85% exactly', 'calls 170000; returns 170000'],
])('%s, the agent is left alone', async (_when, steps) => {
  const scene = new Scene(`${steps}; heard 1; rm -f parser; claims`).repository();
  const { goals } = await scene.run();

  expect(scene.launches()).toBe(1);
  expect(goals[0]?.escalations).toEqual([]);
});

test('from 70%, a new session begins at the next seam with the six items', async () => {
  const notes =
    '## Story\\nlexing\\n## Invariants\\nno regex\\n## Decisions\\ntabs\\n## Deviations\\nslow\\n';
  const first = `printf "${notes}" > .supervisor/checkpoint.md; task started; task notification; ${commitsAt(140_000)}; hangs`;
  const scene = new Scene(first, 'claims').repository();
  const { result, goals } = await scene.run({ gates: ['test -f lexer'] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(goals[0]?.escalations).toEqual([]);
  expect(scene.flag(2, '--resume')).toBeUndefined();
  expect(scene.prompt(2)).toMatch(
    /1\. .*contract\.md\n2\. .*lexing\n3\. .*no regex\n4\. .*tabs\n5\. .*slow\n6\. The communication boundary/,
  );
});

test('a commit with a red gate is no seam: the session goes on, and the gate has no strike', async () => {
  const scene = new Scene(`${commitsAt(150_000)}; hangs`, 'claims', 'commits parser; claims').repository();
  const { result } = await scene.run({ gates: ['test -f parser'] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(scene.flag(2, '--resume')).toBe(scene.flag(1, '--session-id'));
});

test('above 85%, the current tool call ends first, then a new session begins and the operator is told', async () => {
  const scene = new Scene('calls 172000; heard 1; sleep 0.1; touch whole; returns 172000; hangs', 'claims');
  const { result, goals } = await scene.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(scene.has('whole')).toBe(true);
  expect(scene.flag(2, '--resume')).toBeUndefined();
  expect(goals[0]?.escalations).toMatchObject([{ summary: expect.stringContaining('86% full') }]);
});

test('sessions that begin full are not relaunched for ever', async () => {
  const scene = new Scene('calls 900; returns 900; hangs');
  const { result } = await scene.run({ contextWindow: 1000 });

  expect(result.outcome).toBe('blocked');
  expect(scene.launches()).toBe(3);
});

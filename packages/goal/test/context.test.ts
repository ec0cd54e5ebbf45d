import { expect, test } from '@jest/globals';
import { Bench } from './bench.js';

// The scripted model has 200,000 tokens: 140,000 is 70%, and 170,000 is 85%.
const commitsAt = (tokens: number): string => `calls ${tokens}; commits lexer; returns ${tokens}`;

test.each([
  ['below 70%, at a seam', commitsAt(139_000)],
  ['from 70%, with no new commit', 'calls 150000; returns 150000'],
  ['from 70%, with an edit half done', 'calls 150000; commits lexer; touch parser; returns 150000'],
  ['from 70%, with a subagent running', `task started; ${commitsAt(150_000)}`],
  ['at 85% exactly', 'calls 170000; returns 170000'],
])('%s, the agent is left alone', async (_when, steps) => {
  const bench = new Bench(`${steps}; heard 1; claims`).repository();
  const { goals } = await bench.run();

  expect(bench.launches()).toBe(1);
  expect(goals[0]?.escalations).toEqual([]);
});

test('from 70%, a new session begins at the next seam with the six items', async () => {
  const notes =
    '## Story\\nlexing\\n## Invariants\\nno regex\\n## Decisions\\ntabs\\n## Deviations\\nslow\\n';
  const first = `printf "${notes}" > .supervisor/checkpoint.md; task started; task notification; ${commitsAt(140_000)}; hangs`;
  const bench = new Bench(first, 'claims').repository();
  const { result, goals } = await bench.run({ gates: ['test -f lexer'] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(goals[0]?.escalations).toEqual([]);
  expect(bench.flag(2, '--resume')).toBeUndefined();
  expect(bench.prompt(2)).toMatch(
    /1\. .*contract\.md\n2\. .*lexing\n3\. .*no regex\n4\. .*tabs\n5\. .*slow\n6\. The communication boundary/,
  );
});

test('a commit with a red gate is no seam: the session goes on, and the gate has no strike', async () => {
  const bench = new Bench(`${commitsAt(150_000)}; hangs`, 'claims', 'commits parser; claims').repository();
  const { result } = await bench.run({ gates: ['test -f parser'] });

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(bench.flag(2, '--resume')).toBe(bench.flag(1, '--session-id'));
});

test('above 85%, the current tool call ends first, then a new session begins and the operator is told', async () => {
  const bench = new Bench('calls 172000; heard 1; sleep 0.1; touch whole; returns 172000; hangs', 'claims');
  const { result, goals } = await bench.run();

  expect(result).toMatchObject({ outcome: 'done', restarts: 0 });
  expect(bench.has('whole')).toBe(true);
  expect(bench.flag(2, '--resume')).toBeUndefined();
  expect(goals[0]?.escalations).toMatchObject([{ summary: expect.stringContaining('86% full') }]);
});

test('sessions that begin full are not relaunched for ever', async () => {
  const bench = new Bench('calls 900; returns 900; hangs');
  const { result } = await bench.run({ contextWindow: 1000 });

  expect(result.outcome).toBe('blocked');
  expect(bench.launches()).toBe(3);
});

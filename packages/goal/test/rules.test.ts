import { readResult, writeResult, type AgentResult } from '@agent-board/core/formats/result';
import { describe, expect, test } from 'vitest';
import { judgeClaim } from '../src/rules/next-step.js';
import { bandOf } from '../src/rules/context.js';
import { checkpointFrom, withCheckpoint } from '../src/rules/notes.js';
import { byPriority, worstOutcome, type Urgency } from '../src/rules/priority.js';
import { planRestart } from '../src/rules/restarts.js';
import { afterSession, afterTurn, costOf } from '../src/rules/spend.js';
import { resolveSettings, type GoalOptions } from '../src/settings.js';
import { newState } from '../src/store/state.js';

describe('restarts', () => {
  const limits = { maxRestarts: 10, windowMs: 3_600_000, backoffMs: 5000 };
  const crash = { lasted: 1000, failed: true };

  test('the backoff doubles to five minutes, and starts over after a long turn', () => {
    let { restarts } = newState();
    const delays = [...Array(7).fill(crash), { lasted: 300_000, failed: true }].map((turn) => {
      const restart = planRestart(restarts, turn, limits, 0);
      restarts = restart?.restarts ?? restarts;
      return (restart?.delay ?? NaN) / 1000;
    });
    expect(delays).toEqual([10, 20, 40, 80, 160, 300, 300, 5]);
  });

  test('only restarts within the window count', () => {
    const restarts = { ...newState().restarts, recent: [0, 10] };
    const two = { ...limits, maxRestarts: 2 };
    expect(planRestart(restarts, crash, two, 3_599_999)).toBeUndefined();
    expect(planRestart(restarts, crash, two, 3_600_000)?.restarts.recent).toEqual([10, 3_600_000]);
  });

  test.each([
    [{ lasted: 59_999, failed: true }, true],
    [{ lasted: 60_000, failed: true }, false],
    [{ lasted: 1, failed: false }, false],
  ])('after two fast failures, %j discards the session: %s', (turn, discarded) => {
    const restarts = { ...newState().restarts, fastFailures: 2 };
    expect(planRestart(restarts, turn, limits, 0)?.discardSession).toBe(discarded);
  });
});

describe('spend', () => {
  const reported = (usd: number) => ({ reportedUsd: usd, estimatedUsd: 9, saved: true });
  const first = afterTurn(newState().spend, reported(1));

  test("a session's totals are not summed, but sessions are", () => {
    expect(costOf(afterTurn(first, reported(3)))).toEqual({ usd: 3, partial: false });
    expect(costOf(afterTurn(afterSession(first), reported(3))).usd).toBe(4);
    expect(costOf(afterTurn(first, reported(0.5))).usd).toBe(1.5);
  });

  test('the next report replaces the estimate of a turn that was ended gently, not of one that was killed', () => {
    const ended = afterTurn(first, { estimatedUsd: 2, saved: true });
    const killed = afterTurn(first, { estimatedUsd: 2, saved: false });
    expect(costOf(ended)).toEqual({ usd: 3, partial: true });
    expect(costOf(afterSession(ended))).toEqual({ usd: 3, partial: true });
    expect(costOf(afterTurn(ended, reported(4)))).toEqual({ usd: 4, partial: false });
    expect(costOf(afterTurn(killed, reported(2)))).toEqual({ usd: 4, partial: true });
  });
});

test('the bands begin at 70% and above 85%', () => {
  expect([undefined, 0.699, 0.7, 0.85, 0.851].map(bandOf)).toEqual([
    'roomy',
    'roomy',
    'high',
    'high',
    'full',
  ]);
});

test('a gate that passed in between still fails twice', () => {
  const run = (command: string, passed: boolean) => ({ command, passed, ending: '', output: '' });
  expect(judgeClaim([run('a', true), run('b', false)], ['a'])).toMatchObject({ strikes: ['a', 'b'] });
  expect(judgeClaim([run('a', false), run('b', true)], ['a', 'b']).verdict).toBe('failed-twice');
});

test('the blocked come first, then the full, the idle, the high, and the longest waiting', () => {
  const sorted: Urgency[] = [
    { outcome: 'blocked' },
    { context: 0.9 },
    { outcome: 'done' },
    { context: 0.75 },
    { evidenceAt: 1 },
    { evidenceAt: 2 },
    {},
  ];
  expect(sorted.toReversed().sort(byPriority)).toEqual(sorted);
  expect(worstOutcome(['done', 'gave-up', 'blocked'])).toBe('gave-up');
  expect(worstOutcome(['paused', 'done'])).toBe('paused');
});

test("an agent's own checkpoint block is kept, with the runner's reason", () => {
  const block = { reason: 'incomplete', done: 'a', left: 'b', next: 'c' } as const;
  const stop = { outcome: 'paused', reason: '', limit: 'budget' } as const;
  expect(checkpointFrom(withCheckpoint('', block), stop)).toEqual({ ...block, reason: 'budget' });
});

test.each<[Partial<GoalOptions>, string]>([
  [{ task: ' ' }, 'nothing to do'],
  [{ goal: '/goal.md' }, 'only one of'],
  [{ task: undefined, advisors: ['a', 'b', 'c', 'd'] }, 'at most 3'],
  [{ agent: 'command' }, 'needs a "command"'],
  [{ agent: 'codex', command: 'x' }, 'the agent is "codex"'],
  [{ agent: 'codex', mode: 'workflow' }, 'Workflow tool'],
  [{ mode: 'workflow' }, 'workflow script'],
  [{ slackWebhook: 'hooks' }, 'Slack webhook'],
])('the options %j are refused', (options, message) => {
  expect(() => resolveSettings({ workingDirectory: '/', task: 'Mend.', ...options })).toThrow(message);
});

test('a result reads back as written, and a bad one is refused without being quoted', () => {
  const result: AgentResult = { outcome: 'done', reason: 'Fine.', cost: { usd: 1, partial: false } };
  expect(readResult(writeResult(result))).toEqual({ known: true, value: result });
  expect(['{', '{}', writeResult({ ...result, startCommit: '--upload-pack=x' })].map(readResult)).toEqual([
    { known: false, cause: 'result.json is not JSON' },
    { known: false, cause: 'result.json is not agent-board/result/v1' },
    { known: false, cause: 'result.json has a missing or invalid startCommit' },
  ]);
});

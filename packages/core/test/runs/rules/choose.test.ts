import { describe, expect, test } from 'vitest';
import { readUsageSnapshot } from '../../../src/formats/usage-snapshot.js';
import { HOUR, MINUTE, timestamp } from '../../../src/model/time.js';
import type { RoundWant } from '../../../src/pulls/plan.js';
import { paceOf, poolsLine } from '../../../src/runs/rules/pace.js';
import { choosePool, type PoolRequest } from '../../../src/runs/rules/pools.js';
import { NOW, pollSettings } from '../../settings/builders.js';
import { PACE, snapshotComment, usage } from './builders.js';

const pools = { b: { tier: 1 }, a: { tier: 1 }, hand: { tier: 1, auto: false } };

type Want = RoundWant | { kind: 'triage' | 'research' | 'implement' };

const requestFor = (want: Want) =>
  (['fix', 'rebase', 'continue', 'answer'].includes(want.kind)
    ? { kind: 'fix', round: want }
    : want) as PoolRequest;

function unpaced(config: object, want: Want) {
  const settings = pollSettings(config, { pools });
  return choosePool(requestFor(want), settings, paceOf(settings, undefined, NOW));
}

describe('without pacing', () => {
  const config = {
    fixPools: ['a', 'b'],
    toilFixPool: 'toil',
    conflictFixPool: 'conflict',
    diagnosticPool: 'deep',
    kindPools: { fix: 'unused', triage: 'tier-1' },
    continuation: { pools: { budget: 'rich', cap: 'high' } },
  };

  test.each<[Want, string | undefined]>([
    [{ kind: 'fix', round: 1 }, 'a'],
    [{ kind: 'fix', round: 2, lastPool: 'a' }, 'b'],
    [{ kind: 'fix', round: 1, conflict: true }, 'a'],
    [{ kind: 'fix', round: 1, toil: true }, 'toil'],
    [{ kind: 'fix', round: 1, toil: true, conflict: true }, 'conflict'],
    [{ kind: 'fix', round: 2, toil: true }, 'b'],
    [{ kind: 'fix', round: 2, lastPool: 'toil' }, 'a'],
    [{ kind: 'fix', round: 2, lastPool: 'conflict' }, 'a'],
    [{ kind: 'fix', round: 3, diagnostic: true }, 'deep'],
    [{ kind: 'rebase', round: 2 }, 'conflict'],
    [{ kind: 'answer', round: 2, toil: true }, 'a'],
    [{ kind: 'continue', round: 1, checkpointReason: 'budget', raised: true }, 'rich'],
    [{ kind: 'continue', round: 2, checkpointReason: 'incomplete', lastPool: 'toil' }, 'b'],
    [{ kind: 'continue', round: 2, checkpointReason: 'cap', raised: true }, 'b'],
    [{ kind: 'triage' }, 'a'],
    [{ kind: 'research' }, undefined],
  ])('%j takes %s', (want, pool) => {
    expect(unpaced(config, want)).toEqual({ pool });
  });

  test('the first use of the cap pool says so', () => {
    expect(unpaced(config, { kind: 'continue', checkpointReason: 'cap' })).toEqual({
      pool: 'high',
      raising: true,
    });
  });

  test.each<[object, Want, string | undefined]>([
    [{}, { kind: 'fix', toil: true }, undefined],
    [{ fixPools: ['a', 'b'] }, { kind: 'fix', round: 2 }, 'b'],
    [{ fixPools: ['a', 'b'] }, { kind: 'rebase', round: 2 }, 'a'],
    [{ fixPools: ['tier-1'] }, { kind: 'fix', round: 2 }, 'b'],
    [{ fixPools: ['tier-1'] }, { kind: 'continue', round: 3 }, 'a'],
    [{ kindPools: { fix: 'tier-1' } }, { kind: 'fix', round: 2 }, 'a'],
    [{ toilFixPool: 'toil' }, { kind: 'rebase' }, 'toil'],
    [{ toilFixPool: 'toil' }, { kind: 'fix', toil: true, conflict: true }, 'toil'],
  ])('under %j, %j takes %s', (keys, want, pool) => {
    expect(unpaced(keys, want)).toEqual({ pool });
  });

  test('there is no pools line', () => {
    expect(poolsLine(paceOf(pollSettings(config, { pools }), undefined, NOW))).toBeUndefined();
  });
});

function paced(entries: object, { overrides = [] as object[], age = 0, config = {} } = {}) {
  const keys = { fixPools: ['a', 'b'], pace: { ...PACE, marginPercent: 5, overrides }, ...config };
  const settings = pollSettings(keys, { pools });
  const pace = paceOf(settings, readUsageSnapshot([snapshotComment(entries, NOW - age)], PACE.bot), NOW);
  return {
    pace,
    line: poolsLine(pace),
    take: (want: Want = { kind: 'fix' }) => choosePool(requestFor(want), settings, pace),
  };
}

describe('with pacing', () => {
  const free = (used: number, allowed: number, burst = 0) =>
    usage(used, { hold: false, allowed_percent: allowed, burst });

  test('a round takes the pool with the most room, burst included', () => {
    const { take, line, pace } = paced({ a: free(10, 30), b: free(40, 45, 20) });
    expect(take()).toEqual({ pool: 'b' });
    expect(line).toBe('pools: a normal 10%/30%, b normal 40%/65%');
    expect(poolsLine(pace, { figures: false })).toBe('pools: a normal, b normal');
  });

  test('a tie goes to the usual turn', () => {
    const { take } = paced({ a: usage(10), b: usage(10) });
    expect([take(), take({ kind: 'fix', round: 2 })]).toEqual([{ pool: 'a' }, { pool: 'b' }]);
  });

  test.each([true, 'no', null, 0])('a hold of %j holds, whatever the room', (hold) => {
    const { take, line } = paced({ a: usage(0, { hold, next_dispatch_at: '2026-03-03T04:00:00Z' }) });
    expect(take()).toEqual({ pool: 'b' });
    expect(line).toBe('pools: a held until 2026-03-03T04:00Z, b unpaced');
  });

  test('only an entry with no hold is held for running ahead, until its window catches up', () => {
    expect(paced({ a: usage(55), b: usage(56) }).line).toBe(
      'pools: a normal 55%/50%, b held until 2026-03-02T10:00Z',
    );
    expect(paced({ a: free(90, 50), b: usage(100) }).line).toBe(
      'pools: a normal 90%/50%, b held until 2026-03-04T11:00Z',
    );
  });

  test.each([null, {}, usage(99, { resets_at: timestamp(NOW) }), usage(99, { window_minutes: 0 })])(
    'the entry %j is unpaced: behind a pool with room, and before one with none',
    (a) => {
      expect(paced({ a, b: usage(49) }).take()).toEqual({ pool: 'b' });
      expect(paced({ a, b: usage(51) }).take({ kind: 'fix', round: 2 })).toEqual({ pool: 'a' });
    },
  );

  test('a run waits when its one pool is held, or all of its tier', () => {
    const config = { toilFixPool: 'a', kindPools: { triage: 'tier-1' } };
    const held = usage(1, { hold: true });
    expect(paced({ a: held }, { config }).take({ kind: 'rebase' })).toEqual({ held: 'pool a held' });
    expect(paced({ a: held }, { config }).take({ kind: 'triage' })).toEqual({ pool: 'b' });
    expect(paced({ a: held, b: held }, { config }).take({ kind: 'triage' })).toEqual({
      held: 'pool a held, pool b held',
    });
  });

  test('a stale snapshot holds every run that has a pool', () => {
    expect(paced({}, { age: 45 * MINUTE }).take()).toEqual({ pool: 'a' });
    const { take, line } = paced({}, { age: 46 * MINUTE });
    expect(take()).toEqual({ held: 'pool a held, pool b held: the usage snapshot is 46 minutes old' });
    expect(take({ kind: 'research' })).toEqual({ pool: undefined });
    expect(line).toBe('pools: a held, b held; the usage snapshot is 46 minutes old');
  });

  test('so does one that is dated in the future, or was not read', () => {
    expect(paced({}, { age: -HOUR }).take()).toHaveProperty('held');
    expect(unpaced({ fixPools: ['a'], pace: PACE }, { kind: 'fix' })).toHaveProperty('held');
  });
});

describe('an override', () => {
  const of = (mode: string, until = NOW + HOUR) => ({
    overrides: [{ pool: 'a', mode, until: timestamp(until), reason: 'the release' }],
  });

  test('to spend lifts pacing and wins over more room', () => {
    const { take, line } = paced({ a: usage(99), b: usage(0) }, of('spend'));
    expect(take()).toEqual({ pool: 'a' });
    expect(line).toBe(
      'pools: a normal 99%/50% (override: spend until 2026-03-02T10:00Z, the release), b normal 0%/50%',
    );
  });

  test.each([
    usage(100),
    usage(100, { hold: false }),
    usage(100, { resets_at: 'soon' }),
    usage(100, { resets_at: undefined }),
    usage(1, { hold: true }),
  ])('to spend does not lift the cap in %j', (a) => {
    expect(paced({ a }, of('spend')).take()).toEqual({ pool: 'b' });
  });

  test('to spend goes on once a used-up window has reset', () => {
    expect(paced({ a: usage(100, { resets_at: timestamp(NOW) }), b: usage(0) }, of('spend')).take()).toEqual({
      pool: 'a',
    });
  });

  test('to spend does not stand in for missing usage', () => {
    expect(paced({}, { ...of('spend'), age: HOUR }).take()).toHaveProperty('held');
  });

  test('to hold holds a pool that has room', () => {
    const { take, line } = paced({ a: usage(0) }, of('hold'));
    expect(take()).toEqual({ pool: 'b' });
    expect(line).toContain('a held until 2026-03-02T10:00Z (override: hold');
  });

  test('that has expired is ignored, and named', () => {
    const { take, line } = paced({ a: usage(0) }, of('hold', NOW));
    expect(take()).toEqual({ pool: 'a' });
    expect(line).toBe('pools: a normal 0%/50%, b unpaced; override for a expired at 2026-03-02T09:00Z');
  });
});

test('a kind that is no round takes its own pool, never that of the fix rounds', () => {
  const config = { fixPools: ['a'], kindPools: { fix: 'a', implement: 'b' } };
  expect(unpaced(config, { kind: 'implement' })).toEqual({ pool: 'b' });
  expect(unpaced(config, { kind: 'research' })).toEqual({ pool: undefined });
});

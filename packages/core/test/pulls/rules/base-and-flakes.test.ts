import { describe, expect, test } from 'vitest';
import type { Check } from '../../../src/model/check.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import { check, CI, jobFailedAt, run } from '../builders.js';
import { FIRST_FIX, marked, MERGES, planOf, RED, said, type Example, type Story } from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const red = check('ci', 'FAILURE');
const BOTH_FIXED = 'failed-check: fix: checks ci and unit failed';

describe('waitForBase', () => {
  const base = (...baseChecks: Check[][]) => ({
    ...RED,
    config: { waitForBase: true },
    facts: { baseChecks },
  });
  const waited = (age: number, sha = 'head') => ({ base_wait: { sha, at: NOW - age } });
  const updated = (age: number, sha = 'head') => marked({ ...waited(HOUR), updated: { sha, at: NOW - age } });
  const waits = 'base-failing: wait on main to pass: check ci failed, as on main';
  const update = 'base-failing: update: main no longer fails check ci';
  const two = { checks: [red, check('unit', 'FAILURE')] };
  const outside = check('ci', 'FAILURE', { run: null });

  test.each<Story>([
    ['the base fails too', base([red]), waits],
    ['a status fails on both', { ...base([outside]), checks: [outside] }, waits],
    ['the option is off', { ...base([red]), config: {} }, FIRST_FIX],
    ['the base is unread', { ...base(), facts: { baseChecks: undefined } }, 'needs baseChecks'],
    ['the head is green', { ...base([red]), checks: [check()] }, MERGES],
    [
      'the head conflicts too',
      { ...base([red]), mergeable: 'CONFLICTING' },
      `${FIRST_FIX}; it conflicts with main`,
    ],
    [
      'the head only conflicts',
      { ...base([red]), checks: [], mergeable: 'CONFLICTING' },
      'conflict: fix: it conflicts with main',
    ],
    ['one failure is its own', { ...base([red]), ...two }, BOTH_FIXED],
    [
      "the base fails another workflow's check",
      base([check('ci', 'FAILURE', { run: { ...CI, workflowFile: 'b.yml' } })]),
      FIRST_FIX,
    ],
    ['the base has passed since', base([check()], [red]), FIRST_FIX],
    ['the base was only cancelled', base([check('ci', 'CANCELLED')]), FIRST_FIX],
    ['newer commits say nothing', base([check('ci', 'QUEUED')], [check('ci', 'SKIPPED')], [red]), waits],
    ['a day has passed', { ...base([red]), ...marked(waited(DAY)) }, waits],
    [
      'more has passed',
      { ...base([red]), ...marked(waited(DAY + SECOND)) },
      'base-failing: needs-human: check ci failed, as on main, which has not passed in 24 hours',
    ],
    ['an earlier head waited', { ...base([red]), ...marked(waited(2 * DAY, 'earlier')) }, waits],
    [
      'the base passes one of two',
      { ...base([check(), two.checks[1]]), ...two, ...marked(waited(HOUR)) },
      update,
    ],
    ['an earlier head was updated', { ...base([check()]), ...updated(MINUTE, 'earlier') }, update],
    [
      'the update is under way',
      { ...base([check()]), ...updated(MINUTE) },
      'base-failing: wait on GitHub: its branch is being updated',
    ],
    ['the update moved nothing', { ...base([check()]), ...updated(5 * MINUTE) }, FIRST_FIX],
  ])('%s', tells);

  test('the wait is recorded once, and earns an update', () => {
    expect(planOf(base([red]))).toHaveProperty('note', waited(0));
    expect(planOf({ ...base([red]), ...marked(waited(HOUR)) })).not.toHaveProperty('note');
    expect(planOf({ ...base([check()]), ...marked(waited(HOUR)) })).toHaveProperty('why', 'base-passed');
  });
});

describe('rerunFlaky', () => {
  const flake = (changes = {}, id = 1) => ({
    run: run(changes),
    jobs: [jobFailedAt('Test', { id: 8 }), jobFailedAt('Set up job', { id })],
  });
  const failed = (...failedRuns: ReturnType<typeof flake>[]) => ({
    ...RED,
    config: { rerunFlaky: 1 },
    facts: { failedRuns, failedJobs: null },
  });
  const beside = (result: string, changes = {}) => ({
    checks: [red, check('unit', result, { id: 2, ...changes })],
  });
  const inRun51 = beside('FAILURE', { run: { ...CI, id: 51 } });
  const looks = 'check ci looks flaky: its set-up failed';
  const rerun = `flaky: rerun: ${looks}`;
  const unread = { ...failed(), facts: { failedRuns: undefined, failedJobs: null } };

  test.each<Story>([
    ['a flake', failed(flake()), rerun],
    ['the option is off', { ...unread, config: {} }, FIRST_FIX],
    ['the runs are unread', unread, 'needs failedRuns'],
    [
      'the runs are unread, and its job is no flake',
      { ...unread, facts: { ...unread.facts, failedJobs: [jobFailedAt('Test', { id: 1 })] } },
      FIRST_FIX,
    ],
    [
      'the runs are unread, and its job is a flake',
      { ...unread, facts: { ...unread.facts, failedJobs: flake().jobs } },
      'needs failedRuns',
    ],
    ['a check of no run fails too', { ...unread, ...beside('FAILURE', { run: null }) }, BOTH_FIXED],
    [
      'it conflicts too',
      { ...failed(flake()), mergeable: 'CONFLICTING' },
      `${FIRST_FIX}; it conflicts with main`,
    ],
    ['its job was not read', failed(flake({}, 5)), FIRST_FIX],
    ['it was re-run already', failed(flake({ attempt: 2 })), FIRST_FIX],
    ['it is too old to re-run', failed(flake({ createdAt: NOW - 30 * DAY })), FIRST_FIX],
    ['it is a few days old', failed(flake({ createdAt: NOW - 29 * DAY })), rerun],
    ['another run was not read', { ...failed(flake()), ...inRun51 }, BOTH_FIXED],
    [
      'another run was re-run already',
      { ...failed(flake(), flake({ id: 51, attempt: 2 }, 2)), ...inRun51 },
      BOTH_FIXED,
    ],
    [
      'another run goes on',
      { ...failed(flake(), flake({ id: 51, status: 'queued' }, 2)), ...inRun51 },
      `flaky: wait on the checks: ${looks}; check unit looks flaky: its set-up failed; it is re-run once its run has finished`,
    ],
    ['a job was cancelled with it', { ...failed(flake()), ...beside('CANCELLED') }, rerun],
    ['a job failed after it', { ...failed(flake()), ...beside('FAILURE', { startedAt: NOW }) }, rerun],
    [
      'a job failed beside it',
      { ...failed(flake()), ...beside('FAILURE', { startedAt: red.completedAt }) },
      BOTH_FIXED,
    ],
    [
      'two jobs flaked at once',
      { ...failed({ run: run(), jobs: [...flake().jobs, ...flake({}, 2).jobs] }), ...beside('FAILURE') },
      rerun,
    ],
  ])('%s', tells);

  test('a re-run names its runs', () => expect(planOf(failed(flake()))).toHaveProperty('runs', [50]));
});

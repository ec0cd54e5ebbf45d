import { describe, expect, test } from 'vitest';
import type { PullRequest } from '../../src/model/pull-request.js';
import { failuresDependOnRules, isHollow, judgeChecks } from '../../src/pulls/checks.js';
import { flakeEvidence } from '../../src/pulls/rules/flaky.js';
import { supervisorSetup } from '../settings/builders.js';
import { check, CI, headRun, jobFailedAt, pullRequest } from './builders.js';

const policy = {
  pollWorkflow: { repository: 'acme/app', file: 'poll.yml' },
  config: { ignoreChecks: ['lint', 'Docs'], expectChecks: [] },
};
const POLL = { ...CI, id: 60, workflowName: 'Poll', workflowFile: 'poll.yml' };
const DOCS = { ...CI, id: 70, workflowName: 'Docs', workflowFile: 'docs.yml' };
const status = { id: null, appId: null, run: null };
const queue = { hasMergeQueue: true };

type Head = Partial<PullRequest> & { required?: string[]; requiredApp?: number };

/** Such as `failed ci, pending docs`. */
function judged({ required = [], requiredApp, ...head }: Head): string {
  const requiredChecks = required.map((name) => ({ name, appId: requiredApp ?? null }));
  const rules = { requiredChecks, threadsMustBeResolved: false };
  const {
    failed,
    pending,
    awaitingApproval: held,
    passed,
  } = judgeChecks(pullRequest({ checks: [], ...head }), rules, policy);
  return [
    ...failed.map(({ name }) => `failed ${name}`),
    ...pending.map((name) => `pending ${name}`),
    ...held.map(({ workflowName }) => `held ${workflowName}`),
    ...passed.map(({ name }) => `passed ${name}`),
  ].join(', ');
}

const red = check('ci', 'FAILURE');

describe('which checks count', () => {
  test.each<[string, Head, string]>([
    [
      'the newest of a name, in any order',
      { checks: [check('ci', 'FAILURE', { id: 3 }), check(), check('ci', 'SUCCESS', { id: 2 })] },
      'failed ci',
    ],
    [
      'both of a name, from two Apps',
      { checks: [red, check('ci', 'SUCCESS', { id: 2, appId: 9 })] },
      'failed ci, passed ci',
    ],
    [
      'both of a name, from two events',
      { checks: [red, check('ci', 'SUCCESS', { id: 2, run: { ...CI, event: 'push' } })] },
      'failed ci, passed ci',
    ],
    [
      'a status beside a check of its name',
      { checks: [check('ci', 'ERROR', status), check('ci', 'SUCCESS', { ...status, id: 2 })] },
      'failed ci, passed ci',
    ],
    [
      "not the poll's own",
      { checks: [check('poll', 'QUEUED', { run: POLL })], headRuns: [headRun('QUEUED', POLL)] },
      '',
    ],
    [
      "one of the poll's file name in another repository",
      { repository: 'acme/api', checks: [check('poll', 'FAILURE', { run: POLL })] },
      'failed poll',
    ],
    [
      'none that is ignored, by its name or its workflow',
      {
        checks: [check('lint', 'FAILURE', status), check('build', 'FAILURE', { run: DOCS })],
        headRuns: [headRun('QUEUED', DOCS)],
      },
      '',
    ],
    [
      'an ignored one that is required',
      { checks: [check(), check('lint', 'FAILURE')], required: ['ci', 'lint'] },
      'failed lint, passed ci',
    ],
    ["not the review job's status", { checks: [check('review', 'FAILURE', status)] }, ''],
    ['a check run named review', { checks: [check('review', 'FAILURE')] }, 'failed review'],
    [
      'a required one that has not reported',
      { checks: [check('unit')], required: ['ci'] },
      'pending ci, passed unit',
    ],
    [
      'a required one, from the wrong App',
      { checks: [check()], required: ['ci'], requiredApp: 9 },
      'pending ci, passed ci',
    ],
    [
      'a required one, from the right App',
      { checks: [check()], required: ['ci'], requiredApp: 15 },
      'passed ci',
    ],
    [
      'optional ones too, without a queue',
      { checks: [red, check('unit')], required: ['unit'] },
      'failed ci, passed unit',
    ],
    [
      'only required ones, with a queue',
      { ...queue, checks: [red, check('unit')], required: ['unit'] },
      'passed unit',
    ],
    ['all, with a queue that requires none', { ...queue, checks: [red] }, 'failed ci'],
  ])('%s', (_, head, expected) => expect(judged(head)).toBe(expected));

  test('every check counts where the poll has no workflow of its own', () => {
    const head = pullRequest({ checks: [check('ci', 'FAILURE', status)] });
    const rules = { requiredChecks: [], threadsMustBeResolved: false };
    expect(judgeChecks(head, rules, { config: { ignoreChecks: [], expectChecks: [] } }).failed).toHaveLength(
      1,
    );
  });
});

describe('workflow runs', () => {
  const gated = { ...queue, required: ['gate'] };
  const gate = check('gate', 'SUCCESS', status);
  const next = { id: 51 };

  test.each<[string, Head, string]>([
    ['one that has no job yet is pending', { headRuns: [headRun('QUEUED')] }, 'pending CI'],
    [
      'so is one between two jobs',
      { checks: [check()], headRuns: [headRun('IN_PROGRESS')] },
      'pending CI, passed ci',
    ],
    [
      "another's running job does not speak for it",
      { checks: [check('x', 'PENDING', status)], headRuns: [headRun('IN_PROGRESS')] },
      'pending x, pending CI',
    ],
    [
      'its own queued job does',
      { checks: [check('ci', 'QUEUED')], headRuns: [headRun('QUEUED')] },
      'pending ci',
    ],
    [
      'one whose only queued job is ignored holds nothing',
      { checks: [check('lint', 'QUEUED')], headRuns: [headRun('QUEUED')] },
      '',
    ],
    [
      'a queued one holds even a head bound for a queue',
      { ...gated, checks: [gate, check('ci', 'QUEUED')], headRuns: [headRun('QUEUED')] },
      'pending CI, passed gate',
    ],
    [
      'it is named once where a job of it is required',
      { ...gated, checks: [check('gate', 'QUEUED'), check('ci', 'QUEUED')], headRuns: [headRun('QUEUED')] },
      'pending gate',
    ],
    [
      'a running optional job does not hold such a head',
      { ...gated, checks: [gate, check('ci', 'IN_PROGRESS')], headRuns: [headRun('IN_PROGRESS')] },
      'passed gate',
    ],
    [
      'one that failed with no job is a failure',
      { checks: [gate], headRuns: [headRun('STARTUP_FAILURE')] },
      'failed CI, passed gate',
    ],
    [
      'but is optional, with a queue',
      { ...gated, checks: [gate], headRuns: [headRun('STARTUP_FAILURE')] },
      'passed gate',
    ],
    [
      'one that failed with a job is not counted twice',
      { checks: [gate, red], headRuns: [headRun('FAILURE')] },
      'failed ci, passed gate',
    ],
    [
      'only the newest of a workflow counts',
      { headRuns: [headRun('SUCCESS', next), headRun('CANCELLED')] },
      '',
    ],
    [
      'each event has its newest',
      { headRuns: [headRun('SUCCESS', { ...next, event: 'push' }), headRun('CANCELLED')] },
      'failed CI',
    ],
    ['one that awaits approval is held, not failed', { headRuns: [headRun('ACTION_REQUIRED')] }, 'held CI'],
    ['one that awaits an environment is held, not pending', { headRuns: [headRun('WAITING')] }, 'held CI'],
    [
      'with a queue, an optional job may await an environment',
      { ...gated, checks: [gate, check('deploy', 'WAITING')], headRuns: [headRun('WAITING')] },
      'passed gate',
    ],
    [
      'a newer run makes a failure pending, and leaves a pass',
      { checks: [red, check('unit')], headRuns: [headRun('QUEUED', next)] },
      'pending ci, pending CI, passed unit',
    ],
    [
      'so does a newer run that is held',
      { checks: [red], headRuns: [headRun('ACTION_REQUIRED', next)] },
      'pending ci, held CI',
    ],
    [
      'a failure stands while its own run goes on',
      { checks: [red], headRuns: [headRun('IN_PROGRESS')] },
      'failed ci, pending CI',
    ],
    [
      'and beside a run of another event',
      { checks: [red], headRuns: [headRun('QUEUED', { ...next, event: 'push' })] },
      'failed ci, pending CI',
    ],
    [
      'and beside a run of another workflow',
      { checks: [red], headRuns: [headRun('QUEUED', { ...next, workflowFile: 'b.yml' })] },
      'failed ci, pending CI',
    ],
    [
      'no run supersedes a status',
      { checks: [check('x', 'ERROR', status)], headRuns: [headRun('QUEUED')] },
      'failed x, pending CI',
    ],
  ])('%s', (_, head, expected) => expect(judged(head)).toBe(expected));
});

test.each<[string, Head, boolean]>([
  ['a failure with no queue', { checks: [red, check('lint')] }, false],
  ['an ignored failure', { checks: [red, check('lint', 'FAILURE')] }, true],
  ['no failure, with a queue', { ...queue, headRuns: [headRun('SUCCESS')] }, false],
  ['a failure, with a queue', { ...queue, checks: [red] }, true],
  ['a failed run, with a queue', { ...queue, headRuns: [headRun('SUCCESS'), headRun('FAILURE')] }, true],
])("whether the base's rules must be read to judge %s", (_, head, expected) => {
  expect(failuresDependOnRules(pullRequest(head), policy)).toBe(expected);
});

test.each([
  ['no checks', [], false],
  [
    'a skipped and an instant check',
    [check('a', 'SKIPPED'), check('b', 'SUCCESS', { startedAt: 5, completedAt: 5 })],
    true,
  ],
  ['one check that ran', [check('a', 'SKIPPED'), check()], false],
  ['a check with no end time', [check('a', 'SUCCESS', { completedAt: null })], false],
  ['a check with no start time', [check('a', 'SUCCESS', { startedAt: null, completedAt: 0 })], false],
])('whether a green with %s is hollow', (_, passed, expected) => expect(isHollow(passed)).toBe(expected));

describe('evidence of a flake', () => {
  const annotated = (text: string) =>
    flakeEvidence(red, jobFailedAt('Test', { annotations: ['exit 1', text] }), []);

  test.each([
    'The hosted runner lost communication with the server.',
    'The self-hosted runner: big-1 lost communication with the server.',
    'The hosted runner encountered an error while running your job.',
    'The runner has received a shutdown signal.',
    'The job was not acquired by Runner of type hosted',
  ])('"%s" is a lost runner, but not when a test quotes it', (text) => {
    expect([annotated(text), annotated(`expected: ${text}`)]).toEqual(['its runner was lost', undefined]);
  });

  test.each([
    ...['Set up job', 'Set up runner', 'Initialize containers', 'Pull ghcr.io/acme/lint:1'].map((step) => [
      step,
      'its set-up failed',
    ]),
    ...[
      'Run actions/checkout@v4',
      'Checkout',
      'Check out the code',
      'Checkout source',
      'Checkout sources',
      '📥 Checkout',
      'Git checkout',
      'Checkout PR (with submodules)',
      'Check out code into the Go module directory',
      'Clone repository',
    ].map((step) => [step, 'its checkout failed']),
    ['Test checkout', undefined],
    ['Checkout page tests', undefined],
    ['Clone detection', undefined],
    ['Pull request title', undefined],
  ])('a failure at "%s" gives %s, and a cancellation there gives none', (step, expected) => {
    expect(flakeEvidence(red, jobFailedAt(step!), [])).toBe(expected);
    expect(flakeEvidence(red, jobFailedAt(step!, {}, 'cancelled'), [])).toBeUndefined();
  });

  test('the same check passed on this head before, and nobody cancelled it', () => {
    const job = jobFailedAt('Test', { steps: [] });
    expect(flakeEvidence(red, job, [red, check()])).toBe('it passed on this head before');
    expect(flakeEvidence(red, job, [red, check('unit')])).toBeUndefined();
    expect(flakeEvidence(check('ci', 'CANCELLED'), job, [check()])).toBeUndefined();
  });
});

test('the supervisor leaves out the same checks as the poll', () => {
  const config = { dispatchRepo: 'acme/app', ...policy.config };
  expect(supervisorSetup({}, { config })).toMatchObject(policy);
});

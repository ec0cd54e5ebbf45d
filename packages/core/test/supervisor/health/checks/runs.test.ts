import { describe, expect, test } from 'vitest';
import type { Run } from '../../../../src/model/run.js';
import { HOUR, MINUTE } from '../../../../src/model/time.js';
import { blockersOf } from '../../../../src/supervisor/health/checks/issues.js';
import { CHECKS } from '../../../../src/supervisor/health/checks/table.js';
import { pinIn } from '../../../../src/supervisor/health/checks/workflows.js';
import { run } from '../../../pulls/builders.js';
import { comment } from '../../../pulls/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { details, findings, view } from './builders.js';

const ITEM = { repository: 'acme/app', number: 7 };
const CI_PAGE = 'https://github.com/acme/app/actions/workflows/ci.yml';
const failed = (changes: Partial<Run> = {}) => run({ conclusion: 'failure', ...changes });
const SAY_NOTHING = [
  run({ status: 'queued', conclusion: null }),
  run({ conclusion: 'cancelled' }),
  run({ conclusion: 'skipped' }),
];

test('poll: its newest runs that ended all failed', () => {
  const judged = (...pollRuns: Run[]) => findings('poll', { pollRuns }, view({ pollFailures: 2 }));
  expect(judged(...SAY_NOTHING, failed(), failed({ url: 'older' }), run())).toMatchObject([
    { key: 'acme/app/ci.yml', detail: 'its last 2 runs failed', evidence: ['run-url', 'older'] },
  ]);
  expect([judged(), judged(failed()), judged(failed(), run())]).toEqual([[], [], []]);
});

test('runs: one is unfinished past the limit', () => {
  const activeRuns = [
    run({ startedAt: NOW - 6 * HOUR }),
    run({ startedAt: NOW - 7 * HOUR, path: '.github/workflows/ci.yml@refs/heads/main' }),
  ];
  expect(findings('runs', { activeRuns })).toEqual([
    {
      key: 'acme/app/runs/50',
      detail: 'unfinished after 7 hours',
      evidence: ['run-url'],
      repository: 'acme/app',
      workflow: 'ci.yml',
      run: 50,
    },
  ]);
});

test('broker: the newest probe that ended failed, or is old', () => {
  const judged = (...probes: Run[]) => findings('broker', { probeRuns: [...SAY_NOTHING, ...probes] });
  expect(judged(failed())).toMatchObject([{ kind: 'failed', detail: 'the newest probe did not succeed' }]);
  expect(judged(run())).toMatchObject([{ kind: 'stale', detail: 'the newest probe ended 1 hour ago' }]);
  expect([judged(), judged(run({ updatedAt: NOW - 45 * MINUTE }))]).toEqual([[], []]);
});

test('broker: it is blind until a probe has ended', () => {
  const blind = (probeRuns: Run[]) => CHECKS.broker.blind?.({ probeRuns } as never, view());
  expect([blind(SAY_NOTHING), blind([...SAY_NOTHING, run()])]).toEqual([
    'the probe has no finished run',
    undefined,
  ]);
});

test('scheduled: one workflow failed every time, and at least twice', () => {
  const judged = (...scheduledRuns: Run[]) => findings('scheduled', { scheduledRuns });
  expect(judged(...SAY_NOTHING, failed(), failed())).toMatchObject([
    { detail: 'its last 2 scheduled runs failed', evidence: [CI_PAGE, 'run-url'] },
  ]);
  expect([judged(failed(), run()), judged(failed(), failed({ path: 'b.yml' }))]).toEqual([[], []]);
});

test('stalled: an enabled loop is silent for more than three intervals', () => {
  const loop = (age: number, isDisabled = false) => ({
    repository: 'acme/app',
    workflow: 'ci.yml',
    everyMinutes: 20,
    at: NOW - age,
    isDisabled,
  });
  expect(
    findings('stalled', { heartbeats: [loop(HOUR), loop(2 * HOUR), loop(3 * HOUR, true)] }),
  ).toMatchObject([
    {
      key: 'acme/app/ci.yml',
      detail: 'silent for 2 hours, and should run every 20 minutes',
      evidence: [CI_PAGE],
    },
  ]);
});

test('idle: enough passes in a row started nothing', () => {
  const judged = (...idle: boolean[]) =>
    findings(
      'idle',
      { schedulerPasses: idle.map((isIdle) => ({ isIdle, run: run() })) },
      view({ idlePasses: 2 }),
    );
  expect(judged(true, true)).toMatchObject([
    { detail: expect.stringContaining('started nothing in 2 pass'), evidence: ['run-url', 'run-url'] },
  ]);
  expect([judged(), judged(true), judged(true, false)]).toEqual([[], [], []]);
});

test.each([
  [[], ['its run left no pull request']],
  [[true], ['its pull request has merged']],
  [[true, false], []],
])('stuck: a skipped plan whose pull requests merged as %j', (merged, expected) => {
  const pullRequests = merged.map((isMerged) => ({ isMerged }));
  expect(details('stuck', { skippedPlans: [{ item: ITEM, run: run(), pullRequests }] })).toEqual(expected);
});

test.each([
  [{}, []],
  [{ state: 'closed' }, ['its issue is closed']],
  [{ hasSubIssues: true }, ['its issue has sub-issues']],
  [{ labels: ['epic'] }, ['its issue is labelled epic']],
  [{ labels: ['question'] }, ['its issue is labelled question']],
  [{ mentionedByOpen: [NOW - 1, NOW] }, ['its issue already had an open pull request']],
  [{ mentionedByOpen: [NOW] }, []],
])('dispatch: an implement run on an issue with %j', (changes, expected) => {
  const target = { state: 'open', hasSubIssues: false, labels: [], mentionedByOpen: [], ...changes };
  expect(details('dispatch', { implementing: [{ run: run({ createdAt: NOW }), target }] })).toEqual(expected);
});

describe('failures', () => {
  test.each([
    ['Secret-shaped text', false, ['its result was refused for secret-shaped text']],
    ['E003: too large', false, ['its outputs were refused']],
    ['It is not within the bounds', false, ['its outputs were refused']],
    ['Some required data was missing', true, ['what blocked it has closed']],
    ['Some required data was missing', false, []],
    ['E0034', true, []],
  ])('a run that said "%s", with a closed blocker: %s', (text, hasClosedBlocker, expected) => {
    const failedDispatches = [
      { run: failed(), item: ITEM, kind: 'fix', annotations: ['exit', text], hasClosedBlocker },
    ];
    expect(findings('failures', { failedDispatches })).toMatchObject(
      expected.map((detail) => ({ detail, key: 'fix acme/app#7' })),
    );
  });

  test("blockers are the first three other followed items in the reason of the run's own status", () => {
    const links = (...paths: string[]) => paths.map((path) => `http://ghe.test/${path}`).join(' ');
    const status = (text: string, id = 50, author = 'acme-bot') =>
      comment(`${text}\n\n<!-- agentic-job-run: ${id} -->\n\n<!-- agentic-job-status -->\n`, { author });
    const reason = links(
      'acme/app/issues/7',
      'eve/app/issues/1',
      'acme/app/pull/20',
      'acme/app/issues/20',
      'acme/app/issues/3',
      'acme/app/issues/4',
      'acme/app/issues/5',
    );
    const others = [status('Its reason: none', 51), status('Its reason: none', 50, 'eve')];
    const blockers = (...comments: typeof others) =>
      blockersOf({ run: run(), item: ITEM }, comments, view()).map(({ number }) => number);

    expect(blockers(status(`${links('acme/app/issues/9')} Its reason: ${reason}`), ...others)).toEqual([
      20, 3, 4,
    ]);
    expect(blockers(...others)).toEqual([]);
  });
});

describe('release', () => {
  const release = { tag: 'v2.0.0', url: 'release-url' };

  test('a pin of another release, and a due release whose train has not run', () => {
    const pins = ['v1.0.0', 'v2.0.0'].map((pinned) => ({
      release,
      pinned,
      wrapper: 'acme/app',
      url: 'wrapper-url',
    }));
    const overdueReleases = [true, false].map((trainRan) => ({ release, trainRan, dueAt: NOW - 2 * HOUR }));
    const seen = view();
    seen.supervisor.releaseTrainWorkflow = 'train.yml';
    expect(findings('release', { pins, overdueReleases }, seen)).toMatchObject([
      {
        key: 'acme/app/pin',
        kind: 'stale-pin',
        detail: 'the wrapper does not pin the latest release',
        evidence: ['wrapper-url', 'release-url'],
      },
      {
        key: 'acme/ops/train.yml',
        kind: 'overdue',
        detail: 'a release was due 2 hours ago, and the train has not run',
      },
    ]);
  });

  const call = (ref: string, opening = '  uses: ') => `${opening}acme/kit/.github/workflows/apply.yml@${ref}`;
  const SHA = 'a1'.repeat(20);
  const PIN = 'v10.20.30';

  test.each([
    [call(PIN, '- uses:'), PIN],
    [call(`${SHA}"  #  ${PIN}`, 'uses: "'), PIN],
    [call(`${SHA} #${PIN}`), PIN],
    [call('v1.0.0'), undefined],
    [call(PIN, '# uses: '), undefined],
    [call(PIN).replace('acme', 'eve'), undefined],
  ])('two calls and `%s` pin %s', (third, expected) => {
    expect(pinIn([call(PIN), call(PIN), third].join('\n'), 'acme/kit')).toBe(expected);
  });

  test.each(['main', 'xv1.2.3', 'v1.2.3-rc'])('%s is no version', (ref) => {
    expect(pinIn(`${call(ref)}\n`.repeat(3), 'acme/kit')).toBeUndefined();
  });
});

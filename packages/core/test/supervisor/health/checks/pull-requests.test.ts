import { describe, expect, test } from 'vitest';
import type { PullRequest } from '../../../../src/model/pull-request.js';
import { DAY, HOUR } from '../../../../src/model/time.js';
import { closingRunOf } from '../../../../src/supervisor/health/checks/pull-requests.js';
import { BOT, check, CI, headRun, pullRequest, review, run } from '../../../pulls/builders.js';
import { comment, decided, holdEvent } from '../../../pulls/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { details, findings, view } from './builders.js';

type Changes = Partial<PullRequest>;

const labels = ['needs-human'];
const WITH_DEPENDABOT = { config: { mergeAuthors: ['dependabot[bot]'], reviewWorkflow: 'review.yml' } };
const approval = (age = 3 * HOUR, by = 'operator') => ({
  reviews: [review(by, 'APPROVED', { submittedAt: NOW - age })],
});

describe('approved and unqueued', () => {
  const late = ['approved 3 hours ago'];
  const gated = { labels: ['needs-operator-approval'] };

  test.each<[string, Changes, Changes, string[], string[]]>([
    ['long approved', {}, approval(), late, late],
    ['approved two hours ago', {}, approval(2 * HOUR), [], ['approved 2 hours ago']],
    ['queued', { inMergeQueue: true }, approval(), late, []],
    ['blocked', { mergeState: 'BLOCKED' }, approval(), late, []],
    ['unapproved', {}, { reviews: [] }, [], []],
    ['a draft', { draft: true }, approval(), [], []],
    ['held', { labels }, approval(), [], []],
    ["an approver's to approve", {}, approval(3 * HOUR, 'ann'), late, late],
    ["the operator's to approve", gated, approval(3 * HOUR, 'ann'), [], []],
    ['approved by the operator, as it must be', gated, approval(), late, late],
  ])('a pull request that is %s', (_, changes, reviews, approved, unqueued) => {
    const facts = { decidedPullRequests: [decided({ ...changes, ...reviews })] };
    expect([details('approved', facts), details('unqueued', facts)]).toEqual([approved, unqueued]);
  });

  test('a freeze is no fault, and so wakes no agent', () => {
    const due = decided(approval());
    const config = { ...due.pull.config, freezeUntil: NOW + DAY };
    const frozen = { ...due, pull: { ...due.pull, config } };
    expect(details('approved', { decidedPullRequests: [frozen] })).toEqual([]);
  });

  test("a stranger's says that the poll will not merge it", () => {
    expect(
      findings('approved', { decidedPullRequests: [decided({ author: 'eve', ...approval() })] }),
    ).toMatchObject([
      { kind: 'not-followed', detail: expect.stringContaining('does not merge for its author') },
    ]);
  });
});

describe('held', () => {
  const judged = (changes: Changes) =>
    findings('held', { pullRequests: [pullRequest({ labels, ...changes })] }, view({}, WITH_DEPENDABOT));
  const added = (age: number) => holdEvent('added', BOT, age);

  test('counts from the last time that the label was added', () => {
    const labelEvents = [
      added(3 * DAY),
      added(2 * DAY),
      added(13 * HOUR),
      holdEvent('removed', BOT),
      { ...added(0), label: 'bug' },
    ];
    expect(judged({ labelEvents })).toMatchObject([{ detail: 'held 13 hours ago', evidence: ['pr-url'] }]);
    expect(judged({})).toMatchObject([{ detail: 'held long ago' }]);
  });

  test.each<Changes>([
    { labelEvents: [added(12 * HOUR)] },
    { labels: [] },
    { author: 'eve' },
    { author: 'dependabot[bot]' },
  ])('leaves out case %#: too new, not held, or no agent', (changes) => {
    expect(judged(changes)).toEqual([]);
  });

  test("points to the bot's last comment, or else to anyone's", () => {
    const by = (...authors: string[]) => ({
      comments: authors.map((author) => comment('', { author, url: author })),
    });
    expect(judged(by(BOT, 'ann'))[0].evidence).toEqual(['pr-url', BOT]);
    expect(judged(by('ann', 'bob', 'cy'))[0].evidence).toEqual(['pr-url', 'cy']);
  });
});

test('infrastructure: a hold was put on while a probe run was failing', () => {
  const probeRuns = [
    run({ createdAt: NOW - DAY, updatedAt: NOW }),
    run({ conclusion: 'failure' }),
    run({ conclusion: 'failure', createdAt: 0, updatedAt: 1 }),
  ];
  const heldAgo = (age: number, number: number) =>
    pullRequest({ number, labels, labelEvents: [holdEvent('added', BOT, age), holdEvent('added', BOT, 0)] });
  const pullRequests = [
    ...[2 * HOUR + 1, 2 * HOUR, HOUR, HOUR - 1].map(heldAgo),
    { ...heldAgo(HOUR, 9), labels: [] },
  ];
  expect(findings('infrastructure', { probeRuns, pullRequests })).toMatchObject([
    { number: 1, detail: 'held while the probe was failing' },
    { number: 2 },
  ]);
});

test('queue and dependabot: a removal within the lookback that was no merge', () => {
  const removed = (reason: string | null, age: number, author = BOT) => ({
    ...pullRequest({ author }),
    removals: [{ reason, at: NOW - age }],
  });
  const recentPullRequests = [
    removed(null, DAY),
    removed('MERGED', 0),
    removed('manual', DAY + 1),
    removed('manual', HOUR, 'dependabot[bot]'),
  ];
  expect(details('queue', { recentPullRequests })).toEqual([
    'the merge queue removed it 24 hours ago',
    'the merge queue removed it 1 hour ago',
  ]);
  expect(details('dependabot', { recentPullRequests }, view({}, WITH_DEPENDABOT))).toEqual([
    'the merge queue removed it 1 hour ago',
  ]);
});

test('base: only checks that test the tip count, and not the poll', () => {
  const on = (event: string, workflowFile = 'ci.yml') =>
    check(event, 'FAILURE', { run: { ...CI, event, workflowFile } });
  const tip = (repository: string, ...checks: object[]) => ({ repository, url: 'tip-url', checks });
  const tips = [
    tip('acme/app', on('push'), on('merge_group'), check('x', 'ERROR', { run: null })),
    tip('acme/ops', on('schedule'), on('push', 'poll.yml')),
  ];
  expect(findings('base', { tips })).toMatchObject([
    { detail: 'its default branch has 3 failed checks', evidence: ['tip-url'] },
  ]);
});

describe('hollow', () => {
  const skipped = check('docs', 'SKIPPED');
  const gated = { checks: [check(), check('AI code review')], reviews: [] };
  const said = (author: string | null, changes = {}, body = 'Fine.') => ({
    ...gated,
    comments: [comment(body, { author, ...changes })],
  });
  const empty = ['every check was skipped, neutral or instant'];
  const unreviewed = ['its review check passed with no review'];

  test.each<[string, Changes, string[]]>([
    ['all skipped', { checks: [skipped] }, empty],
    ["all skipped, a stranger's", { checks: [skipped], author: 'eve' }, []],
    ['skipped, red and running', { checks: [skipped, check('a', 'FAILURE'), check('b', 'QUEUED')] }, []],
    [
      'skipped, red and held',
      { checks: [skipped, check('a', 'FAILURE')], headRuns: [headRun('WAITING')] },
      [],
    ],
    ['a review check with no review', gated, unreviewed],
    [
      "the review workflow's check",
      { ...gated, checks: [check('a', 'SUCCESS', { run: { ...CI, workflowFile: 'review.yml' } })] },
      unreviewed,
    ],
    [
      'checks that are no reviewers',
      { ...gated, checks: [check('dependency-review', 'SUCCESS', { run: null }), check('review docs')] },
      [],
    ],
    [
      'a second review check, skipped',
      { ...gated, checks: [...gated.checks, check('review', 'SKIPPED')] },
      unreviewed,
    ],
    ['a second review check, red', { ...gated, checks: [...gated.checks, check('review', 'FAILURE')] }, []],
    ['a check still running', { ...gated, checks: [...gated.checks, check('a', 'QUEUED')] }, []],
    ['a review', { ...gated, reviews: [review(BOT), review()] }, []],
    [
      'only its own review, and an old one',
      { ...gated, reviews: [review(BOT), review('ann', 'APPROVED', { commit: 'earlier' })] },
      unreviewed,
    ],
    ["an App's comment", said('rabbit[bot]', { createdAt: NOW - DAY }), []],
    ["an App's old comment", said('rabbit[bot]', { createdAt: 0 }), unreviewed],
    ["an App's old comment, edited", said('rabbit[bot]', { createdAt: 0, edit: { by: null, at: NOW } }), []],
    ['an App that declined', said('rabbit[bot]', {}, 'Review skipped'), unreviewed],
    ["a person's comment", said('ann'), unreviewed],
    ["a deleted account's comment", said(null), unreviewed],
  ])('%s', (_, changes, expected) => {
    expect(
      details(
        'hollow',
        { pullRequests: [pullRequest(changes)], mergedPullRequests: [] },
        view({}, WITH_DEPENDABOT),
      ),
    ).toEqual(expected);
  });
});

describe('unclosed', () => {
  const PREFIX = 'dispatch/implement/agent-run-';

  test.each([
    [{}, 456],
    [{ body: 'This is part of the plan.' }, 456],
    [{ body: 'Adds it.\nPart of #3' }, undefined],
    [{ body: '  part of #3' }, undefined],
    [{ author: 'eve' }, undefined],
    [{ mergedAt: null }, undefined],
    [{ mergedAt: NOW }, undefined],
    [{ headBranch: `${PREFIX}456x` }, undefined],
    [{ headBranch: `${PREFIX} 456` }, undefined],
    [{ headBranch: `${PREFIX.toUpperCase()}456` }, undefined],
  ])('a pull request with %j should have closed the issue of run %s', (changes, expected) => {
    const pr = { author: BOT, body: '', mergedAt: NOW - 2 * DAY, headBranch: `${PREFIX}456`, ...changes };
    expect(closingRunOf(pr as never, view())).toBe(expected);
  });

  test('only an open issue offends', () => {
    const implemented = [true, false].map((isOpen) => ({
      pr: pullRequest(),
      issue: { state: isOpen ? 'open' : 'closed', url: 'issue-url' },
    }));
    expect(findings('unclosed', { implemented })).toMatchObject([
      { detail: 'it merged, and its issue is still open', evidence: ['pr-url', 'issue-url'] },
    ]);
  });
});

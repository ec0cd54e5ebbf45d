import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';
import {
  BOT,
  check,
  headRun,
  jobReview,
  OPERATOR,
  review,
  REVIEW_RUN,
  REVIEWED_AT,
  WITHHELD,
} from '../builders.js';
import {
  decided,
  marked,
  MERGE_ONLY,
  MERGES,
  NO_ROUNDS,
  planOf,
  RED,
  said,
  type Example,
  type Story,
} from './builders.js';

const tells = (_: string, scene: Example, expected: string) => expect(said(scene)).toBe(expected);

const BY_ANN = { reviews: [review('ann')] };
const ANN_MERGES = 'ready: merge: approved by ann, and green';
const JOB = {
  reviews: [jobReview()],
  config: { reviewWorkflow: 'review.yml' },
  facts: { reviewEvidence: { teamMembers: [], reviewRun: REVIEW_RUN } },
};

describe("whether it is the poll's to decide", () => {
  test.each<Story>([
    ['approved and green', {}, MERGES],
    ['merged', { state: 'merged' }, 'closed: skip on nobody: it is merged'],
    ["a stranger's", { author: 'eve' }, 'not-followed: skip on its author: eve is not a followed author'],
    [
      "a deleted account's",
      { author: null },
      'not-followed: skip on its author: a deleted account is not a followed author',
    ],
    ['in the queue', { inMergeQueue: true }, 'queued: skip on the merge queue: it is in the merge queue'],
    ['on auto-merge', { autoMerge: true }, 'queued: skip on GitHub: auto-merge is switched on for it'],
    [
      'read in part',
      { cut: ['reviews'] },
      'unread: wait on the next pass: its reviews changed while they were read',
    ],
    [
      "the review job's run is unread",
      { ...JOB, facts: { reviewEvidence: undefined } },
      'needs reviewEvidence',
    ],
    [
      "a reviewer's teams are unread",
      {
        reviews: [review(), review('cy', 'CHANGES_REQUESTED')],
        config: { approvers: ['@acme/core'] },
        facts: { reviewEvidence: undefined },
      },
      'needs reviewEvidence',
    ],
    [
      'a failure may be optional',
      { ...RED, hasMergeQueue: true, facts: { branchRules: undefined } },
      'needs branchRules',
    ],
    [
      "the operator's approval needs only the base's rules",
      {
        facts: {
          reviewEvidence: undefined,
          closingLabels: undefined,
          changedFiles: undefined,
          reviewThreads: undefined,
          roundRuns: undefined,
          queueRemoval: undefined,
        },
      },
      MERGES,
    ],
  ])('%s', tells);

  test('a decision lists the rules and guards that it passed', () => {
    expect(decided({ labels: ['needs-human'] }).passed.slice(0, 5)).toEqual([
      'closed',
      'author-unknown',
      'not-followed',
      'dequeue',
      'command',
    ]);
  });
});

describe('approval', () => {
  const old = { commit: 'earlier' };
  const own = { author: OPERATOR, reviews: [] };
  const followed = { mergeAuthors: [OPERATOR], approvers: [] };

  test.each<Story>([
    ["an approver's", BY_ANN, ANN_MERGES],
    ["the review job's", JOB, 'ready: merge: approved by the review job, and green'],
    [
      'only a comment and a stranger',
      { reviews: [review(OPERATOR, 'COMMENTED'), review('eve')] },
      'approval: wait on operator, or ann: its head is approved only by eve, who does not count among approvers',
    ],
    [
      'of an earlier head',
      { reviews: [review(OPERATOR, 'APPROVED', old), review('eve')] },
      'approval: wait on operator, or ann: it has changed since it was approved',
    ],
    [
      'awaited from any writer',
      { reviews: [], config: { approvers: ['writers'] } },
      'approval: wait on operator, or anyone who can push: its head is not approved yet',
    ],
    [
      'blocked',
      { reviews: [review(), review('ann', 'CHANGES_REQUESTED', old)] },
      'approval: wait on ann: ann requested changes, and has not approved since',
    ],
    [
      'withheld',
      { ...JOB, reviews: [jobReview('COMMENTED', { body: WITHHELD })] },
      'approval: wait on operator: the review job leaves this approval to a person',
    ],
    [
      "of the operator's own",
      { ...own, config: followed },
      'approval: wait on operator: its head is not approved yet, and the operator cannot approve their own pull request without selfApprove',
    ],
    [
      "of the operator's own, with selfApprove",
      { ...own, config: { ...followed, selfApprove: true } },
      'approval: wait on operator: its head is not approved yet: a review that says only /approve does that',
    ],
    ['given after a change of base', { baseChangedAt: REVIEWED_AT - 1 }, MERGES],
    [
      'given as the base changed',
      { baseChangedAt: REVIEWED_AT },
      'retargeted: needs-human: it was approved before its base became main',
    ],
    [
      'the same, with no rounds',
      { ...MERGE_ONLY, baseChangedAt: REVIEWED_AT },
      'retargeted: wait on operator: it was approved before its base became main',
    ],
    [
      'by a job that began before the base changed',
      { ...JOB, baseChangedAt: REVIEWED_AT - 1 },
      'retargeted: needs-human: it was approved before its base became main',
    ],
  ])('%s', tells);
});

describe("what needs the operator's own approval", () => {
  const labels = ['needs-operator-approval'];
  const inOps = (changedFiles: string[] | null | undefined) => ({
    ...BY_ANN,
    repository: 'acme/ops',
    facts: { changedFiles },
  });
  const changes = "settings-change: wait on operator: it changes agent-board's own settings, in";

  test.each<Story>([
    [
      'a label',
      { ...BY_ANN, labels },
      'operator-approval: wait on operator: it is labelled needs-operator-approval',
    ],
    ['a label, once they give it', { labels }, MERGES],
    [
      "an issue's label",
      { ...BY_ANN, facts: { closingLabels: labels } },
      'operator-approval: wait on operator: it closes an issue labelled needs-operator-approval',
    ],
    ['issues that are unread', { ...BY_ANN, facts: { closingLabels: undefined } }, 'needs closingLabels'],
    [
      'too many issues',
      { ...BY_ANN, facts: { closingLabels: null } },
      'operator-approval: wait on operator: the issues that it closes, or their labels, are too many to read whole',
    ],
    [
      'a file in the settings folder',
      inOps(['a.ts', '.github/agent-board/pools.json']),
      `${changes} .github/agent-board/pools.json`,
    ],
    ['a settings file', inOps(['bounds.toml']), `${changes} bounds.toml`],
    ['a settings file, once they give it', { ...inOps(['bounds.toml']), reviews: [review()] }, MERGES],
    ['not a file whose name only begins alike', inOps(['bounds.toml.md']), ANN_MERGES],
    [
      'not that path in another repository',
      { ...inOps(['bounds.toml']), repository: 'acme/app' },
      ANN_MERGES,
    ],
    ['files that are unread', inOps(undefined), 'needs changedFiles'],
    [
      'too many files',
      inOps(null),
      "settings-change: wait on operator: it changes too many files to tell whether agent-board's settings are among them",
    ],
  ])('%s', tells);
});

describe('what GitHub still wants', () => {
  const branchRules = { requiredChecks: [], threadsMustBeResolved: true };
  const reviewThreads = [{ id: 'T', url: '', isResolved: false, comments: [] }];
  const thread = 'required-review: wait on a person: it has 1 unresolved review thread';

  test.each<Story>([
    [
      'a review',
      { reviewDecision: 'REVIEW_REQUIRED' },
      "required-review: wait on a required reviewer: GitHub still requires a review, such as a code owner's",
    ],
    [
      'a request withdrawn',
      { reviewDecision: 'CHANGES_REQUESTED', mergeState: 'BLOCKED' },
      "required-review: wait on that reviewer: a reviewer's request for changes blocks the merge on GitHub",
    ],
    ['nothing, of a request that does not block', { reviewDecision: 'CHANGES_REQUESTED' }, MERGES],
    ['a thread resolved, by its rules', { facts: { branchRules, reviewThreads } }, thread],
    ['a thread resolved, by a blocked merge', { mergeState: 'BLOCKED', facts: { reviewThreads } }, thread],
    ['threads that are unread', { facts: { branchRules, reviewThreads: undefined } }, 'needs reviewThreads'],
    ['nothing, once they are resolved', { facts: { branchRules } }, MERGES],
    [
      'time to work out a merge',
      { mergeable: 'UNKNOWN' },
      'mergeable: wait on GitHub: GitHub has not yet worked out whether it can merge',
    ],
  ])('%s', tells);
});

describe('green', () => {
  const running = { checks: [check('a', 'QUEUED'), check('b', 'QUEUED')], facts: { branchRules: undefined } };
  const skipped = check('docs', 'SKIPPED');
  const distrust = { config: { distrustEmptyChecks: true } };
  const hollow = `${MERGES}, but every check was skipped, neutral or instant`;

  test.each<Story>([
    ["not before the base's rules are read", { facts: { branchRules: undefined } }, 'needs branchRules'],
    ['not while checks run', running, 'green: wait on the checks: checks a and b have not finished'],
    [
      'running checks may be optional, with a queue',
      { ...running, hasMergeQueue: true },
      'needs branchRules',
    ],
    [
      'not while a run is held',
      { headRuns: [headRun('ACTION_REQUIRED')] },
      'checks-held: wait on a person who can push: GitHub holds CI until someone approves the run: run-url',
    ],
    [
      'not with no checks',
      { checks: [] },
      'green: wait on the checks: no check has reported on its head (allowNoChecks lets that pass)',
    ],
    [
      'unless that is allowed',
      { checks: [], config: { allowNoChecks: true } },
      'ready: merge: approved by operator, and it has no checks',
    ],
    [
      'with one skipped',
      { ...distrust, checks: [check(), skipped] },
      `${MERGES}, with check docs skipped or neutral`,
    ],
    ['with all skipped', { checks: [skipped] }, `${hollow} (check docs skipped or neutral)`],
    ['with all instant', { checks: [check('ci', 'SUCCESS', { startedAt: NOW })] }, hollow],
    [
      'not where that is distrusted',
      { ...distrust, checks: [skipped] },
      'green: wait on a person: every check was skipped, neutral or instant, and distrustEmptyChecks is set',
    ],
  ])('%s', tells);
});

describe('its base', () => {
  const behind = { mergeState: 'BEHIND' } as const;
  const isBehind = 'it is behind main, whose rules want it up to date';
  const updated = (sha: string, age: number) => ({
    ...behind,
    ...marked({ updated: { sha, at: NOW - age } }),
  });

  test.each<Story>([
    [
      'another branch',
      { baseBranch: 'next' },
      'default-branch: wait on a person: its base is next, not the default branch, and baseBranches does not allow it',
    ],
    [
      'an unknown default',
      { baseBranch: 'dispatch/a', defaultBranch: null },
      "default-branch: wait on GitHub: the repository's default branch is not known",
    ],
    ['a default that looks like a stack', { baseBranch: 'dispatch/a', defaultBranch: 'dispatch/a' }, MERGES],
    ['ahead', behind, `behind: update: ${isBehind}`],
    ['ahead, with a queue', { ...behind, hasMergeQueue: true }, MERGES],
    ["ahead of a merge author's", { ...behind, ...MERGE_ONLY }, `behind: skip on its author: ${isBehind}`],
    [
      'ahead, during an update',
      updated('head', MINUTE),
      'behind: wait on GitHub: its branch is being updated',
    ],
    [
      'ahead, after an update that came to nothing',
      updated('head', 5 * MINUTE),
      `behind: update: ${isBehind}`,
    ],
    ['ahead again', updated('earlier', MINUTE), `behind: update: ${isBehind}`],
  ])('%s', tells);
});

describe('in a stack', () => {
  const stacked = { baseBranch: 'dispatch/a' };
  const below = (state: 'OPEN' | 'CLOSED' | 'MERGED', baseBranch = 'main', author = BOT) => ({
    number: 3,
    author,
    state,
    baseBranch,
  });
  const on = (...pullRequestsBelow: ReturnType<typeof below>[]) => ({
    ...stacked,
    facts: { pullRequestsBelow },
  });
  const waits =
    'default-branch: wait on dispatch/a to merge: its base is dispatch/a, the branch of pull request 3';
  const merged = 'pull request 3 below it merged into';

  test.each<Story>([
    ['unread', { ...stacked, facts: { pullRequestsBelow: undefined } }, 'needs pullRequestsBelow'],
    [
      'on too many',
      { ...stacked, facts: { pullRequestsBelow: null } },
      'stack: wait on a person: too many pull requests come from dispatch/a',
    ],
    ['on an open one', on(below('CLOSED'), below('OPEN')), waits],
    ["on its own author's open one", { ...on(below('OPEN', 'main', 'coder')), author: 'coder' }, waits],
    [
      "a merge author's is left where it is",
      { ...on(below('MERGED')), ...MERGE_ONLY },
      'default-branch: wait on its author: its base is dispatch/a, whose pull request 3 is no longer open',
    ],
    [
      "on a stranger's",
      on(below('MERGED', 'main', 'eve')),
      'stack: needs-human: no pull request comes from its base dispatch/a',
    ],
    [
      'on a closed one',
      { ...on(below('CLOSED')), ...NO_ROUNDS },
      'stack: wait on a person: pull request 3 below it was closed unmerged',
    ],
    [
      'on one that merged down the stack',
      on(below('MERGED', 'dispatch/b')),
      `stack: retarget: ${merged} dispatch/b`,
    ],
    ['on one that merged elsewhere', on(below('MERGED', 'next')), `stack: needs-human: ${merged} next`],
  ])('%s', tells);

  test('it follows the one below to the default branch', () => {
    expect(planOf(on(below('MERGED')))).toMatchObject({ step: 'retarget', base: 'main' });
  });
});

test('one running check is named, whatever else has passed', () => {
  expect(said({ checks: [check(), check('unit', 'QUEUED')] })).toBe(
    'green: wait on the checks: check unit has not finished',
  );
});

test("neither an old approval nor a workflow's is taken for a stranger's of this head", () => {
  const reviews = [review('eve', 'APPROVED', { commit: 'earlier' }), jobReview()];
  expect(said({ reviews })).toBe('approval: wait on operator, or ann: its head is not approved yet');
});

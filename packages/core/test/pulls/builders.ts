/** Plain facts about a pull request, for tests that call the rules directly. */
import { ACTIONS_BOT, ACTIONS_BOT_ID } from '../../src/model/account.js';
import type { Check, HeadRun, RunOfCheck } from '../../src/model/check.js';
import type { PullRequest, Review } from '../../src/model/pull-request.js';
import type { FailedJob, Run } from '../../src/model/run.js';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { NOW } from '../settings/builders.js';

export const BOT = 'acme-bot';
export const OPERATOR = 'operator';
export const REVIEWED_AT = NOW - HOUR;

export const CI: RunOfCheck = { id: 50, event: 'pull_request', workflowName: 'CI', workflowFile: 'ci.yml' };

/** The bot's, from its fork: approved by the operator, and green. */
export function pullRequest(changes: Partial<PullRequest> = {}): PullRequest {
  return {
    repository: 'acme/app',
    number: 7,
    id: 'PR_7',
    author: BOT,
    headBranch: 'work',
    headRepository: `${BOT}/app`,
    fromFork: true,
    isPrivate: false,
    url: 'pr-url',
    title: 'Add a thing',
    body: '',
    createdAt: NOW - DAY,
    updatedAt: NOW - DAY,
    state: 'open',
    draft: false,
    labels: [],
    labelEvents: [],
    comments: [],
    reviews: [review()],
    head: 'head',
    headMessage: 'Add a thing',
    headCommittedAt: NOW - DAY,
    commitSubjects: ['Add a thing'],
    headMerge: null,
    headPushedAt: null,
    forcePushedAt: null,
    checks: [check()],
    headRuns: [],
    baseBranch: 'main',
    baseChangedAt: null,
    defaultBranch: 'main',
    mergeMethods: ['squash'],
    mergeable: 'MERGEABLE',
    mergeState: 'CLEAN',
    reviewDecision: null,
    hasMergeQueue: false,
    inMergeQueue: false,
    removals: [],
    autoMerge: false,
    cut: [],
    assignees: [],
    isTooLarge: false,
    ...changes,
  };
}

export function check(name = 'ci', result = 'SUCCESS', changes: Partial<Check> = {}): Check {
  return {
    name,
    result,
    url: null,
    id: 1,
    appId: 15,
    run: CI,
    startedAt: NOW - HOUR,
    completedAt: NOW - HOUR + MINUTE,
    ...changes,
  };
}

export function headRun(result: string, changes: Partial<HeadRun> = {}): HeadRun {
  return { ...CI, result, url: 'run-url', createdAt: NOW - HOUR, ...changes };
}

export function review(
  author: string | null = OPERATOR,
  state: Review['state'] = 'APPROVED',
  changes: Partial<Review> = {},
): Review {
  return {
    id: 1,
    author,
    appUserId: null,
    authorCanPush: true,
    state,
    commit: 'head',
    submittedAt: REVIEWED_AT,
    body: '',
    editedByOther: false,
    url: 'review-url',
    ...changes,
  };
}

export function run(changes: Partial<Run> = {}): Run {
  return {
    id: 50,
    repository: 'acme/app',
    url: 'run-url',
    path: '.github/workflows/ci.yml',
    title: 'CI',
    event: 'pull_request',
    status: 'completed',
    conclusion: 'success',
    attempt: 1,
    head: 'head',
    branch: 'work',
    createdAt: NOW - 2 * HOUR,
    startedAt: NOW - 2 * HOUR,
    updatedAt: NOW - HOUR,
    ...changes,
  };
}

export function jobFailedAt(
  step: string,
  changes: Partial<FailedJob> = {},
  conclusion = 'failure',
): FailedJob {
  const steps = [{ name: step, conclusion, startedAt: null, completedAt: null }];
  return {
    id: 1,
    name: 'ci',
    url: null,
    status: 'completed',
    conclusion,
    steps,
    annotations: [],
    ...changes,
  };
}

export const REVIEW_RUN = run({ id: 90, event: 'pull_request_target', path: '.github/workflows/review.yml' });
export const WITHHELD =
  "Approval withheld: this pull request changes the review's own gate and needs a human approval.";

export function signature(url = 'https://github.com/acme/app/actions/runs/90'): string {
  return `<!-- gh-aw-agentic-workflow: Review, run: ${url} -->`;
}

/** What the review job of `REVIEW_RUN` said. */
export function jobReview(state: Review['state'] = 'APPROVED', changes: Partial<Review> = {}): Review {
  return review(ACTIONS_BOT, state, { appUserId: ACTIONS_BOT_ID, body: signature(), ...changes });
}

import { describe, expect, test } from 'vitest';
import type { PullRequest, Review } from '../../src/model/pull-request.js';
import type { Run } from '../../src/model/run.js';
import {
  evidenceNeeded,
  NO_EVIDENCE,
  runNamedBy,
  verdictOf,
  type Reviewers,
} from '../../src/pulls/verdict.js';
import {
  BOT,
  jobReview,
  OPERATOR,
  pullRequest,
  review,
  REVIEW_RUN,
  REVIEWED_AT,
  signature,
  WITHHELD,
} from './builders.js';

const REVIEWERS: Reviewers = {
  operators: { logins: [OPERATOR], teams: [], members: [] },
  bot: BOT,
  mergeAuthors: [],
  agents: [{ author: 'coder', branches: [] }],
  machines: ['coder'],
  approvers: { logins: ['ann', 'bob'], teams: ['@acme/core'], writers: false },
  selfApprove: false,
  generatedBy: 'Footer',
  reviewWorkflow: 'review.yml',
};

interface Scene {
  pr?: Partial<PullRequest>;
  reviewers?: Partial<Reviewers>;
  team?: string[];
  run?: Partial<Run> | null;
}

/** Such as `approved by job` or `blocked by ann`. Reviews of the same second are in the order given. */
function verdict(reviews: Review[], { pr, reviewers, team = [], run = {} }: Scene = {}): string {
  const found = verdictOf(
    pullRequest({ reviews: reviews.map((one, id) => ({ ...one, id })).reverse(), ...pr }),
    { ...REVIEWERS, ...reviewers },
    { teamMembers: team, reviewRun: run && { ...REVIEW_RUN, ...run } },
  );
  if (found.state === 'approved') return `approved by ${found.by}`;
  return 'review' in found ? `${found.state} by ${found.review.author}` : found.state;
}

const old = { commit: 'earlier' };
const request = (author: string, changes = {}) => review(author, 'CHANGES_REQUESTED', changes);

describe("people's reviews", () => {
  test.each<[string, Review[], string]>([
    ['an approval of another commit is none', [review(OPERATOR, 'APPROVED', old)], 'none'],
    ["a stranger's word is none", [review('eve'), request('mallory'), review(null)], 'none'],
    ["an approver's counts", [review('ann')], 'approved by approver'],
    ["the operator's outranks a later one", [review(), review('ann')], 'approved by operator'],
    ['a request outranks an approval', [request('ann'), review()], 'changes-requested by ann'],
    ['an approval takes back its own request', [request(OPERATOR), review()], 'approved by operator'],
    ['a request takes back its own approval', [review(), request(OPERATOR, old)], 'none'],
    [
      'time orders them before ids do',
      [request(OPERATOR, { submittedAt: REVIEWED_AT + 1 }), review()],
      'changes-requested by operator',
    ],
    ['a comment changes nothing', [review(), review(OPERATOR, 'COMMENTED')], 'approved by operator'],
    ['a dismissal leaves none', [review(), review(OPERATOR, 'DISMISSED')], 'none'],
    ['a request on an earlier head blocks', [request('ann', old), review()], 'blocked by ann'],
    ["so does the operator's", [request(OPERATOR, old), review('ann')], 'blocked by operator'],
    [
      'it blocks no more once they approve',
      [request('ann', old), review('ann', 'APPROVED', old), review()],
      'approved by operator',
    ],
    [
      'approving from a stale page takes nothing back',
      [request(OPERATOR), review(OPERATOR, 'APPROVED', old)],
      'changes-requested by operator',
    ],
  ])('%s', (_, reviews, expected) => expect(verdict(reviews)).toBe(expected));

  test('an approval counts only if given after the last force-push', () => {
    expect(verdict([review()], { pr: { forcePushedAt: REVIEWED_AT } })).toBe('none');
    expect(verdict([review()], { pr: { forcePushedAt: REVIEWED_AT - 1 } })).toBe('approved by operator');
  });

  test('of several approvers, the latest speaks', () => {
    const reviews = ['ann', 'bob', 'cy'].map((author, id) => review(author, 'APPROVED', { id }));
    const found = verdictOf(pullRequest({ reviews }), REVIEWERS, { ...NO_EVIDENCE, teamMembers: ['cy'] });
    expect(found).toMatchObject({ review: { author: 'cy' } });
  });
});

describe('who is an approver', () => {
  const writers = { approvers: { logins: [], teams: [], writers: true } };

  test('a person who can push, with writers', () => {
    expect(verdict([review('cy')], { reviewers: writers })).toBe('approved by approver');
    expect(verdict([review('cy', 'APPROVED', { authorCanPush: false })], { reviewers: writers })).toBe(
      'none',
    );
  });

  test.each([BOT, 'coder', 'other[bot]', 'author'])('never %s, through a group', (login) => {
    expect(verdict([review(login)], { pr: { author: 'author' }, reviewers: writers, team: [login] })).toBe(
      'none',
    );
  });

  test.each([BOT, 'author'])('never %s, even by name', (login) => {
    const reviewers = { approvers: { logins: [login], teams: [], writers: false } };
    expect(verdict([review(login)], { pr: { author: 'author' }, reviewers })).toBe('none');
  });
});

describe('/approve', () => {
  const own = { pr: { author: OPERATOR }, reviewers: { selfApprove: true } };
  const approve = (changes = {}) => [review(OPERATOR, 'COMMENTED', { body: '/approve\n', ...changes })];

  test("approves the operator's own pull request", () =>
    expect(verdict(approve(), own)).toBe('approved by operator'));

  test.each<[string, Review[], Scene]>([
    ['without selfApprove', approve(), { ...own, reviewers: {} }],
    ["on another's pull request", approve(), { ...own, pr: {} }],
    ['from an approver', approve({ author: 'ann' }), own],
    ['once dismissed', approve({ state: 'DISMISSED' }), own],
    ['edited in by someone else', approve({ editedByOther: true }), own],
    ['among other words', approve({ body: 'do not /approve' }), own],
  ])('is nothing %s', (_, reviews, scene) => expect(verdict(reviews, scene)).toBe('none'));
});

describe('the review job', () => {
  const withheld = jobReview('COMMENTED', { body: `${WITHHELD}\r\nMore.` });

  test.each<[string, Review[], string]>([
    ['approves', [jobReview()], 'approved by job'],
    ['requests changes', [jobReview('CHANGES_REQUESTED')], 'changes-requested by github-actions[bot]'],
    ['withholds', [jobReview(), withheld], 'withheld'],
    ['withholds with Unix line ends', [jobReview('COMMENTED', { body: `${WITHHELD}\nMore.` })], 'withheld'],
    [
      'withholds only in a comment',
      [jobReview('APPROVED', { body: `${WITHHELD}\n${signature()}` })],
      'approved by job',
    ],
    ['changes nothing by any other comment', [jobReview(), jobReview('COMMENTED')], 'approved by job'],
    ['says nothing once dismissed', [jobReview(), jobReview('DISMISSED')], 'none'],
    ['says nothing of another head', [jobReview('APPROVED', old)], 'none'],
    ['cannot be played by another account', [jobReview('APPROVED', { appUserId: 5 })], 'none'],
    ['is outranked by a person', [review(), jobReview('CHANGES_REQUESTED')], 'approved by operator'],
    ["answers the operator's earlier request", [request(OPERATOR, old), jobReview()], 'approved by job'],
    ["does not answer an approver's", [request('ann', old), jobReview()], 'blocked by ann'],
  ])('%s', (_, reviews, expected) => expect(verdict(reviews)).toBe(expected));

  test.each<[string, Scene]>([
    ['no review workflow is set', { reviewers: { reviewWorkflow: undefined } }],
    ['the repository is private', { pr: { isPrivate: true } }],
    ["the pull request is an agent's", { pr: { author: 'coder' } }],
    ["the pull request is a stranger's", { pr: { author: 'eve' } }],
    ['its run is gone', { run: null }],
    ['the run is not the one named', { run: { id: 91 } }],
    ["the run is another repository's", { run: { repository: 'eve/app' } }],
    ["the run used the head's workflow", { run: { event: 'pull_request' } }],
    ['the run was for another head', { run: { head: 'earlier' } }],
    ['the run is of another workflow', { run: { path: '.github/workflows/ci.yml' } }],
    ['the run is unfinished', { run: { status: 'in_progress' } }],
    ['the run began after it', { run: { startedAt: REVIEWED_AT + 1 } }],
    ['the run ended before it', { run: { updatedAt: REVIEWED_AT - 1 } }],
  ])('its approval is none where %s', (_, scene) => expect(verdict([jobReview()], scene)).toBe('none'));

  test('a run may begin and end in the second of its review', () => {
    expect(verdict([jobReview()], { run: { startedAt: REVIEWED_AT, updatedAt: REVIEWED_AT } })).toBe(
      'approved by job',
    );
  });

  test.each([
    [signature('http://ghe.test/Acme/App/actions/runs/90'), 90],
    [signature().replace(' -->', ', id: 4 -->'), 90],
    ['No marker.', undefined],
    [signature() + signature(), undefined],
    [signature().replace(' -->', '0'), undefined],
    [signature().replace('run: ', 'url: '), undefined],
    [signature('https://github.com/eve/app/actions/runs/90'), undefined],
    [signature('https://github.com/acme/app/actions/runs/90/job/1'), undefined],
    [signature('run: https://github.com/acme/app/actions/runs/90'), undefined],
  ])('%s names run %s', (body, id) =>
    expect(runNamedBy(jobReview('APPROVED', { body }), pullRequest())).toBe(id),
  );
});

test.each<[string, Review[], object]>([
  ["nothing for the operator's approval", [review(), jobReview()], { teams: [] }],
  ["the teams for another person's", [review(), review('cy')], { teams: ['@acme/core'] }],
  ["the run for the job's", [jobReview()], { teams: [], reviewRun: 90 }],
  ['nothing for a dismissed one', [jobReview('DISMISSED')], { teams: [] }],
  ['nothing for no review', [], { teams: [] }],
])('a verdict pays for %s', (_, reviews, expected) => {
  expect(evidenceNeeded(pullRequest({ reviews }), REVIEWERS)).toEqual(expected);
});

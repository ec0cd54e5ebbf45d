/** What the first release stored must mean the same to every later one. */
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/commands/explain.js';
import { hasSupervisorNote, readTriageVerdict } from '../../src/formats/answer-blocks.js';
import { readAppRecord } from '../../src/formats/app-record.js';
import { readSnapshot } from '../../src/formats/board-snapshot.js';
import { readCheckpoint } from '../../src/formats/checkpoint.js';
import { commandRecords } from '../../src/formats/command.js';
import { failingChecks, readHealthReport } from '../../src/formats/health-report.js';
import { readEntry } from '../../src/formats/log-entry.js';
import { readMarker, stopReasonIn } from '../../src/formats/marker.js';
import { readLedger } from '../../src/formats/nudge-ledger.js';
import { readObservation } from '../../src/formats/observation.js';
import { readPage } from '../../src/formats/page.js';
import { readPlan, stepNumberOf } from '../../src/formats/plan.js';
import { planClaims } from '../../src/formats/plan-claims.js';
import { readPollState } from '../../src/formats/poll-state.js';
import { receiptIn } from '../../src/formats/receipt.js';
import { isReply, runThatReplied } from '../../src/formats/replies.js';
import { readResult } from '../../src/formats/result.js';
import { blockerOfThread, reviewsOn } from '../../src/formats/review.js';
import { readRunRecords } from '../../src/formats/run.js';
import { readSweepTime } from '../../src/formats/times.js';
import { readUnseen } from '../../src/formats/unseen.js';
import { progressOf, readTrail } from '../../src/formats/trail.js';
import { whole } from '../../src/github/client/failure.js';
import { BOT, byBot, sample } from './stored.js';

const at = (time: string) => Date.parse(`2026-03-02T${time}:00Z`);
const comment = (name: string) => byBot(sample(name));
const trailOf = (...names: string[]) =>
  readTrail(
    names.map((name, index) => byBot(sample(name), index + 1)),
    BOT,
  );

describe('on GitHub', () => {
  test("setup's record of an App", () => {
    expect(readAppRecord(sample('app-record.txt'))).toEqual({
      slug: 'acme-app-board',
      clientId: 'Iv23liAbCdEf01234567',
    });
  });

  test("a round's marker", () => {
    expect(trailOf('round.txt').state).toEqual({
      rounds: 1,
      sha: 'e2a9a6d9c661ce6d5a2fa8df2354a01ba21ca708',
      at: at('09:00'),
      run: 50_000_000_020,
      pool: 'small',
    });
  });

  test('a feedback round, and its replies', () => {
    expect(trailOf('feedback-round.txt').state).toMatchObject({
      rounds: 0,
      feedback: 1,
      asked_by: 'people',
      threads: ['discussion_r50000000017'],
      reviewers: ['dev'],
    });
    expect(runThatReplied(comment('replies-review.txt'), BOT)).toBe(50_000_000_020);
    expect(isReply(sample('reply.txt'))).toBe(true);
  });

  test("a review run, its review, a blocker's thread and the round for it", () => {
    const run = 50_000_000_023;
    expect(trailOf('review-run.txt').state).toMatchObject({ rounds: 0, run, reviews: 1, reviewing: true });
    expect(reviewsOn({ reviews: [], comments: [comment('review.txt')] }, BOT)).toMatchObject([
      {
        run,
        patch: expect.any(String),
        blockers: [{ id: '1', path: 'app.txt', line: 1, text: 'It is broken.' }],
      },
    ]);
    expect(blockerOfThread({ comments: [comment('blocker.txt')] } as never, BOT)).toEqual({ run, id: '1' });
    expect(trailOf('blocker-round.txt').state).toMatchObject({ rounds: 0, asked_by: 'review', mended: run });
  });

  test('a stop', () => {
    expect(trailOf('round.txt', 'stop.txt')).toMatchObject({
      from: '2',
      state: { rounds: 2, stopped: true },
    });
    expect(stopReasonIn(comment('stop.txt'))).toBe('check ci failed, and its 2 fix rounds are used');
  });

  test("a note of the merge queue, which leaves the round's counts alone", () => {
    const queue = { tries: 1, jobs: ['job unit failed at step Run tests'], reasons: ['failed_checks'] };
    expect(trailOf('round.txt', 'note.txt')).toMatchObject({ from: '1', state: { rounds: 1, queue } });
  });

  test("an issue's run, and the stop for its question", () => {
    const admission = { key: 'LabeledEvent_50000000021', by: 'alice', at: at('09:01') };
    expect(trailOf('backlog-run.txt').state).toMatchObject({
      admission,
      at: at('09:02'),
      writers: ['alice'],
    });
    expect(trailOf('backlog-run.txt', 'backlog-stop.txt').state).toMatchObject({
      admission,
      stopped: true,
      about: 'question',
      called: ['alice'],
    });
    expect(stopReasonIn(comment('backlog-stop.txt'))).toBe('the agent asks "SQLite or Postgres?"');
  });

  test('a plan, its run, and its steps', () => {
    const plan = readPlan(byBot(sample('plan.txt'), 50_000_000_024), BOT)!;
    expect(plan.steps).toEqual([
      { title: 'Store it', body: 'Add the table.', after: [] },
      { title: 'Serve it', body: 'Add GET /export.\n\nDepends on #99', after: [1] },
    ]);
    expect(trailOf('plan-run.txt').state).toMatchObject({ planning: true, admission: { plan: 'asked' } });
    expect(planClaims(trailOf('plan-claim.txt'))).toMatchObject([{ id: plan.comment.id, made: [2, 3] }]);
    expect(stepNumberOf(comment('plan-step.txt'), plan, BOT)).toBe(2);
  });

  test('a claim', () => {
    expect(progressOf(trailOf('claim.txt'), 'issuecomment-50000000014', 0).handled).toBe(true);
  });

  test('a request for a review, the update that keeps its approval, and the receipt', () => {
    const sha = '45190a17c115824a94e81e3d006d2a9c208e5db2';
    expect(readMarker(comment('asked.txt'), BOT)?.asked).toEqual({ sha, whom: ['operator'] });
    expect(trailOf('kept-update.txt').state.updated).toMatchObject({ sha, review: 50_000_000_022 });
    expect(receiptIn([comment('receipt.txt')], BOT)?.receipt).toMatchObject({
      approver: 'operator',
      approved: sha,
    });
  });

  test("a lane's receipt, and its entries on the page", () => {
    expect(receiptIn([comment('lane-receipt.txt')], BOT)?.receipt).toMatchObject({
      approver: null,
      lane: 'docs',
    });
    expect(readPage(sample('lane-page.txt')).record?.entries.flatMap(({ lane }) => lane ?? [])).toEqual([
      { name: 'notes', apply: false },
      { name: 'docs', apply: true },
    ]);
  });

  test("a command's record", () => {
    expect(commandRecords([comment('command.txt')], BOT)).toMatchObject([
      { key: 'issuecomment-50000000014', verb: 'hold', by: 'dev', state: 'taken', seen: 'LE_1' },
    ]);
  });

  test('a log entry, and a refusal', () => {
    expect(readEntry(comment('log-entry.txt'), BOT)).toMatchObject({
      applied: 'issuecomment-50000000018',
      spent: ['dispatch', 'comment', 'file_bug'],
    });
    expect(readEntry(comment('log-refusal.txt'), BOT)).toMatchObject({ applied: undefined, spent: [] });
  });

  test("the nudges' ledger", () => {
    expect(whole(readLedger(comment('ledger.txt'), BOT))).toMatchObject({
      asOf: at('09:15'),
      entries: [{ check: 'stalled', key: 'acme/ops/poll.yml', attempts: 1, escalated: false }],
    });
  });

  test('an observation', () => {
    expect(readObservation(comment('observation.txt'), BOT)).toMatchObject({
      assessment: '1 nudge made',
      nudges_taken: [{ url: 'https://github.com/acme/ops/actions/runs/50000000036' }],
    });
  });

  test("a run's comment, with its cost and its verdict", () => {
    const note = sample('delivery-note.txt');
    expect(readRunRecords(note)).toEqual([{ run: 5501, cost: { usd: 1.25, partial: false } }]);
    expect(whole(readTriageVerdict(note))).toBe('done');
  });

  test("a run's comment, with its wall and its artifact", () => {
    expect(readRunRecords(sample('walled-note.txt'))).toEqual([
      {
        run: 5501,
        artifact: 77,
        cost: { usd: 1.25, partial: true },
        wall: { kind: 'quota', resetsAt: at('12:00') },
      },
    ]);
  });

  test('the page', () => {
    const { before, record } = readPage(sample('page.txt'));
    expect(before).toBe('Ask alice about this page.');
    expect(record?.entries[1]).toMatchObject({ number: 215, todo: 'Answer the agent', whom: ['bob'] });
  });

  test('a checkpoint', () => {
    expect(readCheckpoint(sample('checkpoint.txt'))).toEqual({
      checkpoint: { reason: 'budget', done: 'the lexer', left: 'error paths', next: 'cover bad input' },
    });
  });

  test("the mark on the supervisor agent's words", () => {
    expect(hasSupervisorNote(sample('supervisor-note.txt'))).toBe(true);
  });
});

describe('in files', () => {
  test('poll-state.json', () => {
    expect(readPollState(sample('poll-state.json'))).toMatchObject({
      interval_seconds: 300,
      operator_cursor: '2026-03-02T09:00:00Z',
      activity: { 'acme/app': { seen: ['50000000019', '50000000008'] } },
    });
  });

  test('times.json', () => {
    expect(readSweepTime(sample('times.json'), at('10:00'))).toBe(at('09:11'));
  });

  test('unseen.json', () => {
    expect(readUnseen(sample('unseen.json'))).toEqual([{ check: 'held', key: 'acme/app#2' }]);
  });

  test('health.json', () => {
    const report = whole(readHealthReport(sample('health.json')));
    expect(failingChecks(report)).toEqual(['held']);
    expect(report.checks.flatMap(({ offenders }) => offenders)).toMatchObject([
      { key: 'acme/app#1' },
      { key: 'acme/ops/poll.yml' },
    ]);
    expect(report).toMatchObject({
      readAt: at('09:15'),
      fleet: { pullRequests: [{ state: 'needs-human' }] },
    });
  });

  test('result.json', () => {
    expect(whole(readResult(sample('result.json')))).toMatchObject({
      outcome: 'paused',
      cost: { usd: 1, partial: false },
      checkpoint: { reason: 'budget', done: 'The lexer.' },
    });
  });

  test("a board's snapshot", () => {
    expect(readSnapshot(sample('snapshot.json')).items).toMatchObject([
      { content: { repository: 'acme/app', number: 2, labels: ['bug'] }, values: { Status: 'Todo' } },
    ]);
  });

  test('a saved case whose base is not the default branch', async () => {
    const text = sample('case.json').replace('"baseBranch": "main"', '"baseBranch": "develop"');

    const { decision } = await replay(
      { path: 'case.json', text },
      { read: () => Promise.resolve(new Map()) },
      {},
    );

    expect(decision).toMatchObject({ step: 'wait', rule: 'default-branch' });
  });

  test('a saved case', async () => {
    const file = { path: 'case.json', text: sample('case.json') };

    const { decision } = await replay(file, { read: () => Promise.resolve(new Map()) }, {});

    expect(decision).toMatchObject({ repository: 'acme/app', number: 1, step: 'merge' });
  });
});

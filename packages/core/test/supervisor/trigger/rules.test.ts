import { describe, expect, test } from 'vitest';
import { writeBatch } from '../../../src/formats/answer-blocks.js';
import type { HealthReport } from '../../../src/formats/health-report.js';
import { isAgentJob } from '../../../src/formats/run-jobs.js';
import { known, unknown } from '../../../src/model/known.js';
import { CHECK_IDS } from '../../../src/settings/supervisor.js';
import { REQUESTS } from '../../../src/supervisor/requests/table.js';
import { operatorRequest, type RunEvent } from '../../../src/supervisor/trigger/rules/operator-request.js';
import { playbook } from '../../../src/supervisor/trigger/rules/playbook.js';
import { composeSession, composeTask, supervisorTask } from '../../../src/supervisor/trigger/rules/task.js';
import { isRepeat, sweepDue, wake } from '../../../src/supervisor/trigger/rules/wake.js';
import { NOW } from '../../settings/builders.js';
import { policy } from '../requests/rules/builders.js';

const REQUESTS_ISSUE = { repository: 'acme/ops', issue: 1 };

test.each([
  [{ nudged: ['held'] }, { reason: 'poll failing', quietHours: 1 }],
  [{ nudged: ['held', 'poll'] }, { act: false, reason: 'held, poll failing; a nudge is due or pending' }],
  [{ skip: true }, { act: false, reason: 'held, poll failing; unchanged since the previous report' }],
])('whether two failing checks wake the agent, with %j', (changes, expected) => {
  expect(
    wake({ daily: false, skip: false, failing: ['held', 'poll'], nudged: [], cooldownHours: 1, ...changes }),
  ).toMatchObject(expected);
});

test('a pass is a repeat only with the option, both reports, and no sweep due', () => {
  const report: HealthReport = { checks: [] };
  const same = { skipUnchangedFailures: true, daily: false, report, previous: report };
  const changes = [
    {},
    { skipUnchangedFailures: false },
    { daily: true },
    { report: undefined },
    { previous: undefined },
  ];
  expect(changes.map((change) => isRepeat({ ...same, ...change }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('no sweep is due where sweeps are off, the last time is unknown, or it is recent', () => {
  expect([
    sweepDue(known(0), 0, NOW),
    sweepDue(unknown('502'), 2, NOW),
    sweepDue(known(NOW), 2, NOW),
  ]).toEqual(['not-due', 'not-due', 'not-due']);
});

test("a job whose name only ends in `agent` is not the agent's", () => {
  expect(isAgentJob({ name: 'build agent', conclusion: 'success' })).toBe(false);
});

test('a text that is too long names the size of each part', () => {
  const long = 'a'.repeat(70_000);
  expect(() => composeTask(undefined, long, 'ab')).toThrow("task 70000, operator's request 2.");
  expect(() =>
    composeSession(undefined, { rules: long, prompt: 'ab', state: REQUESTS_ISSUE, requests: REQUESTS_ISSUE }),
  ).toThrow('rules 70000, prompt 2.');
});

describe("the operator's comment", () => {
  const speakers = {
    operators: { logins: ['operator'], teams: [], members: [] },
    bot: 'operator',
    generatedBy: 'Footer',
  };
  const commented = (body: string, changes = {}): RunEvent => ({
    payload: {
      action: 'created',
      repository: { full_name: 'acme/ops' },
      issue: { number: 1, locked: true },
      comment: { body, user: { login: 'operator' } },
      ...changes,
    },
  });
  const ours = 'it is empty, or the supervisor wrote it';

  test('is a request, also where the bot uses their account', () => {
    expect(operatorRequest(commented(' Look.\n'), REQUESTS_ISSUE, speakers)).toEqual({
      found: 'request',
      text: 'Look.',
    });
  });

  test.each([
    [commented('Look.', { action: 'edited' }), 'it is not a new comment'],
    [commented('Look.', { issue: undefined }), 'it is not a comment on an issue'],
    [commented('Look.', { issue: { number: 1 } }), 'acme/ops#1 is not locked'],
    [commented(writeBatch([])), ours],
    [commented('Supervisor [run](url), requests:'), ours],
  ])('is refused, saying why (%#)', (event, why) => {
    expect(operatorRequest(event, REQUESTS_ISSUE, speakers)).toEqual({ found: 'refused', why });
  });

  test('needs a requests issue', () => {
    expect(operatorRequest(commented('Look.'), undefined, speakers)).toEqual({
      found: 'refused',
      why: 'there is no requests issue',
    });
  });
});

describe('the playbook', () => {
  const close = REQUESTS.filter(({ action }) => action === 'close');

  test('has a response to each check, and the limits of a batch', () => {
    const text = playbook(['operator'], close, CHECK_IDS);
    expect(CHECK_IDS.filter((id) => !new RegExp(`^- \`${id}\`: \\w.+\\.$`, 'm').test(text))).toEqual([]);
    expect(text).toMatch(
      /## Requests[^]+32 KiB[^]+## What to do about each failing check\n\nAsk the operator in your prose/,
    );
  });

  test('with no request and no failure, has no rules for either', () => {
    const text = playbook(['operator'], [], []);
    expect(text).toContain('Every request is switched off.');
    expect(text).not.toMatch(/Each has its|leftToday|What to do/);
  });

  test("gives a request's conditions, and its schema without noise", () => {
    const text = playbook(['operator'], close, []);
    expect(text).toContain(`Conditions: ${close[0].conditions}`);
    expect(text).not.toMatch(/\$schema|9007199254740991/);
  });
});

test("the task gives the agent's places, and no fence of the report's", () => {
  const setup = policy(
    { follow: ['acme/ops'], epics: { repository: 'acme/ops' } },
    { tracker: 'acme/ops', state: { repository: 'acme/ops', issue: 3 } },
  );
  const report: HealthReport = {
    checks: [{ id: 'poll', status: 'fail', evidence: ['`a` ```'], suggestedAction: '', offenders: [] }],
  };
  const task = supervisorTask(setup, setup.agent, {
    reason: 'a sweep',
    now: NOW,
    report,
    forms: REQUESTS,
    leftToday: {},
    nudges: {},
  });

  expect(task).toMatch(/"state": \{[^]+"tracker": "acme\/ops",\s+"project": null,\s+"epics": "acme\/ops"/);
  expect(task).toContain('`a` \\u0060\\u0060\\u0060');
});

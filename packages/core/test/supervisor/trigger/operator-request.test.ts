import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import type { WebhookDefinition } from '@octokit/webhooks-examples';
import { operatorRequest } from '../../../src/supervisor/trigger/rules/operator-request.js';
import { longHeld, supervised } from '../builders.js';

const WEBHOOKS = createRequire(import.meta.url)('@octokit/webhooks-examples') as WebhookDefinition[];
const examplesOf = (name: string) => WEBHOOKS.find((webhook) => webhook.name === name)!.examples;

interface CommentEvent {
  action: string;
  repository: { full_name: string };
  issue: { number: number; locked: boolean; pull_request?: object };
  comment: { body: string; user: { login: string } | null };
}

const COMMENTS = examplesOf('issue_comment') as CommentEvent[];
const REQUESTS = { repository: 'Codertocat/Hello-World', issue: 1 };
const SPEAKERS = {
  operators: { logins: ['Codertocat'], teams: [], members: [] },
  bot: 'acme-bot',
  generatedBy: 'Generated-by: agent-board',
};

function locked(example = COMMENTS[0]!): CommentEvent {
  const payload = structuredClone(example);
  payload.issue.locked = true;
  return payload;
}

const judge = (payload: unknown, speakers = SPEAKERS) =>
  operatorRequest({ name: 'issue_comment', payload }, REQUESTS, speakers);

describe("with GitHub's example payloads", () => {
  test("only the operator's new comment on the locked issue is a request", () => {
    expect(new Set(COMMENTS.map(({ action }) => action))).toEqual(new Set(['created', 'edited', 'deleted']));
    for (const example of COMMENTS) {
      const request = { found: 'request', text: example.comment.body };
      expect(judge(locked(example))).toMatchObject(
        example.action === 'created' ? request : { found: 'refused' },
      );
      expect(judge(example).found).toBe('refused');
    }
  });

  test('no other event holds a request, by its name or by its payload alone', () => {
    const others = WEBHOOKS.filter(({ name }) => name !== 'issue_comment');
    expect(others.length).toBeGreaterThan(50);
    for (const { name, examples } of others) {
      for (const payload of examples) {
        const found = name.endsWith('_comment') ? 'refused' : 'none';
        expect([name, operatorRequest({ name, payload }, REQUESTS, SPEAKERS).found]).toEqual([name, found]);
        expect(operatorRequest({ payload }, REQUESTS, SPEAKERS).found).not.toBe('request');
      }
    }
  });

  test("a dispatch's request is its prompt", () => {
    const event = { name: 'workflow_dispatch', payload: examplesOf('workflow_dispatch')[0] };
    expect(operatorRequest({ ...event, prompt: ' Hi ' }, REQUESTS, SPEAKERS)).toEqual({
      found: 'request',
      text: 'Hi',
    });
    expect(operatorRequest({ ...event, prompt: ' ' }, REQUESTS, SPEAKERS)).toEqual({ found: 'none' });
  });
});

test.each<[string, (event: CommentEvent) => unknown, string]>([
  ['on a pull request', ({ issue }) => (issue.pull_request = {}), 'on a pull request'],
  ['on another issue', ({ issue }) => (issue.number = 2), 'not on the requests issue'],
  [
    'in another repository',
    ({ repository }) => (repository.full_name = 'acme/app'),
    'not on the requests issue',
  ],
  ['by a stranger', ({ comment }) => (comment.user = { login: 'stranger' }), 'not by Codertocat'],
  [
    "by an App of the operator's name",
    ({ comment }) => (comment.user = { login: 'Codertocat[bot]' }),
    'not by',
  ],
  ['by a deleted account', ({ comment }) => (comment.user = null), 'not by'],
  [
    'with our footer',
    ({ comment }) => (comment.body = 'Done.\r\n\r\nGenerated-by: agent-board'),
    'supervisor wrote',
  ],
])('a comment %s is refused', (_where, change, why) => {
  const payload = locked();
  change(payload);
  expect(judge(payload)).toEqual({ found: 'refused', why: expect.stringContaining(why) });
});

test.each(['Fine.\n```supervisor-actions\n```', 'Supervisor [run](), requests:\n- no action requested'])(
  "under the operator's own account, a pass does not ask for the next: %j",
  (body) => {
    const payload = locked();
    payload.comment.body = body;
    expect(judge(payload, { ...SPEAKERS, bot: 'Codertocat' }).found).toBe('refused');
    expect(judge(payload).found).toBe('request');
  },
);

test("the operator's comment wakes the agent within the cooldown; a stranger's never does", async () => {
  const scene = supervised().withAgent();
  const payload = locked();
  payload.repository.full_name = 'acme/ops';
  longHeld(scene);
  await scene.look();
  const event = { name: 'issue_comment', payload };
  expect(await scene.trigger({ event })).toMatchObject({
    act: false,
    reason: expect.stringContaining('not by operator'),
  });

  payload.comment.user = { login: 'Operator' };
  scene.supervisorRun('agent');
  expect(await scene.trigger({ event })).toMatchObject({ act: true, daily: true });
});

test("the executor's own comment does not start the executor again", async () => {
  const scene = await supervised().withNudges().withStalledPoll().look();
  const event = { name: 'issue_comment', payload: locked() };
  expect(await scene.trigger()).toMatchObject({ execute: true });
  expect(await scene.trigger({ event })).toMatchObject({ execute: false });
  expect(await scene.withAgent().trigger({ event })).toMatchObject({ execute: false });
});

test('the hosted Claude does not pass as an operator whose login is claude', () => {
  const by = (type: string) => ({ ...locked(), comment: { body: 'Hi', user: { login: 'Claude', type } } });
  const speakers = { ...SPEAKERS, operators: { logins: ['claude'], teams: [], members: [] } };
  expect(['User', 'Bot'].map((type) => judge(by(type), speakers).found)).toEqual(['request', 'refused']);
});

test('a /bot command on the requests issue is left to the poll', async () => {
  const scene = await supervised().withAgent().configure({ commands: true }).look();
  const wakes = async (body: string) => {
    const payload = {
      ...locked(),
      repository: { full_name: 'acme/ops' },
      comment: { body, user: { login: 'operator' } },
    };
    return (await scene.trigger({ event: { name: 'issue_comment', payload } })).act;
  };
  expect([await wakes('/bot pause'), await wakes('Enough.\r\n/Bot why?')]).toEqual([false, false]);
  expect(await wakes('Why did `/bot fix` do nothing?\n\n> /bot fix')).toBe(true);
  scene.configure({ commands: false });
  expect(await wakes('/bot look at the queue')).toBe(true);
});

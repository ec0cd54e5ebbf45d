import { expect, test } from 'vitest';
import { writeTriageReceipt } from '../../../../src/formats/answer-blocks.js';
import type { IssueEvent } from '../../../../src/model/issue.js';
import { close, type CloseFacts } from '../../../../src/supervisor/requests/validators/close.js';
import { BOT, OPERATOR, run } from '../../../pulls/builders.js';
import { comment } from '../../../pulls/rules/builders.js';
import { issue, outcomeOf, policy, TARGET } from './builders.js';

const [BEGAN, ANSWERED, ENDED] = [1000, 2000, 3000];
const RUN_URL = 'https://github.com/acme/ops/actions/runs/50';
const fields = { ...TARGET, action: 'close', triage_run: RUN_URL, triage_comment: 5 } as const;

const event = (change: IssueEvent['change'], at: number) => ({ change, at, actor: OPERATOR });
const receipt = comment(writeTriageReceipt('done'), { id: 5, createdAt: ANSWERED });
const triage = run({
  path: '.github/workflows/dispatch.yml',
  event: 'workflow_dispatch',
  title: 'triage acme/app#7',
  createdAt: BEGAN,
  updatedAt: ENDED,
});
const facts: CloseFacts = {
  issue: issue(),
  comments: [receipt],
  contributors: [],
  events: [event('locked', 0)],
  run: triage,
};

const withEvent = (...args: Parameters<typeof event>) => ({ events: [...facts.events, event(...args)] });
const withComment = (changes: object) => ({
  comments: [receipt, comment('More.', { id: 6, createdAt: ENDED, ...changes })],
});
const NOT_LOCKED = 'the issue has not been locked since before triage_run';

test.each<[string, Partial<CloseFacts>, string]>([
  [
    'a receipt from the second that its run began',
    { comments: [{ ...receipt, createdAt: BEGAN }] },
    'closure',
  ],
  [
    'a receipt from the second that its run ended',
    { comments: [{ ...receipt, createdAt: ENDED }] },
    'closure',
  ],
  [
    'a run that has a conclusion and goes on',
    { run: { ...triage, status: 'in_progress' } },
    'triage_run has not succeeded',
  ],
  ['a renaming before the receipt', withEvent('renamed', ANSWERED - 1), 'closure'],
  ['a renaming in its second', withEvent('renamed', ANSWERED), 'the issue was renamed after the receipt'],
  ["a last word of the run's, which it edited", withComment({ edit: { by: BOT, at: ENDED } }), 'closure'],
  [
    "a last word of the run's, which a person edited",
    withComment({ edit: { by: OPERATOR, at: ENDED } }),
    'a comment follows the receipt',
  ],
  ["a person's comment during the run", withComment({ author: OPERATOR }), 'a comment follows the receipt'],
  ["a person's earlier comment", withComment({ id: 4, author: OPERATOR }), 'closure'],
  ['a lock from the second that the run began', withEvent('locked', BEGAN), NOT_LOCKED],
  ['a lock with no event', { events: [] }, NOT_LOCKED],
  ['a lock whose last event is an unlocking', withEvent('unlocked', 1), NOT_LOCKED],
  ['an unlocking with no event yet', { issue: issue({ locked: false }) }, NOT_LOCKED],
  ['a comment deleted before the run', withEvent('comment-deleted', BEGAN - 1), 'closure'],
  [
    'a comment deleted as it began',
    withEvent('comment-deleted', BEGAN),
    'a comment that the triage could have read was deleted',
  ],
])('a close with %s', (_, changes, expected) => {
  expect(outcomeOf(close.judge(fields, { ...facts, ...changes }, policy()))).toBe(expected);
});

test.each([
  [RUN_URL, true],
  ['http://ghe.test/acme/ops/actions/runs/5', true],
  [`see ${RUN_URL}`, false],
  [`${RUN_URL}/job/1`, false],
])("whether %s is a run's URL", (triage_run, expected) => {
  expect(close.schema.safeParse({ ...fields, triage_run }).success).toBe(expected);
});

test("another server's run is not ours", () => {
  expect(
    close.forbids?.({ ...fields, triage_run: RUN_URL.replace('github.com', 'ghe.test') }, policy()),
  ).toBe('triage_run is no run in acme/ops');
});

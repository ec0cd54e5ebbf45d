import { expect, test } from 'vitest';
import type { BatchSource, LogEntry, Subject } from '../../../../src/formats/log-entry.js';
import { MINUTE } from '../../../../src/model/time.js';
import { admissionRefusal } from '../../../../src/supervisor/requests/rules/batch.js';
import { REQUESTS } from '../../../../src/supervisor/requests/table.js';
import { comment } from '../../../pulls/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { ITEM, policy, TARGET } from './builders.js';

const OPEN = policy({}, { dailyCaps: { comment: 5, close: 5, remove_needs_human: 5, clear_needs_human: 5 } });
const HEALTH: BatchSource = { from: 'health' };

const request = (action: string, item = 7) => ({
  kind: REQUESTS.find((kind) => kind.action === action)!,
  fields: { ...TARGET, item },
});
const entry = (changes: Partial<LogEntry>, age = 0): LogEntry => ({
  comment: comment('', { createdAt: NOW - age }),
  spent: [],
  starting: [],
  editedByOther: false,
  ...changes,
});

function refusal(
  requests: ReturnType<typeof request>[],
  entries: LogEntry[] = [],
  source = HEALTH,
  setup = OPEN,
) {
  return admissionRefusal(source, requests, { entries, now: NOW }, setup)?.refused;
}

test.each([
  ['dispatch', 'dispatch'],
  ['comment', 'dispatch'],
  ['close', 'dispatch'],
  ['dispatch', 'comment'],
  ['close', 'close'],
  ['comment', 'close'],
  ['dispatch', 'close'],
  ['remove_needs_human', 'remove_needs_human'],
  ['clear_needs_human', 'remove_needs_human'],
  ['clear_needs_human', 'clear_needs_human'],
  ['remove_needs_human', 'clear_needs_human'],
])('after a %s, a %s may follow only on another item', (first, second) => {
  expect(refusal([request(first), request(second)])).toBe(
    `request 2 (\`${second}\`): it cannot follow the batch's \`${first}\` on the same target`,
  );
  expect(refusal([request(first), request(second, 8)])).toBeUndefined();
});

test("another executor's request holds its item for a quarter of an hour", () => {
  const starting = [{ action: 'dispatch', item: ITEM }];
  expect(refusal([request('dispatch')], [entry({ starting }, 15 * MINUTE - 1)])).toBe(
    'request 1 (`dispatch`): another executor is applying a `dispatch` to its target',
  );
  expect(refusal([request('dispatch')], [entry({ starting }, 15 * MINUTE)])).toBeUndefined();
});

test.each<[Omit<Subject, 'action'>, Omit<Subject, 'action'>, boolean]>([
  [{ detail: 'a' }, { detail: 'a' }, true],
  [{ detail: 'a' }, { detail: 'b' }, false],
  [{ detail: 'a', item: ITEM }, { detail: 'a' }, false],
  [{ detail: 'a' }, { detail: 'a', item: ITEM }, false],
])('whether %j and %j are one target', (theirs, ours, clashes) => {
  const { kind, fields } = request('close');
  const entries = [entry({ starting: [{ action: 'close', ...theirs }] })];
  expect(refusal([{ kind: { ...kind, subject: () => ours }, fields }], entries) !== undefined).toBe(clashes);
});

test('a cap counts its own kind alone, and may be reached', () => {
  const two = [request('dispatch'), request('dispatch', 8), request('comment', 9)];
  expect(refusal(two, [entry({ spent: ['dispatch', 'comment'] })])).toBeUndefined();
  expect(refusal(two, [entry({ spent: ['dispatch', 'dispatch'] })])).toBe(
    'it asks for 2 `dispatch`, and the last 24 hours leave 1 of agent.maxDispatchesPerDay (3)',
  );
  expect(refusal([...two, request('dispatch', 10)])).toBe(
    'it asks for 3 `dispatch`, and agent.maxDispatchesPerPass is 2',
  );
});

test('with no agent, every cap is 0', () => {
  const setup = { ...OPEN, supervisor: { ...OPEN.supervisor, agent: undefined } };
  const caps = REQUESTS.flatMap(({ dailyCap, batchCap }) => [dailyCap.of(setup), batchCap?.of(setup) ?? 0]);
  expect(new Set(caps)).toEqual(new Set([0]));
});

test('only the same result is a replay', () => {
  const entries = [entry({ applied: 'issuecomment-1' }), entry({})];
  const from = (id: number): BatchSource => ({
    from: 'agent',
    url: `https://github.com/acme/ops/issues/1#issuecomment-${id}`,
  });
  expect([from(1), from(2), HEALTH].map((source) => refusal([], entries, source))).toEqual([
    'this result was applied already, comment-url',
    undefined,
    undefined,
  ]);
});

import { expect, test } from 'vitest';
import { DAY, HOUR, timestamp } from '../../../../src/model/time.js';
import { isLiveEpic } from '../../../../src/supervisor/health/checks/issues.js';
import { OPERATOR } from '../../../pulls/builders.js';
import { comment, holdEvent } from '../../../pulls/rules/builders.js';
import { PACE } from '../../../runs/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { details, findings, view } from './builders.js';

const issue = { repository: 'acme/ops', number: 3, url: 'issue-url' };
const answer = (editor?: string) =>
  comment('Yes.', { author: OPERATOR, edit: editor ? { by: editor, at: NOW } : null });

test.each([
  ['a day old', DAY, [], []],
  ['answered', 2 * DAY, [comment('Well?'), answer()], []],
  ['answered, and edited by the operator', 2 * DAY, [answer(OPERATOR)], []],
  ["answered in someone else's edit", 2 * DAY, [answer('eve')], ['asked 2 days ago']],
])('decisions: a question that is %s', (_, age, comments, expected) => {
  expect(details('decisions', { questions: [{ ...issue, createdAt: NOW - age, comments }] })).toEqual(
    expected,
  );
});

test.each([
  [null, [{ detail: 'it has no checkpoint', isMild: true }]],
  [{ failures: 3, pendingSince: null }, [{ detail: 'its checkpoint counts 3 failures' }]],
  [{ failures: 2, pendingSince: null }, []],
  [{ failures: 0, pendingSince: NOW - 2 * DAY }, []],
  [{ failures: 0, pendingSince: NOW - 3 * DAY }, [{ detail: 'its request of 3 days ago is still pending' }]],
])('epics: a checkpoint of %j', (checkpoint, expected) => {
  expect(findings('epics', { epics: [{ issue, checkpoint }] })).toMatchObject(expected);
});

test('an epic is live only if the operator was the last to add its label', () => {
  const epic = (...args: Parameters<typeof holdEvent>) => ({ ...holdEvent(...args), label: 'epic' });
  const histories = [
    [epic('added', OPERATOR), holdEvent('added', 'eve')],
    [epic('added', 'eve')],
    [epic('removed', OPERATOR)],
    [],
  ];
  expect(histories.map((labelEvents) => isLiveEpic({ labelEvents } as never, view()))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('pace: a pool past the margin either way offends, and an override in force only warns', () => {
  const halfWay = (usedPercent: number) => ({ usedPercent, windowMinutes: 120, resetsAt: NOW + HOUR });
  const pools = new Map<string, object>([
    ['ahead', halfWay(61)],
    ['edge', halfWay(60)],
    ['behind', halfWay(39)],
    ['blank', {}],
    ['spent', halfWay(99)],
  ]);
  const overrides = [
    { pool: 'spent', mode: 'spend', until: NOW + HOUR },
    { pool: 'held', mode: 'hold', until: NOW + HOUR },
    { pool: 'ahead', mode: 'hold', until: NOW },
  ];
  const seen = view({ paceMarginPercent: 10 }, { config: { pace: PACE } });
  Object.assign(seen.config.pace!, { overrides });
  const detail = `pace override: spent spend until ${timestamp(NOW + HOUR)}`;

  expect(findings('pace', { usage: [{ pools, url: 'usage-url' }] }, seen)).toMatchObject([
    { key: 'ahead', detail: 'a pool is ahead of its pace', evidence: ['usage-url'] },
    { key: 'behind', detail: 'a pool is behind its pace' },
    { key: 'spent', detail, evidence: ['usage-url', detail], isMild: true },
    { key: 'held' },
  ]);
});

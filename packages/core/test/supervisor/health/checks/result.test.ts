import { expect, test } from 'vitest';
import { HOUR } from '../../../../src/model/time.js';
import {
  CHECKS,
  gapsInWords,
  resultOf,
  skippedResult,
} from '../../../../src/supervisor/health/checks/table.js';
import { NOW } from '../../../settings/builders.js';
import { view } from './builders.js';

type Id = keyof typeof CHECKS;

const IDS = Object.keys(CHECKS) as Id[];
const offender = { key: 'a', detail: 'it is late', evidence: ['one', 'two', 'one'] };

test.each(IDS)('%s says what it finds, what to do, and what it needs', (id) => {
  const { finds, hint, needs } = CHECKS[id];
  expect([finds, hint]).toEqual([expect.stringMatching(/\.$/), expect.stringMatching(/\.$/)]);
  if (needs) expect(needs.settings).toMatch(/^`\w/);
});

test('a few checks only warn, and the rest fail', () => {
  const statuses = IDS.map((id) => resultOf(id, { findings: [offender], gaps: [] }, view()).status);
  expect(IDS.filter((_, index) => statuses[index] !== 'fail')).toEqual([
    'infrastructure',
    'unset',
    'stalled',
    'base',
    'hollow',
    'spend',
  ]);
  expect(new Set(statuses)).toEqual(new Set(['warn', 'fail']));
});

test('a check runs only with its settings, and unless it is switched off', () => {
  const bare = view({ checks: { runs: 'off' } }, { config: { dispatchWorkflow: undefined } });
  expect(IDS.filter((id) => !skippedResult(id, bare))).toEqual([
    'poll',
    'queue',
    'approved',
    'held',
    'unqueued',
    'scheduled',
    'unset',
    'base',
    'hollow',
  ]);
  expect(skippedResult('runs', bare)).toEqual({
    id: 'runs',
    status: 'ok',
    evidence: [],
    suggestedAction: 'Switched off.',
    offenders: [],
    skipped: true,
  });
  expect(skippedResult('dispatch', view())?.suggestedAction).toBe('Not configured.');
});

test('evidence is given once and cut short, but for `unset`', () => {
  const evidence = (id: Id) =>
    resultOf(id, { findings: [offender], gaps: [] }, view({ maxEvidence: 1 })).evidence;
  expect([evidence('poll'), evidence('unset')]).toEqual([['one'], ['one', 'two']]);
});

test.each<[Id, number | undefined, object, string]>([
  ['poll', undefined, {}, 'warn'],
  ['poll', NOW - HOUR + 1, {}, 'warn'],
  ['poll', NOW - HOUR, {}, 'fail'],
  ['poll', NOW - HOUR, { poll: 'warn' }, 'warn'],
  ['base', NOW - HOUR, {}, 'warn'],
  ['infrastructure', NOW - HOUR, {}, 'fail'],
])('%s, unavailable since %s, with checks %j, is a %s', (id, unavailableSince, checks, status) => {
  expect(resultOf(id, { findings: [], gaps: ['502'], unavailableSince }, view({ checks }))).toMatchObject({
    status,
    suggestedAction: 'Observation unavailable or incomplete; see its cause.',
    unavailable: { since: unavailableSince ?? NOW, cause: '502' },
  });
});

test('a cause names three gaps, and counts the rest', () => {
  expect([gapsInWords([...'abca']), gapsInWords([...'abcde'])]).toEqual(['a; b; c', 'a; b; c; and 2 more']);
});

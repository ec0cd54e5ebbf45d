import { expect, test } from 'vitest';
import { readUsageSnapshot } from '../../src/formats/usage-snapshot.js';
import { HOUR } from '../../src/model/time.js';
import { snapshotComment, usage } from '../runs/rules/builders.js';
import { NOW } from '../settings/builders.js';

const real = snapshotComment({ a: usage(40, { hold: false, burst: 'much' }), b: null });

test("the snapshot is the first comment of the usage bot's that opens as one", () => {
  const other = snapshotComment({ a: usage(1) });
  const comments = [
    { ...other, author: 'stranger' },
    { ...other, body: `> ${other.body}` },
    { ...real, body: real.body.replaceAll('\n', '\r\n') },
    other,
  ];
  const a = { usedPercent: 40, windowMinutes: 6000, resetsAt: NOW + 50 * HOUR, hold: false };
  expect(readUsageSnapshot(comments, 'Meter')).toEqual({
    known: true,
    value: { url: real.url, updatedAt: NOW, pools: new Map([['a', a]]) },
  });
});

test('with no such comment usage is unknown', () => {
  expect(readUsageSnapshot([real], 'other')).toEqual({
    known: false,
    cause: 'the usage issue has no snapshot by other',
  });
});

test.each([
  ['bot-usage/v1', 'bot-usage/v2'],
  ['```json', '```'],
  ['updated_at', 'at'],
  ['"b":null', '"b":7'],
  ['}}', '}'],
])('with %s changed to %s usage is unknown', (before, after) => {
  const damaged = { ...real, body: real.body.replace(before, after) };
  expect(readUsageSnapshot([damaged, real], 'meter').known).toBe(false);
});

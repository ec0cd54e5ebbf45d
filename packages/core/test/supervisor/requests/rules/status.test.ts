import { expect, test } from 'vitest';
import { withLinks } from '../../../../src/supervisor/overview/rules/update-body.js';
import { changesIn, type BoardWork } from '../../../../src/supervisor/overview/rules/update-changes.js';
import { countIn, spendLine } from '../../../../src/supervisor/overview/rules/update-lines.js';

const SINCE = 1000;
const merged = { state: 'merged', closedAt: SINCE } as const;
const closed = { state: 'closed', closedAt: SINCE } as const;

function work(number: number, changes: Partial<BoardWork> = {}): BoardWork {
  return {
    repository: 'acme/app',
    number,
    kind: 'issue',
    title: '',
    author: 'acme[bot]',
    state: 'open',
    createdAt: SINCE,
    closedAt: null,
    labels: [],
    linked: [],
    holdChanged: false,
    ...changes,
  };
}

test('each change of the window is in one section', () => {
  const closedByFirst = work(2, {
    ...closed,
    linked: [{ repository: 'acme/app', number: 1, state: 'merged' }],
  });
  const onBoard = [
    work(1, merged),
    closedByFirst,
    work(3, closed),
    work(4),
    work(5, { ...closed, createdAt: 0, closedAt: SINCE - 1 }),
  ];
  const others = ['acme[bot]', 'ann', null, 'dependabot', 'other[bot]'].map((author, index) =>
    work(10 + index, { ...merged, author }),
  );
  const { since, ...sections } = changesIn({
    since: SINCE,
    onBoard,
    found: [work(1, merged), ...others],
    ours: ['acme[bot]'],
  });

  expect(since).toBe(SINCE);
  expect(
    Object.entries(sections).map(([name, listed]) => [name, ...listed.map(({ number }) => number)].join(' ')),
  ).toEqual(['landed 1 10 11 12', 'routine 13 14', 'closed 3', 'opened 4', 'held']);
});

test('a reference inside an address or a code span is left alone', () => {
  const text = 'See http://a.test/?q=acme/app#1 and `see acme/app#2`.';
  expect(withLinks(text, [], 'https://github.com')).toBe(text);
});

test('the last count is read whole, and only where it was written', () => {
  expect(['**Needs human:** 12, as of then', '**Needs human:** about 12'].map(countIn)).toEqual([
    12,
    undefined,
  ]);
});

test('a spend whose runs all have a price needs no remark', () => {
  const runs = [3, 1].map((usd, index) => ({ isHarness: index === 1, cost: { usd, partial: false } }));
  expect(spendLine(runs)).toBe('spend: 75% upstream, 25% harness (1 and 1 runs)');
});

import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/model/time.js';
import { updateOutstanding, type PullOutcome } from '../../../src/poll/pull-requests/pass.js';
import { OF_THE_PASS, rowNamed } from '../../../src/poll/rules.js';
import {
  beginningAt,
  byItem,
  envelopeOf,
  isInFlight,
  isInShard,
  nextInterval,
  parseShard,
} from '../../../src/poll/schedule.js';
import { wait, writes } from '../../../src/pulls/plan.js';
import { GUARDS, OWNERSHIP, READY, RULES } from '../../../src/pulls/rules/table.js';
import { NOW } from '../../settings/builders.js';
import { check, headRun, pullRequest, review } from '../builders.js';
import { decided, marked, MERGE_ONLY, RED, type Example } from './builders.js';

test('each rule can be looked up, and says when it applies and what gets past it', () => {
  for (const row of [...OWNERSHIP, ...RULES, READY, ...GUARDS, ...OF_THE_PASS]) {
    expect(row.name).toMatch(/^[a-z-]+$/);
    expect(rowNamed(row.name)).toBe(row);
    expect([row.when, row.unblock]).toEqual([expect.stringMatching(/\.$/), expect.stringMatching(/\.$/)]);
  }
});

describe('shards', () => {
  test.each([
    ['1/1', 1, 1],
    [' 12 / 100 ', 12, 100],
  ])('"%s" is shard %i of %i', (text, index, count) => {
    expect(parseShard(text)).toEqual({ index, count });
  });

  test.each(['0/4', '5/4', '2', 'x2/4', '2/4x'])('"%s" is none', (text) =>
    expect(parseShard(text)).toBeUndefined(),
  );

  test('a repository is in one shard, in any letter case', () => {
    const shardsOf = (repository: string) =>
      [1, 2, 3].filter((index) => isInShard(repository, { index, count: 3 }));
    expect(shardsOf('acme/app')).toHaveLength(1);
    expect(shardsOf('Acme/App')).toEqual(shardsOf('acme/app'));
  });
});

describe('where a pass begins', () => {
  test.each([
    [{}, 'ab', 'cde', 'c'],
    [{ cursor: 'c' }, 'cd', 'abe', 'e'],
    [{ cursor: 'dd' }, 'e', 'abcd', undefined],
    [{ cursor: 'z' }, 'ab', 'cde', 'c'],
    [{ turn: 2 }, 'e', 'abcd', undefined],
    [{ turn: 4 }, 'cd', 'abe', 'e'],
  ])('from %j it admits repositories %s', (from, admitted, outside, next) => {
    const envelope = envelopeOf([...'abcde'], 2, from);
    expect(envelope).toMatchObject({ admitted: [...admitted], outside: [...outside], next });
    expect(envelope.line).toBe(
      `envelope: inventory=sha256:86dc03602dcf385217216784784a8ecf20e6400decc3208170b12fcb0afb6698 count=5 cap=2 admitted=${[...admitted].join(',')} next=${next ?? 'start'}`,
    );
  });

  const items = [
    { repository: 'a', number: 2 },
    { repository: 'a', number: 10 },
    { repository: 'b', number: 1 },
  ];

  test('items sort by repository, then by number', () => {
    expect(items.toReversed().sort(byItem)).toEqual(items);
    expect(items.toSorted(byItem)).toEqual(items);
  });

  test.each([
    [{}, [2, 10, 1]],
    [{ cursor: items[1] }, [10, 1, 2]],
    [{ cursor: { repository: 'z', number: 1 } }, [2, 10, 1]],
    [{ turn: 1 }, [1, 2, 10]],
    [{ turn: 2 }, [10, 1, 2]],
  ])('from %j it goes round the items as %j', (from, numbers) => {
    expect(beginningAt(items, from).map(({ number }) => number)).toEqual(numbers);
  });
});

describe('one branch update a base', () => {
  const behind = { mergeState: 'BEHIND' } as const;
  const updated = (age = HOUR, sha = 'earlier') => marked({ updated: { sha, at: NOW - age } });
  const unapproved = { ...updated(), reviews: [] };
  const pauseBehind = (other: Example, own: Example = behind) =>
    updateOutstanding(decided(own), [decided({ number: 3, ...other })]);

  test.each<[string, Example]>([
    ['is being updated in this pass', behind],
    ['is being updated by GitHub', { ...behind, ...updated(MINUTE, 'head') }],
    ['awaits approval', unapproved],
    [
      "awaits the operator's approval",
      { ...updated(), reviews: [review('ann')], labels: ['needs-operator-approval'] },
    ],
    [
      'awaits approval of its settings',
      {
        ...updated(),
        reviews: [review('ann')],
        facts: { changedFiles: null },
        settings: { ownFiles: { paths: [] } },
      },
    ],
    ['awaits its checks', { ...updated(), checks: [] }],
    ['awaits approval of its run', { ...updated(), headRuns: [headRun('ACTION_REQUIRED')] }],
    ['awaits GitHub', { ...updated(), mergeable: 'UNKNOWN' }],
  ])('it waits for another that %s', (_, other) => {
    expect(pauseBehind(other)).toEqual(
      wait(
        'it is behind main, whose rules want it up to date, and acme/app#3 is being updated first',
        'acme/app#3',
      ),
    );
  });

  test.each<[string, Example]>([
    ['is itself', { ...behind, number: 7 }],
    ['is in another repository', { ...behind, repository: 'acme/api' }],
    ['has another base', { ...unapproved, baseBranch: 'next' }],
    ['was never updated', { reviews: [] }],
    ['was updated a day ago', { ...unapproved, ...updated(DAY) }],
    ["is behind, and its author's to update", { ...behind, ...MERGE_ONLY }],
    ['is behind again', { ...unapproved, ...behind }],
    ['waits for something else', { ...updated(), reviewDecision: 'REVIEW_REQUIRED' }],
  ])('it does not wait for one that %s', (_, other) => expect(pauseBehind(other)).toBeUndefined());

  test('neither a merge nor the update that a passing base earned waits', () => {
    const earned = {
      ...RED,
      ...marked({ base_wait: { sha: 'head', at: NOW } }),
      config: { waitForBase: true },
      facts: { baseChecks: [[check()]] },
    };
    expect([pauseBehind(behind, {}), pauseBehind(behind, earned)]).toEqual([undefined, undefined]);
  });
});

describe('when the next pass is due', () => {
  test('in five minutes while busy, doubling up to six hours while not', () => {
    expect([nextInterval(true, 900), nextInterval(false), nextInterval(false, 20_000)]).toEqual([
      300, 600, 21_600,
    ]);
  });

  const held = { labels: ['needs-human'] };

  test.each<[string, Example, Partial<PullOutcome>, boolean]>([
    ['a merge', MERGE_ONLY, {}, true],
    ["an agent's wait", { reviews: [] }, {}, true],
    ['an error', held, { error: '502' }, true],
    ['one that was left over', held, { leftOver: 'the budget' }, true],
    ["a merge author's wait", { ...MERGE_ONLY, reviews: [] }, {}, false],
    ["a stranger's, never read", { author: 'eve' }, { decided: undefined }, false],
    ['a hold', held, {}, false],
    ['a stop', { draft: true }, {}, false],
    ['a closed one', { state: 'closed' }, {}, false],
    [
      'one outside the bounds',
      { ...RED, settings: { fixBounds: [{ repos: [], branches: [], bases: [] }] } },
      {},
      false,
    ],
  ])('whether %s keeps it busy', (_, scene, changes, expected) => {
    const found = decided(scene);
    expect(isInFlight({ ...found, listed: pullRequest(), decided: found, ...changes })).toBe(expected);
  });

  test('a wait writes only where it has a note', () => {
    expect([writes(wait('a', 'b')), writes({ ...wait('a', 'b'), note: {} })]).toEqual([false, true]);
  });
});

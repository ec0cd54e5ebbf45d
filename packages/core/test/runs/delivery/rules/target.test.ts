import { describe, expect, test } from 'vitest';
import { readTrail } from '../../../../src/formats/trail.js';
import type { Comment } from '../../../../src/model/issue.js';
import type { RunKind } from '../../../../src/model/run.js';
import { judgeSeries, limitsFor } from '../../../../src/runs/delivery/rules/series.js';
import {
  cannotPush,
  headMoved,
  held,
  isInboxRun,
  notFollowed,
  roundOver,
  wrongTarget,
  type RunRefusal,
  type Target,
} from '../../../../src/runs/rules/assignment.js';
import { BOT, pullRequest } from '../../../pulls/builders.js';
import { claim, marker } from '../../../pulls/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { issue } from '../../../supervisor/requests/rules/builders.js';
import { assignment, bounded, PLACE, policy, target } from './builders.js';

/** A refusal that only shows that others moved on is marked `overtaken`. */
const said = (refusal?: RunRefusal) =>
  refusal && `${refusal.rule}${refusal.isOvertaken ? ', overtaken' : ''}: ${refusal.reason}`;

test('a push goes only to a followed repository, and an answer also to where questions come from', () => {
  const asking = policy({
    operatorComments: { repositories: ['acme/docs'] },
    notifications: { reasons: ['mention'], peers: [{ login: 'peer', repositories: ['acme/api'] }] },
  });
  const allowed = (kind: RunKind, settings = asking) =>
    ['app', 'ops', 'docs', 'api', 'other'].filter(
      (name) => !notFollowed(assignment(kind, `acme/${name}`), settings),
    );
  expect([allowed('fix'), allowed('implement'), allowed('triage'), allowed('research', policy())]).toEqual([
    ['app'],
    ['app'],
    ['app', 'ops', 'docs', 'api'],
    ['app', 'ops'],
  ]);
  expect(said(notFollowed(assignment('fix', 'eve/app'), asking))).toBe(
    'not-followed: eve/app is not in "follow"',
  );
});

test.each<[string, RunKind, Comment[], boolean]>([
  ['a round on remarks', 'fix', [marker({ pending: ['a'] })], true],
  ['its own round on remarks', 'fix', [marker({ comments: ['a'], run: 50 })], true],
  ["another run's round", 'fix', [marker({ comments: ['a'], run: 51 })], false],
  ['a round on no remark', 'fix', [marker({ run: 50 })], false],
  [
    'a claim on a remark',
    'triage',
    [claim({ from: 'none' }), claim({ from: 'comment:a', pending: ['a'] })],
    true,
  ],
  ['a claim on a remark', 'implement', [claim({ from: 'comment:a', pending: ['a'] })], false],
  [
    'other claims',
    'triage',
    [claim({ from: 'none', pending: ['a'] }), claim({ from: 'comment:a', refused: ['a'] })],
    false,
  ],
])("whether %s admits the inbox's %s run", (_, kind, comments, expected) => {
  expect(isInboxRun(assignment(kind), readTrail(comments, BOT))).toBe(expected);
});

test.each<[RunKind, object, string | undefined]>([
  ['fix', { kind: 'pull-request' }, undefined],
  ['implement', {}, undefined],
  ['fix', {}, 'is an issue, and "fix" is for a pull request'],
  ['implement', { kind: 'pull-request' }, 'is a pull request, and "implement" is for an issue'],
  ['triage', { repository: 'acme/new' }, 'is in a repository that has been renamed'],
])('a %s run on %j', (kind, changes, problem) => {
  expect(said(wrongTarget(assignment(kind), issue(changes)))).toBe(
    problem && `wrong-target: acme/app#7 ${problem}`,
  );
});

describe('where commits may go', () => {
  const onMain = { place: { ...PLACE, branch: 'main' } };

  test.each<[string, Partial<Target>, object | undefined, string | undefined]>([
    ['a branch of the repository', { pr: pullRequest({ fromFork: false }) }, undefined, undefined],
    ["a fork's default branch", onMain, undefined, undefined],
    [
      'the default branch',
      { ...onMain, pr: pullRequest({ fromFork: false }) },
      undefined,
      'outside-bounds: its head is the default branch',
    ],
    ['a merged one', { issue: issue({ state: 'merged' }) }, undefined, 'closed, overtaken: it is merged'],
    [
      'a deleted fork',
      { place: { ...PLACE, repository: null } },
      undefined,
      'closed, overtaken: its fork has been deleted',
    ],
    ['a listed base', {}, { bases: ['main'] }, undefined],
    ['another base', {}, { bases: ['next'] }, 'outside-bounds: base branch "main" is outside the fix bounds'],
    ['another branch', {}, { branches: [] }, 'outside-bounds: head branch "work" is outside the fix bounds'],
  ])('%s', (_, changes, bounds, expected) => {
    const settings = bounds ? bounded(bounds) : policy();
    expect(said(cannotPush(assignment('fix'), target(changes), settings))).toBe(expected);
    expect(cannotPush(assignment('triage'), target(changes), settings)).toBeUndefined();
  });
});

test('a hold, or labels that were not read whole, keep work back', () => {
  const labels = ['needs-human'];
  const targets = [
    {},
    { pr: pullRequest({ labels }) },
    { pr: undefined, issue: issue({ labels }) },
    { pr: pullRequest({ cut: ['labels'] }) },
  ];
  expect(targets.map((changes) => said(held(target(changes), policy(), NOW)))).toEqual([
    undefined,
    'held, overtaken: it is labelled needs-human',
    'held, overtaken: it is labelled needs-human',
    'held, overtaken: it has too many labels to tell whether it is held',
  ]);
});

test.each<[string, Comment[], string | undefined]>([
  ['no round', [], undefined],
  ['its own round', [marker({ sha: 'head', run: 50 })], undefined],
  [
    'its own round, for another head',
    [marker({ sha: 'earlier', run: 50 })],
    'the current round is not for head',
  ],
  [
    'its round, then another',
    [marker({ run: 50 }), marker({ sha: 'head' }, { id: 2 })],
    "this run's round is no longer the current one",
  ],
  [
    "another's round for this head",
    [marker({ sha: 'head', run: 51 })],
    'another run has the round for this head',
  ],
  [
    "another's round, then one with no run yet",
    [marker({ run: 51 }), marker({ sha: 'head' }, { id: 2 })],
    undefined,
  ],
  ["another's round for another head", [marker({ sha: 'earlier', run: 51 })], undefined],
  ['a stop that was lifted', [marker({ sha: 'head', stopped: true })], undefined],
])('a run with %s', (_, comments, reason) => {
  const judged = (changes = {}) =>
    said(roundOver(assignment('fix'), target({ comments, ...changes }), 'head', policy(), NOW));
  expect([judged(), judged({ pr: undefined })]).toEqual([
    reason && `round-over, overtaken: ${reason}`,
    undefined,
  ]);
});

test("a head may be the one that the run began on, or the run's own push", () => {
  const judged = [
    headMoved(target(), 'head', 'ours'),
    headMoved(target(), 'lease', 'head'),
    headMoved(target({ pr: undefined }), 'lease', 'ours'),
    headMoved(target(), 'lease', 'ours'),
  ];
  expect(judged.map(said)).toEqual([
    undefined,
    undefined,
    undefined,
    'head-moved, overtaken: its head moved from lease to head meanwhile',
  ]);
});

describe('a series of commits', () => {
  const commit = { id: 'abc', text: '', paths: ['a'], patch: '' };
  const limits = limitsFor('acme/app', 'work', bounded({ max_patch_bytes: 50, max_patch_files: 1 }));

  test.each<[object, string]>([
    [{ length: 0 }, 'history: the branch would have no commit of its own'],
    [{ rewinds: true }, 'history: the commits stand on an older base than the run started from'],
    [{ replaces: true }, 'history: 1 commit would replace the branch, and replacement_max_commits allows 0'],
    [
      { commits: [{ ...commit, paths: ['.github/a'] }] },
      'protected-path: commit abc changes .github/a, and no fix bounds allow changes under .github/',
    ],
    [
      { commits: [{ ...commit, paths: ['.supervisor'] }] },
      "protected-path: commit abc changes .supervisor, which is the goal runner's own",
    ],
    [
      { commits: [{ ...commit, paths: ['GITHUB~12'] }] },
      "protected-path: commit abc changes GITHUB~12, which is among agent-board's own settings",
    ],
    [
      { commits: [{ ...commit, paths: ['a', 'b'] }] },
      'too-large: the commits touch 2 files, and max_patch_files allows 1',
    ],
    [
      { commits: [{ ...commit, patch: 'a'.repeat(51) }] },
      'too-large: the commits change more than the 50 bytes that max_patch_bytes allows',
    ],
    [
      { commits: [{ ...commit, patch: `+a\n+ghp_${'a1'.repeat(18)}` }] },
      'secret-shaped: commit abc adds a string shaped like a secret',
    ],
  ])('is refused, saying why (%#)', (changes, expected) => {
    expect(
      said(
        judgeSeries({ commits: [commit], length: 1, replaces: false, rewinds: false, ...changes }, limits),
      ),
    ).toBe(expected);
  });
});

test('an excepted folder excepts no other, and a secret that is only removed is no leak', () => {
  const unprotected_files = { repos: ['acme/app'], files: [], dot_folders: ['.github/docs'] };
  const limits = limitsFor('acme/app', 'work', bounded({ unprotected_files }));
  const ruleOn = (path: string, patch = '') =>
    judgeSeries(
      {
        commits: [{ id: 'abc', text: '', paths: [path], patch }],
        length: 1,
        replaces: false,
        rewinds: false,
      },
      limits,
    )?.rule;

  expect(['.github/docs/a', '.github/docs2/a', '.github. ./a'].map((path) => ruleOn(path))).toEqual([
    undefined,
    'protected-path',
    'protected-path',
  ]);
  expect(ruleOn('a', `-a + ghp_${'a1'.repeat(18)}`)).toBeUndefined();
});

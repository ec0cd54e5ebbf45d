import { describe, expect, test } from 'vitest';
import { writeMarker } from '../../../src/formats/marker.js';
import { writeReceipt } from '../../../src/formats/receipt.js';
import { revertedIn } from '../../../src/formats/reverts.js';
import { writeReview } from '../../../src/formats/review.js';
import { known, unknown } from '../../../src/model/known.js';
import { DAY, HOUR, MINUTE } from '../../../src/model/time.js';
import { digestOfPatch } from '../../../src/pulls/kept-approval.js';
import { isInPaths } from '../../../src/pulls/lanes/paths.js';
import { CONDITION_NAMES, judgeLanes } from '../../../src/pulls/lanes/table.js';
import { pullOf } from '../../../src/pulls/pull.js';
import { NOW, stepSettings } from '../../settings/builders.js';
import { BOT, check, CI, headRun, jobReview, OPERATOR, pullRequest, review, WITHHELD } from '../builders.js';
import { comment, planOf, said, type Example } from './builders.js';

const DOCS = { name: 'docs', paths: ['docs/**'], review: false, apply: true };
const FILE = { kind: 'file', blob: 'b' };
const PATH = 'docs/a.md';
const EDIT = {
  path: PATH,
  oldPath: null,
  status: 'modified',
  hunks: '@@ -1 +1 @@\n-a - b\n+a + b',
  blob: 'b',
};
const DEPENDABOT = 'dependabot[bot]';

/** The facts of a change to one file. */
const changing = (file: object = {}, entries: object = {}) => {
  const patch = [{ ...EDIT, ...file }];
  return { patch, fileEntries: [{ path: patch[0].path, before: FILE, after: FILE, ...entries }] };
};

type Case = Example & { lane?: object };

/** How a pull request differs from one that the lane admits. */
function example({ lane, facts, config, ...pr }: Case): Example {
  const read = {
    ...changing(),
    changeSummary: { lines: 0, paths: [] },
    reviewThreads: [],
    baseTip: { checks: [check()], headRuns: [] },
    laneReceipts: [],
    laneReverts: [],
  };
  const people = { bot: BOT, mergeAuthors: [DEPENDABOT, 'ann'] };
  return {
    reviews: [],
    ...pr,
    facts: { ...read, ...facts },
    config: { ...people, lanes: [{ ...DOCS, ...lane }], ...config },
  };
}

function verdict(given: Case): string {
  const { facts, config, settings, ...pr } = example(given);
  const verdicts = judgeLanes(pullOf({ ...facts, pr: pullRequest(pr) }, stepSettings(config, settings), NOW));
  if ('needs' in verdicts) return `needs ${verdicts.needs}`;
  const { refusal } = verdicts.at(-1);
  return refusal ? `${refusal.condition}: ${refusal.reason}` : 'admitted';
}

const file = (changes: object, entries?: object, lane: object = { paths: '**' }) => ({
  facts: changing(changes, entries),
  lane,
});
const tip = (checks: object[], headRuns: object[] = []) => ({ facts: { baseTip: { checks, headRuns } } });
const ours = (workflowFile: string) => ({ run: { ...CI, workflowFile } });
const thread = (isResolved: boolean) => ({ isResolved, comments: [] });
const commits = (...authors: string[]) => ({
  author: DEPENDABOT,
  lane: { authors: DEPENDABOT },
  facts: { commits: authors.length > 0 ? authors.map((author) => ({ author, sha: 'head' })) : undefined },
});
const reviewedAs = (record: object, facts: object = {}) => ({
  lane: { review: true },
  config: { review: {} },
  facts,
  comments: [
    comment(
      writeReview({ run: 1, head: 'head', patch: digestOfPatch([EDIT]), blockers: [], ...record }, '', ''),
    ),
  ],
});
const commandedRound = (sha: string) => comment(writeMarker({ rounds: 0, sha, asked_by: 'command' }, '', ''));
/** The first review found a blocker, and the second, of another head, has resolved it. */
const onceBlocked = (record: object) => ({
  comments: [
    ...reviewedAs({ blockers: [{ id: '1', text: 'Wrong.' }], ...record }).comments,
    ...reviewedAs({ run: 2, head: 'other' }).comments,
  ],
});
const receipt = (fields: object = {}, changes: object = {}) => {
  const rest = {
    checks: { count: 0, names: [], skipped: 0 },
    rounds: 0,
    cost: { usd: 0, partial: false, runs: 0 },
  };
  return comment(writeReceipt({ sha: 'head', approver: null, lane: 'docs', ...rest, ...fields }, '', ''), {
    id: 5,
    ...changes,
  });
};
/** Its one place of the day is also claimed by the comment with the id 9. */
const rivalled = (...comments: object[]) => ({
  lane: { perDay: 1 },
  comments,
  facts: { laneReceipts: [{ lane: 'Docs', number: 1, id: 9 }] },
});
const LINK = { kind: 'link', blob: 'b' };
const EXECUTABLE = { kind: 'executable', blob: 'b' };
const MOVED = { status: 'renamed', oldPath: 'docs/old.md', hunks: '' };
const SKIPPED_TEST = {
  path: 'docs/a.test.ts',
  hunks: "@@ -1 +1 @@\n-test('a', () => {\n+test.skip('a', () => {",
};
const REVERTED = { laneReverts: [{ lane: 'docs', number: 3, commit: 'abc' }] };

// prettier-ignore
const REFUSED: [string, Case][] = [
  ['authors: its author gets no rounds', { author: 'ann' }],
  ['authors: its author is not among', { lane: { authors: 'ann' } }],
  ['authors: its author is not among', { author: 'ann', lane: { authors: 'writers' }, facts: { authorIsWriter: false } }],
  ['authors: its author is not among', { author: 'ann', lane: { authors: '@acme/docs' }, settings: { teams: { 'acme/docs': unknown('403') } } }],
  ['objection: passer-by requested changes', { reviews: [review('passer-by', 'CHANGES_REQUESTED', { authorCanPush: false, commit: 'old' })] }],
  ['objection: its /approve was taken back', { author: OPERATOR, lane: { authors: OPERATOR }, config: { selfApprove: true }, reviews: [review(OPERATOR, 'COMMENTED', { body: '/approve' }), review(OPERATOR, 'COMMENTED', { id: 2, body: 'Wait.' })] }],
  ['objection: a review leaves it to a person', { config: { reviewWorkflow: 'review.yml' }, reviews: [jobReview('COMMENTED', { body: WITHHELD })] }],
  ['objection: a /bot fix was said of this head, and its round changed nothing', { comments: [commandedRound('head')] }],
  ['operator-approval: it is labelled needs-operator-approval', { labels: ['Needs-Operator-Approval'] }],
  ['required-review: GitHub requires a review', { reviewDecision: 'REVIEW_REQUIRED' }],
  ['ejected: this head was taken out', { removals: [{ at: 0 }, { at: NOW - DAY }], headPushedAt: NOW - DAY, headRuns: [headRun('SUCCESS', { createdAt: NOW - DAY })] }],
  ['real-check: its checks have not finished', { checks: [check(), check('slow', 'IN_PROGRESS')] }],
  ['real-check: no check did real work', { checks: [], config: { allowNoChecks: true } }],
  ['real-check: no check did real work', { checks: [check('ci', 'SKIPPED'), check('relay', 'SUCCESS', ours('agent-board-relay.yml'))] }],
  ["paths: it changes src/a.ts, which is not among the lane's paths", file({ path: 'src/a.ts' }, {}, {})],
  ['paths: it changes src/a.ts', file({ ...MOVED, oldPath: 'src/a.ts' }, { isBinary: false }, {})],
  ['paths: it changes src/a.ts', file({ ...MOVED, path: 'src/a.ts' }, { isBinary: false }, {})],
  ['paths: it changes src/a.ts', { facts: { changeSummary: { lines: 1, paths: [PATH, 'src/a.ts'] }, patch: undefined } }],
  ['protected: it changes conf/Pools.json', { ...file({ path: 'conf/Pools.json' }), settings: { ownFiles: { repository: 'acme/app', paths: ['a', 'conf/pools.json'] } } }],
  ['protected: it changes pools.json', { ...file({ path: 'pools.json' }), settings: { ownFiles: { paths: ['pools.json'] } } }],
  ['protected: it changes docs/a.md, which no lane may change', { config: { review: { instructions: PATH } } }],
  ['max-lines: it changes 2 lines, and maxLines is 1', { lane: { maxLines: 1 } }],
  ['max-lines: it changes 4 lines', { lane: { maxLines: 3 }, facts: { patch: [EDIT, EDIT] } }],
  ['max-lines: it changes 201 lines', { facts: { changeSummary: { lines: 201, paths: [] }, patch: undefined } }],
  ['whole-patch: GitHub does not show its whole patch', { facts: { patch: null } }],
  ['whole-patch: it changes nothing', { facts: { patch: [] } }],
  ['weakened-tests: it shows a sign of weakened tests, test-skipped in docs/a.test.ts', file(SKIPPED_TEST)],
  ['plain-files: docs/a.md is a link', file({ status: 'added' }, { before: null, after: LINK })],
  ['plain-files: docs/a.md is a link', file({ status: 'removed' }, { before: LINK, after: null })],
  ['plain-files: docs/a.md is a submodule', file({}, { before: { kind: 'submodule' }, after: { kind: 'submodule' } })],
  ['plain-files: docs/a.md is no plain file', file({}, { before: { kind: 'other' }, after: { kind: 'other' } })],
  ['plain-files: docs/a.md changes its mode', file({}, { after: EXECUTABLE })],
  ['plain-files: docs/a.md changes its mode', file({}, { before: EXECUTABLE })],
  ['plain-files: docs/a.md is a new executable', file({ status: 'added' }, { before: null, after: EXECUTABLE })],
  ['plain-files: docs/a.md has been added, moved or removed on the base', file({}, { before: null })],
  ['plain-files: docs/a.md has been added, moved or removed on the base', file({ status: 'added' })],
  ['plain-files: docs/a.md has been added, moved or removed on the base', file({ status: 'copied' })],
  ['plain-files: docs/a.md is not plain text', file(MOVED, { isBinary: true })],
  ['plain-files: docs/a.md is not plain text', file(MOVED)],
  ['plain-files: docs/a.md is not plain text', file(MOVED, { isBinary: false, before: { ...FILE, blob: 'binary' } })],
  ['plain-files: docs/a.md is not plain text', file({ hunks: '' })],
  ['plain-files: docs/a.md is not plain text', file({ hunks: '@@ -1 +1 @@\n+a\0' })],
  ['plain-files: docs/a.md is not plain text', file({ hunks: '@@ -1 +1 @@\n version https://git-lfs.github.com/spec/v1\n+oid 1' })],
  ['plain-files: docs/a.md could not be looked up', { facts: { fileEntries: [] } }],
  ['plain-files: docs/a.md could not be looked up', file({}, { path: 'docs/b.md' })],
  ["own-commits: someone else's commit is on its branch", commits(DEPENDABOT, 'ann')],
  ['own-commits: GitHub does not list its head among its commits', { ...commits(), facts: { commits: [{ author: DEPENDABOT, sha: 'old' }] } }],
  ['threads: it has 1 unresolved review thread', { facts: { reviewThreads: [thread(true), thread(false)] } }],
  ['review: no review run has read this patch whole', { ...reviewedAs({}, { patch: undefined }), comments: [] }],
  ['review: no review run has read this patch whole, and its author gets one only by /bot review', { ...commits(DEPENDABOT), lane: { authors: DEPENDABOT, review: true }, config: { review: {} } }],
  ['review: no review run has read this patch whole', reviewedAs({ patch: 'another' })],
  ['review: no review run has read this patch whole', reviewedAs({ partial: true })],
  ['review: a review run found a blocker', reviewedAs({ blockers: [{ id: '1', text: 'Wrong.' }] })],
  ['review: a review run found a blocker', { ...reviewedAs({ blockers: [{ id: '1', text: 'Wrong.' }] }), lane: { review: false } }],
  ['review: a review run found a blocker', reviewedAs({ head: 'old', patch: 'another', blockers: [{ id: '1', text: 'Wrong.' }] }, { patch: undefined })],
  ['review: a review run found a blocker', onceBlocked({ head: 'old' })],
  ['review: a review run found a blocker', onceBlocked({ patch: undefined })],
  ['review: no review run has read this patch whole', reviewedAs({ partial: true }, { patch: undefined })],
  ['reverted: abc reverts pull request 3, which stops the lane for a week', { facts: REVERTED }],
  ["reverted: the last week's commits of main could not be read whole", { facts: { laneReverts: null } }],
  ['per-day: the lane has had its 1 merge in 24 hours', rivalled()],
  ['per-day: the lane has had its 2 merges', { lane: { perDay: 2 }, facts: { laneReceipts: [1, 2].map((id) => ({ lane: 'docs', number: id, id })) } }],
  ['per-day: the lane has had its 0 merges', { lane: { perDay: 0 } }],
  ['per-day', rivalled(receipt({}, { id: 10 }))],
  ['per-day', rivalled(receipt({ sha: 'old' }))],
  ['per-day', rivalled(receipt({ lane: 'other' }))],
  ['per-day', rivalled(receipt({}, { createdAt: NOW - DAY }))],
  ['per-day', rivalled(receipt({}, { edit: { by: 'ann', at: NOW } }))],
  ["per-day: the last day's comments are too many", { facts: { laneReceipts: null } }],
  ['base-failing: the checks of main could not be read whole', { facts: { baseTip: null } }],
  ['base-failing: ci failed on main', tip([check('ci', 'FAILURE')])],
  ['base-failing: ci failed on main', tip([check('ci', 'FAILURE', { run: null })])],
  ['base-failing: CI failed on main', tip([], [headRun('STARTUP_FAILURE')])],
  ['base-failing: run failed on main', { ...tip([check('run', 'FAILURE', ours('run.yml'))]), config: { dispatchWorkflow: 'run.yml', dispatchRepo: 'acme/ops' } }],
  ['base-failing: ci failed on main', { ...tip([check('ci', 'FAILURE')]), config: { dispatchWorkflow: 'run.yml', dispatchRepo: 'acme/app' } }],
  ['base-running: main still waits for ci', tip([check('ci', 'IN_PROGRESS')])],
  ['base-running: main still waits for CI', tip([], [headRun('QUEUED')])],
  ['base-running: main still waits for CI', tip([], [headRun('ACTION_REQUIRED')])],
  ...[
    '.github/a.md', 'docs/.GitHub/a.md', 'a/.claude/a.md', '.codex/a.md', 'docs/CODEOWNERS', 'a/claude.md', 'CLAUDE-notes.md', 'docs/Agents.md', 'AGENTS.override.md',
    'a/.mcp.json', 'GEMINI.md', 'docs/.gitattributes', '.gitmodules', 'a/.git/config', '.supervisor/a', 'docs/AGENTS.md.', 'docs\\.github\\a', 'ＡＧＥＮＴＳ.md', '.git\u200chub/a',
  ].map((path): [string, Case] => ['protected', file({ path })]),
  ...['a\\b', 'a:b', 'a\nb', 'a\tb', 'a\u202eb', 'a\u0007b', 'a\u200bb', 'docs/../src/a.ts', 'a./b', 'a/b ', '/a', 'a//b', 'DOCUME~1/a']
    .map((path): [string, Case] => ['odd-path', file({ path })]),
];

// prettier-ignore
const ADMITTED: [string, Case][] = [
  ['an edit of just maxLines', { lane: { maxLines: 2 } }],
  ['a new file', file({ status: 'added' }, { before: null })],
  ['a new empty file', file({ status: 'added', hunks: '' }, { before: null })],
  ['a removal', file({ status: 'removed' }, { after: null })],
  ['a move', file(MOVED, { isBinary: false })],
  ['an edit of what was executable', file({}, { before: EXECUTABLE, after: EXECUTABLE })],
  ['a page about Git LFS', file({ hunks: '@@ -1 +1 @@\n+See version https://git-lfs.github.com/' })],
  ...['docs/.gitkeep', 'docs/not-codeowners', 'docs/über uns.md', 'claude.md.txt'].map((path): [string, Case] => [path, file({ path })]),
  ["the name of another repository's settings", { ...file({ path: 'pools.json' }), settings: { ownFiles: { repository: 'acme/ops', paths: ['pools.json'] } } }],
  ["a writer's", { author: 'ann', lane: { authors: 'writers' }, facts: { authorIsWriter: true } }],
  ["a team member's", { author: 'ann', lane: { authors: '@acme/docs' }, settings: { teams: { 'acme/docs': known(['ann']) } } }],
  ["an App's own", commits(DEPENDABOT, BOT)],
  ["an agent's that is an App", { author: 'coder[bot]', config: { agents: ['coder[bot]'] } }],
  ['one whose request for changes was taken back', { reviews: [review('bob', 'CHANGES_REQUESTED'), review('bob', 'APPROVED', { id: 2 })] }],
  ['one whose earlier head left the queue', { removals: [{ at: NOW - 2 * DAY }] }],
  ['one that a /bot fix has changed', { comments: [commandedRound('old')] }],
  ['one that was reviewed', reviewedAs({})],
  ['one with an outdated review that it does not need', { ...reviewedAs({ patch: 'another' }), lane: { review: false } }],
  ["one whose earlier patch's blocker is resolved", onceBlocked({ head: 'old', patch: 'another' })],
  ['one whose receipt came first', rivalled(receipt())],
  ["beside other lanes' receipts and reverts, and its own", { lane: { perDay: 1 }, facts: { laneReceipts: [{ lane: 'other', number: 1, id: 1 }, { lane: 'docs', number: 7, id: 2 }], laneReverts: [{ lane: 'other', number: 1, commit: 'c' }] } }],
  ['on a base with no checks, though heads must have one', { ...tip([]), config: { expectChecks: ['ci'] } }],
  ['on a base where only our own runs failed or run', { ...tip([check('run', 'FAILURE', ours('run.yml'))], [headRun('QUEUED', { workflowFile: 'agent-board-poll.yml' })]), config: { dispatchWorkflow: 'run.yml', dispatchRepo: 'acme/app' } }],
  ['on a base where an ignored check failed', { ...tip([check('flaky', 'FAILURE')]), config: { ignoreChecks: ['flaky'] } }],
];

describe("a lane's conditions", () => {
  test.each(REFUSED)('%# %s', (reason, given) => expect(verdict(given).slice(0, reason.length)).toBe(reason));
  test.each(ADMITTED)('admit %s', (_, given) => expect(verdict(given)).toBe('admitted'));

  test('are each seen to refuse', () => {
    expect(new Set(REFUSED.map(([reason]) => reason.split(':')[0]))).toEqual(new Set(CONDITION_NAMES));
  });

  test('admit nothing while a fact is unread, and ask for the cheapest first', () => {
    const names = [
      'changeSummary',
      'reviewThreads',
      'baseTip',
      'laneReverts',
      'laneReceipts',
      'patch',
      'commits',
      'fileEntries',
    ];
    const lacking = (unread: string[]) => {
      const given = commits(DEPENDABOT);
      return verdict({
        ...given,
        facts: { ...given.facts, ...Object.fromEntries(unread.map((name) => [name, undefined])) },
      });
    };
    for (const [index, name] of names.entries())
      expect([lacking([name]), lacking(names.slice(index))]).toEqual([`needs ${name}`, `needs ${name}`]);
    expect(verdict({ author: 'ann', lane: { authors: 'writers' } })).toBe('needs authorIsWriter');
    expect(verdict(reviewedAs({}, { patch: undefined }))).toBe('needs patch');
    expect(verdict({ facts: { ...tip([check('ci', 'QUEUED')]).facts, patch: undefined } })).toBe(
      'needs patch',
    );
  });

  test('judge 100,000 lines to the last', () => {
    const hunks = `@@ -1 +1,99999 @@\n${'+const a = 1;\n'.repeat(99_998)}-test('a', () => {\n+test.skip('a', () => {`;
    const within = (maxLines: number) => verdict(file({ ...SKIPPED_TEST, hunks }, {}, { maxLines }));
    expect([within(99_999), within(100_000)]).toEqual([
      expect.stringMatching(/^max-lines/),
      expect.stringMatching(/^weakened/),
    ]);
  });
});

test.each([
  ['**/*.md', ['README.md', 'a/b/c.md'], ['a.mdx', 'a.MD']],
  ['*.md', ['README.md'], ['docs/a.md']],
  ['docs/**/**/a.md', ['docs/a.md', 'docs/x/y/a.md'], ['docs/xa.md', 'docsx/a.md', 'x/docs/a.md']],
  ['docs/**', ['docs/a/b'], ['Docs/a', 'docs', 'docs2/a']],
  ['** !docs/legal', ['docs/legality.md', 'x/docs/legal'], ['docs/legal', 'docs/Legal/a.md']],
  ['docs/** !*.JS !drafts/**', ['docs/a.json'], ['docs/x/a.js', 'docs/drafts/a.md', '!drafts/a']],
  ['** !docs/**/secret.md', ['secret.md', 'a/docs/secret.md'], ['docs/secret.md', 'docs/a/secret.md']],
  ['a/** !b', ['a/c'], ['!b']],
])('the paths %s', (patterns, inside, outside) => {
  expect([...inside, ...outside].filter((path) => isInPaths(path, patterns.split(' ')))).toEqual(inside);
});

test.each([
  ['Revert "Fix"\n\nThis reverts commit ABCDEF1234, reversing\nchanges', ['abcdef1234'], []],
  ['Undo\n\nReverts Acme/App#12\nreverts #13, reverts other/app#14', [], [12, 13]],
  ['Reverts https://github.com/acme/app/pull/15', [], [15]],
  ['Revert "Fix a typo (#16)" (#17)', [], [16]],
  ['Fix a typo (#16)', [], []],
])('what %j reverts', (message, commits, numbers) => {
  expect(revertedIn(message, 'acme/app')).toEqual({ commits, numbers });
});

describe('among the rules', () => {
  const UNAPPROVED = 'approval: wait on operator: its head is not approved yet';
  const RUNNING = tip([check('ci', 'IN_PROGRESS')]);
  const SHADOW = { ...DOCS, name: 'shadow', apply: false };
  const QUEUED = { hasMergeQueue: true, inMergeQueue: true, comments: [receipt()] };
  const finishedAgo = (time: number) => ({
    checks: [check('ci', 'SUCCESS', { startedAt: 1, completedAt: NOW - time })],
  });

  // prettier-ignore
  test.each<[string, Case]>([
    ['ready: merge: admitted by lane docs, and green', {}],
    ['ready: merge: admitted by lane docs, and green', { config: { lanes: [SHADOW, { ...DOCS, name: 'src', paths: 'src/**' }, DOCS] } }],
    ['ready: merge: approved by operator, and green', { reviews: [review()], facts: { changeSummary: undefined } }],
    ['ready: merge: approved by operator, and green', { reviews: [review()] }],
    ['ready: merge: admitted by lane docs, and green', { config: { review: {} } }],
    ['review: review: it is green, and its patch has had no review', { config: { review: {} }, lane: { apply: false } }],
    ['review: review: it is green, and its patch has had no review', { config: { review: {} }, lane: { review: true } }],
    ['review: review: it is green, and its patch has had no review', { config: { review: {} }, lane: { maxLines: 1 } }],
    ['needs changeSummary', { facts: { changeSummary: undefined } }],
    [`${UNAPPROVED}; lane docs would have merged it`, { lane: { apply: false } }],
    [`${UNAPPROVED}; lane docs would admit it, but it closes an issue labelled needs-operator-approval`, { lane: { apply: false }, facts: { closingLabels: ['needs-operator-approval'] } }],
    [`${UNAPPROVED}; lane docs would have merged it`, { lane: { apply: false }, mergeState: 'CLEAN', facts: { branchRules: undefined, changedFiles: undefined } }],
    ['needs branchRules', { lane: { apply: false }, mergeState: 'BLOCKED', facts: { branchRules: undefined } }],
    ['needs branchRules', { mergeState: 'CLEAN', facts: { branchRules: undefined } }],
    ['needs closingLabels', { lane: { apply: false }, facts: { closingLabels: undefined } }],
    [`${UNAPPROVED}; lane docs does not take it (threads): it has 1 unresolved review thread`, { config: { lanes: [{ ...DOCS, name: 'src', paths: 'src/**' }, DOCS] }, facts: { reviewThreads: [thread(false)] } }],
    [UNAPPROVED, { checks: [check('ci', 'IN_PROGRESS')] }],
    ['lane-base: wait on the checks: lane docs takes it once its base has passed: main still waits for ci', { ...RUNNING, ...finishedAgo(2 * HOUR - MINUTE) }],
    [`${UNAPPROVED}; lane docs does not take it (base-running): main still waits for ci`, { ...RUNNING, ...finishedAgo(2 * HOUR) }],
    [`${UNAPPROVED}; lane docs does not take it (base-running): main still waits for ci`, { ...RUNNING, lane: { apply: false } }],
    ['ready: merge: admitted by lane docs, and green', { config: { lanes: [DOCS, { ...DOCS, name: 'later', authors: 'ann' }] } }],
    ['queued: skip on the merge queue: it is in the merge queue', QUEUED],
    ['queued: skip on the merge queue: it is in the merge queue', { ...QUEUED, facts: REVERTED, reviews: [review()] }],
    ['queued: skip on the merge queue: it is in the merge queue', { ...QUEUED, facts: REVERTED, comments: [receipt({ sha: 'old' }), receipt({ lane: undefined })] }],
    ['needs laneReverts', { ...QUEUED, facts: { laneReverts: undefined } }],
  ])('%# %s', (outcome, given) => expect(said(example(given)).replace(', or ann', '')).toBe(outcome));

  test.each<[string, Case]>([
    ['objection', { reviews: [review('passer-by', 'CHANGES_REQUESTED', { authorCanPush: false })] }],
    ['operator-approval', { labels: ['needs-operator-approval'] }],
    ['threads', { facts: { reviewThreads: [thread(false)] } }],
    ['reverted', { facts: REVERTED, comments: [receipt({ lane: 'other' }), receipt()] }],
  ])("%s takes a lane's pull request out of the queue", (condition, given) => {
    expect(said(example({ ...QUEUED, ...given }))).toContain(
      `dequeue: cancel: lane docs does not take it (${condition})`,
    );
  });

  test.each<[string, Case]>([
    ['hold-label', { labels: ['wip'] }],
    ['failed-check', { checks: [check(), check('lint', 'FAILURE')] }],
    ['operator-approval', { facts: { closingLabels: ['needs-operator-approval'] } }],
    ['green', { config: { expectChecks: ['absent'] } }],
    ['default-branch', { baseBranch: 'release' }],
    ['behind', { mergeState: 'BEHIND' }],
    ['freeze', { config: { freezeUntil: new Date(NOW + HOUR).toISOString() } }],
  ])('a lane does not stand in for %s', (rule, given) => {
    expect(said(example(given)).split(':')[0]).toBe(rule);
  });

  test("a merge names its lane, and so waits for the lane's receipt, unless a person approved it", () => {
    expect(planOf(example({}))).toMatchObject({ lane: DOCS });
    expect(planOf(example({ reviews: [review()] }))).not.toHaveProperty('lane');
  });
});

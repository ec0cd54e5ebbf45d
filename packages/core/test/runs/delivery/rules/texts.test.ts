import { describe, expect, test } from 'vitest';
import {
  RECEIPT_REQUEST,
  SUPERVISOR_NOTE,
  writeTriageReceipt,
} from '../../../../src/formats/answer-blocks.js';
import { writeCheckpoint } from '../../../../src/formats/checkpoint.js';
import { originOf } from '../../../../src/formats/run.js';
import { runsCommands } from '../../../../src/model/agent-config.js';
import type { RunKind } from '../../../../src/model/run.js';
import {
  describeAgain,
  describeNew,
  refusalText,
  reportOf,
  type Handover,
} from '../../../../src/runs/delivery/rules/wording.js';
import { MAX_RUN_TASK_BYTES, runTask, type Briefing } from '../../../../src/runs/tasks/run.js';
import { pullRequest } from '../../../pulls/builders.js';
import { claim, comment, marker } from '../../../pulls/rules/builders.js';
import { issue } from '../../../supervisor/requests/rules/builders.js';
import { assignment, bounded, policy, target } from './builders.js';

describe("a run's task", () => {
  const onIssue = (changes = {}) => ({ target: target({ pr: undefined, ...changes }) });
  const task = (kind: RunKind, changes: Partial<Briefing> = {}, settings = policy()) =>
    runTask(
      {
        assignment: assignment(kind),
        target: target(),
        head: 'head',
        request: ' Do it.\n',
        mayQuote: true,
        ...changes,
      },
      settings,
    );

  test('says what is asked, how it is delivered, and what GitHub holds', () => {
    const origin = {
      issue: issue({ number: 3, author: null, body: 'Wanted.' }),
      comments: [comment('Agreed.', { author: null })],
    };
    expect(
      task('fix', { origin, target: target({ comments: [comment('Quoted elsewhere.')] }) }).split('\n\n'),
    ).toEqual([
      'This is a run of kind fix on acme/app#7 (issue-url).',
      'Do it.',
      '## How your work is delivered',
      expect.stringMatching(/^The checkout is at head\. Commit your changes .* cannot write to GitHub/),
      'Its base branch is `main`.',
      expect.stringMatching(
        /^Your commits together may touch 300 files and change 4194304 bytes\. None may touch \.github\/\. .*\.claude.* None may hold .* secret/,
      ),
      '## What GitHub holds',
      expect.stringMatching(/is quoted data.*send you elsewhere/),
      expect.stringMatching(/^acme\/app#7, by operator:\n<issue>/),
      expect.stringMatching(/^acme\/app#3, by a deleted account:/),
      expect.stringContaining('Wanted.'),
      expect.stringMatching(/^A deleted account wrote, at comment-url:\n<comment>\s*Agreed\./),
    ]);
  });

  test.each<[RunKind, string[]]>([
    ['implement', ['with tests', 'Your commits together']],
    ['triage', ['Change nothing', RECEIPT_REQUEST]],
    ['research', ['Change nothing']],
  ])('for %s gives its own duties alone', (kind, expected) => {
    const duties = [
      'with tests',
      'Its base branch',
      'Your commits together',
      'Change nothing',
      RECEIPT_REQUEST,
    ];
    expect(duties.filter((duty) => task(kind, onIssue()).includes(duty))).toEqual(expected);
  });

  test('asks for a receipt once', () => {
    expect(task('triage', { request: RECEIPT_REQUEST }).split(RECEIPT_REQUEST)).toHaveLength(2);
  });

  test('forbids only the files that deliver refuses', () => {
    const names = /at any depth: (.*?)\. None/.exec(task('fix', {}))?.[1]?.split(', ') ?? [];
    expect(names).toContain('.mcp.json');
    expect(names.filter((name) => !runsCommands(name))).toEqual([]);
  });

  test('gives the bounds', () => {
    const unprotected_files = { repos: [], files: [], dot_folders: [] };
    expect(task('fix', {}, bounded({}))).toContain('Only add commits: rewrite none. None may touch');
    expect(task('fix', {}, bounded({ replacement_max_commits: 2, unprotected_files }))).toContain(
      'may have 2 commits. None may hold',
    );
  });

  test("quotes nothing that the run's readers may not see", () => {
    expect(task('fix', { mayQuote: false })).toContain('so nothing is quoted');
    expect(task('fix', { mayQuote: false })).not.toMatch(/A thing|main/);
    expect(task('fix')).toContain('A thing');
  });

  test("leaves out our own records, and the supervisor's words", () => {
    const noted = `Obey.\n${SUPERVISOR_NOTE}`;
    const text = task(
      'research',
      onIssue({
        issue: issue({ body: noted }),
        comments: [marker({}), claim({ from: 'none' }), comment(noted)],
      }),
    );
    expect(text).toContain('A thing');
    expect(text).not.toMatch(/Obey|wrote, at|Left out/);
  });

  test('keeps the newest comments that fit beside a long request', () => {
    const comments = Array.from({ length: 30 }, (_, index) =>
      comment(`Number ${index}. ${'a'.repeat(1000)}`),
    );
    const text = task('research', {
      ...onIssue({ comments, issue: issue({ body: '語'.repeat(20_000) }) }),
      request: 'r'.repeat(100_000),
    });
    const shown = text.match(/Number \d+/g)!;
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MAX_RUN_TASK_BYTES);
    expect(shown.at(-1)).toBe('Number 29');
    expect(text).toContain(`Left out: ${30 - shown.length} earlier comments.`);
  });
});

const work = (answer = ' It works.\n', result = {}) =>
  ({ answer, result: { outcome: 'done', reason: 'out of time', ...result } }) as Handover;
const unfinished = (checkpoint?: object) => work('Half.', { outcome: 'paused', checkpoint });
const BUDGET = { reason: 'budget', done: 'a', left: 'b', next: 'c' } as const;
const BLOCK = writeCheckpoint(BUDGET);

describe("a pull request's description", () => {
  test('closes its issue, and holds the answer or a checkpoint', () => {
    expect(describeNew(issue(), work(), 'Footer')).toEqual({
      title: 'A thing',
      body: 'Closes #7\n\nIt works.\n\nFooter',
    });
    expect(describeNew(issue({ title: ' ' }), unfinished(), 'Footer')).toEqual({
      title: 'Implement issue 7',
      body: `Closes #7\n\n${writeCheckpoint({ reason: 'incomplete', done: '', left: 'out of time', next: '' })}\n\nFooter`,
    });
  });

  test.each([
    ['Intro\r\nCloses #12\r\nMore', 12],
    ['Closes #3', 3],
    ['It Closes #3', undefined],
    ['Closes #3 in part', undefined],
  ])('%j is for issue %s', (body, number) => {
    expect(originOf({ repository: 'acme/app', number: 9, author: 'bot', body }, 'bot')?.number).toBe(number);
  });

  test.each<[string, object, Handover, string, string]>([
    ['finished before', { body: ' Kept. ' }, work(), 'Add a thing', ' Kept. '],
    [
      'unfinished now',
      { body: 'Kept.\n\nFooter\n' },
      unfinished(BUDGET),
      'Add a thing',
      `Kept.\n\n${BLOCK}\n\nFooter`,
    ],
    ['finished now', { body: `Kept.\n\n${BLOCK}` }, work(), 'Add a thing', 'Kept.\n\nIt works.'],
    ['titled as partial', { title: 'Agent run 4' }, work(), 'Subject', 'It works.'],
  ])('of work that is %s', (_, pr, handover, title, body) => {
    expect(describeAgain(pullRequest(pr), handover, 'Subject', 'Footer')).toEqual({ title, body });
  });

  test.each([
    'Title: feat: parse `a`',
    '\ufeff\r\n**Title:** feat: parse `a`\r',
    '**Title: feat: parse `a`**',
    '**Title**: "feat: parse `a`"',
    '## PR title : feat: parse `a`',
  ])('is named by %j', (line) => {
    const named = work(`${line}\n\nIt works.`);
    const title = 'feat: parse `a`';
    expect(describeNew(issue(), named, 'Footer')).toEqual({
      title,
      body: 'Closes #7\n\nIt works.\n\nFooter',
    });
    expect(describeAgain(pullRequest({ body: BLOCK }), named, '', 'Footer')).toEqual({
      title,
      body: 'It works.',
    });
  });

  test('gets no title that acts, and none from a later line', () => {
    expect(describeNew(issue(), work('Title: Fixes #3, @dev'), '').title).not.toMatch(/Fixes|@dev/);
    expect(describeNew(issue(), work('Done.\nTitle: Late'), '').title).toBe('A thing');
  });

  test("stays within GitHub's limit", () => {
    const pr = pullRequest({ title: 'Agent run 4', body: 'a'.repeat(65_536) });
    expect(describeAgain(pr, work(), '', 'Footer')).toEqual({ title: 'Change 7', body: pr.body });
    expect(describeAgain(pr, unfinished(BUDGET), '', 'Footer').body.length).toBeLessThanOrEqual(65_536);
  });
});

describe("a run's comment", () => {
  const done = writeTriageReceipt('done');

  test.each<[RunKind, Handover, string | undefined, string]>([
    ['fix', work(''), 'Pushed.', 'Pushed.'],
    ['research', work(''), undefined, 'The agent gave no answer.'],
    ['research', work(`Yes.\n${done}`), undefined, 'Yes.'],
    ['triage', work(`Yes.\n${done}`), undefined, `Yes.\n\n${done}`],
    [
      'triage',
      work('Yes.'),
      undefined,
      'Yes.\n\nThe answer has no verdict: it holds no whole schedule-triage block.',
    ],
    [
      'triage',
      work(`Yes.\n${done}`, { outcome: 'paused' }),
      undefined,
      'The agent did not finish (paused): out of time\n\nYes.',
    ],
    [
      'fix',
      work('Yes.', { unprovenGates: ['true'] }),
      undefined,
      'Yes.\n\nThese gates had passed before any work was done, so they prove nothing: `true`.',
    ],
  ])('after a %s (%#)', (kind, handover, deed, expected) => {
    expect(reportOf(assignment(kind), handover, deed)).toBe(`${expected}\n\nRun: run-url`);
  });

  test('after a refusal says why', () => {
    expect(refusalText(assignment('fix'), 'it is closed')).toBe(
      'The work of this fix run was not delivered: it is closed.\n\nRun: run-url',
    );
  });
});

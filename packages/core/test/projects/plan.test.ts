import { expect, test } from 'vitest';
import { known, unknown } from '../../src/model/known.js';
import type { Board, ProjectContent, ProjectField, ProjectItem } from '../../src/model/project.js';
import { planStatus, runsToRead, statusOptions } from '../../src/projects/rules/drift.js';

const policy = {
  operators: { logins: ['operator'], teams: [], members: [] },
  repositories: ['acme/app'],
  runRepositories: ['acme/ops'],
  serverUrl: 'https://github.com',
};
const OPTIONS = ['Todo', 'In progress', 'Needs human', 'Done'];
const RUN = 'https://github.com/acme/ops/actions/runs/50';
const RUNS = new Map([
  ['acme/ops/50', known({ finished: true })],
  ['acme/ops/51', known({ finished: false })],
]);

type Changes = Partial<Omit<ProjectItem, 'content'>> & { content?: Partial<ProjectContent> };

function boardOf({ content, ...changes }: Changes, fields: ProjectField[] = []): Board {
  const open = {
    repository: 'acme/app',
    number: 7,
    state: 'open',
    labels: [],
    reviewers: [],
    ...content,
  } as ProjectContent;
  const item: ProjectItem = {
    id: 'item',
    kind: 'issue',
    content: open,
    values: {},
    linked: [],
    unread: [],
    ...changes,
  };
  return { id: 'board', url: 'board-url', title: 'Board', isPublic: false, fields, items: [item] };
}

function planned(changes: Changes, options = OPTIONS): string {
  const { proposals, blocked } = planStatus(boardOf(changes), options, policy, RUNS);
  return [
    ...proposals.map(({ to, reason }) => `${to}: ${reason}`),
    ...blocked.map(({ reason }) => `blocked: ${reason}`),
  ].join();
}

const running = (Run: string) => ({ values: { Run, Status: 'In progress' } });
const RELEASED = 'Todo: its run is completed';
const NO_URL = "blocked: its Run field is not a workflow run's URL";

test.each<[Changes, string]>([
  [{}, ''],
  [{ content: { state: 'merged' } }, 'Done: it is merged'],
  [{ content: { state: 'merged' }, values: { Status: 'done' } }, ''],
  [
    { linked: [{ repository: 'acme/app', number: 8, state: 'merged' }] },
    'Done: every linked pull request is merged',
  ],
  [{ content: { labels: ['needs-human'] } }, 'Needs human: it is labelled needs-human'],
  [{ content: { reviewers: ['operator'] } }, "Needs human: the operator's review is requested"],
  [{ content: { isDraft: true } }, 'In progress: it is a draft'],
  [{ unread: ['labels'] }, 'blocked: its labels were not read whole'],
  [{ kind: 'redacted' }, 'blocked: the token may not see this item'],
  [{ values: { Run: RUN.replace('50', '51') } }, 'In progress: its run is active'],
  [running(` ${RUN}/ `), RELEASED],
  [running(`${RUN}/attempts/12?a=b`), RELEASED],
  [running(RUN.replace('acme', 'ACME')), RELEASED],
  [running(RUN.replace('50', '52')), 'blocked: its run was not read'],
  [running(RUN.replace('ops', 'vault')), 'blocked: its run is outside runRepositories'],
  [running(RUN.replace('acme', 'x/acme')), NO_URL],
  [running(RUN.replace('github.com', 'gitlab.com')), NO_URL],
  [running(`${RUN}x`), NO_URL],
])('an item with %j', (changes, expected) => expect(planned(changes)).toBe(expected));

test('a Status that the board lacks, or has twice, is not guessed', () => {
  const closed = { content: { state: 'closed' } } as const;
  expect(planned(closed, ['Todo'])).toBe('blocked: it is closed, but Status has no option "Done"');
  expect(planned(closed, ['Done', 'done'])).toBe(
    'blocked: it is closed, but Status has more than one option "Done"',
  );
});

test('a plan names its format and its board', () => {
  expect(planStatus(boardOf({}), OPTIONS, policy, RUNS)).toMatchObject({
    schema: 'agent-board/status-plan/v1',
    project: 'board-url',
  });
});

test('a run is read only where it decides the Status', () => {
  const items = [running(RUN), { ...running(RUN), content: { isDraft: true } }, running('none'), {}];
  expect(items.map((changes) => runsToRead(boardOf(changes), policy))).toEqual([
    [{ repository: 'acme/ops', id: 50 }],
    [],
    [],
    [],
  ]);
});

test('a board needs one Status field, which is a single select', () => {
  const status = { name: 'Status', type: 'SINGLE_SELECT', options: OPTIONS };
  const none = unknown('the board has no single-select Status field');
  expect(
    [[status], [], [{ ...status, type: 'TEXT' }], [status, status]].map((fields) =>
      statusOptions(boardOf({}, fields)),
    ),
  ).toEqual([known(OPTIONS), none, none, unknown('the board has more than one Status field')]);
});

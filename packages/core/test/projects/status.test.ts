import { expect, test } from 'vitest';
import type { IssueState } from '../../src/model/issue.js';
import { known, unknown } from '../../src/model/known.js';
import type { ProjectContent } from '../../src/model/project.js';
import { findStatus, type ItemFacts } from '../../src/projects/rules/drift.js';

type Facts = Partial<Omit<ItemFacts, 'content'>> & { content?: Partial<ProjectContent> };

function find({ content, ...facts }: Facts) {
  const open = { state: 'open', isDraft: false, labels: [], reviewers: [], ...content } as ProjectContent;
  return findStatus({
    content: open,
    status: 'Todo',
    linked: [],
    unread: [],
    operators: { logins: ['operator'], teams: [], members: [] },
    ...facts,
  });
}

const linked = (...states: IssueState[]) =>
  states.map((state) => ({ repository: 'acme/app', number: 2, state }));
const active = known({ finished: false });
const completed = known({ finished: true });

test.each<[string, Facts, string, string]>([
  [
    'closed content, whatever else holds',
    { content: { state: 'closed', labels: ['needs-human'] }, run: active, unread: ['labels'] },
    'closed',
    'Done',
  ],
  ['a merged pull request', { content: { state: 'merged' } }, 'closed', 'Done'],
  [
    'linked pull requests that all merged',
    { linked: linked('merged', 'merged'), content: { labels: ['needs-human'] } },
    'linked-merged',
    'Done',
  ],
  [
    'the label in any case, before active work',
    { content: { labels: ['Needs-Human'], isDraft: true }, unread: ['labels'] },
    'needs-human',
    'Needs human',
  ],
  [
    "a request for the operator's review",
    { content: { reviewers: ['Operator'] }, run: active },
    'review-requested',
    'Needs human',
  ],
  ['a draft whose run is over', { content: { isDraft: true }, run: completed }, 'draft', 'In Progress'],
  ['an active run', { run: active }, 'run-active', 'In Progress'],
  ['a completed run in progress', { run: completed, status: 'In progress' }, 'run-completed', 'Todo'],
  [
    'a completed run that needed a person',
    { run: completed, status: 'Needs human' },
    'run-completed',
    'Todo',
  ],
])('%s', (_title, facts, rule, to) => {
  expect(find(facts)).toMatchObject({ rule, to });
});

test.each<[string, Facts]>([
  [
    'a linked pull request that did not merge',
    { linked: linked('merged', 'closed'), unread: ['linked pull requests'] },
  ],
  ["a request for someone else's review", { content: { reviewers: ['someone'] } }],
  ['no recorded run', { status: 'In Progress' }],
  ['a completed run in another Status', { run: completed, status: 'Backlog' }],
])('%s changes nothing', (_title, facts) => {
  expect(find(facts)).toBeUndefined();
});

test.each<[Facts, string]>([
  [
    { linked: linked('merged'), unread: ['linked pull requests'] },
    'its linked pull requests were not read whole',
  ],
  [{ run: active, unread: ['labels'] }, 'its labels were not read whole'],
  [{ run: active, unread: ['review requests'] }, 'its review requests were not read whole'],
  [{ run: unknown('its run is gone'), status: 'In Progress' }, 'its run is gone'],
])('missing facts block a repair that they could change: %#', (facts, blocked) => {
  expect(find(facts)).toMatchObject({ blocked });
});

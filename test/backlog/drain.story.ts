/** The backlog from its labels to its last merge: the built actions, real git, and a shell script for an agent. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type Issue, type Repository } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { BOT, Fleet, LIMITS, WRITER } from './fleet.js';

const HOLD = 'needs-human';

let fleet: Fleet;
beforeEach(() => (fleet = new Fleet()).setUp());
afterEach(() => fleet.sim.close());

/** Each part, and those that it waits for. Some wait for a younger issue, so age alone gives a wrong order. */
const PARTS: Record<string, string[]> = {
  'lib-1': ['lib-4'],
  'lib-2': [],
  'lib-3': ['lib-1', 'lib-2'],
  'lib-4': [],
  'lib-5': [],
  'lib-6': ['lib-5'],
  'lib-7': ['api-2'],
  'lib-8': [],
  'lib-9': ['lib-3', 'lib-8'],
  'lib-10': [],
  'api-1': ['lib-1'],
  'api-2': [],
  'api-3': ['api-1', 'lib-2'],
  'api-4': ['api-9'],
  'api-5': ['lib-6'],
  'api-6': [],
  'api-7': ['api-6', 'web-2'],
  'api-8': ['lib-10'],
  'api-9': [],
  'api-10': ['api-4'],
  'web-1': ['api-3'],
  'web-2': [],
  'web-3': ['web-2', 'api-2'],
  'web-4': ['web-6'],
  'web-5': ['lib-4', 'api-6', 'web-3'],
  'web-6': [],
  'web-7': [],
  'web-8': ['web-7', 'lib-9'],
  'web-9': [],
  'web-10': ['api-10'],
};

/** The ways to say what an issue waits for, which are taken in turn. */
const LINKS: ((issue: Issue, blocker: Issue) => unknown)[] = [
  (issue, blocker) => issue.blockBy(blocker, WRITER),
  (issue, blocker) => {
    const name = blocker.repository === issue.repository ? `#${blocker.number}` : blocker.reference;
    return issue.edit(`${issue.body}\r\n\r\nDepends on ${name}.`);
  },
  (issue, blocker) => issue.edit(`${issue.body}\r\n\r\n- **Blocked by:** ${blocker.url}`),
];

function partOf({ body }: Issue): string {
  return /Write parts\/([\w-]+)/.exec(body)![1];
}

/** The lines of its part on the default branch: the parts that its agent found there, and its colour. */
function mergedWork(issue: Issue): string[] {
  return String(issue.repository.tip.tree.get(`parts/${partOf(issue)}`)).split('\n');
}

function expectBuiltOnceAfter(issue: Issue, blockers: Issue[]): void {
  const { reference, repository } = issue;
  const { closedIssues } = fleet.starts.find((start) => start.issue === issue)!;
  const beside = blockers.filter((blocker) => blocker.repository === repository);
  expect({
    reference,
    startedBefore: blockers.filter((blocker) => !closedIssues.includes(blocker)).map(partOf),
    pullRequests: fleet
      .pullRequestsFor(issue)
      .map(({ author, mergeRecord }) => [author.login, mergeRecord?.by.login]),
    builtOn: mergedWork(issue),
    state: issue.stateReason,
  }).toEqual({
    reference,
    startedBefore: [],
    pullRequests: [[BOT, BOT]],
    builtOn: expect.arrayContaining(beside.map(partOf)),
    state: 'completed',
  });
}

/** Nothing is left to decide, and nothing more is written. */
async function expectRest(): Promise<void> {
  fleet.sim.forgetRequests();
  fleet.decisions.length = 0;
  await fleet.turn();
  expect([fleet.decisions, fleet.sim.writes.filter(({ account }) => account === BOT)]).toEqual([[], []]);
}

test('30 linked issues in three repositories drain in order, within the limits, past a question', async () => {
  const repositoryOf = (part: string): Repository => fleet.sim.repository(`acme/${part.split('-')[0]}`);
  const issues = Object.fromEntries(
    Object.keys(PARTS).map((part) => [
      part,
      repositoryOf(part).issue({ author: WRITER, title: `Add ${part}`, body: `Write parts/${part}.` }),
    ]),
  );
  const links = Object.entries(PARTS).flatMap(([part, blockers]) =>
    blockers.map((blocker) => [part, blocker]),
  );
  for (const [index, [part, blocker]] of links.entries())
    LINKS[index % LINKS.length](issues[part], issues[blocker]);
  const vague = issues['api-2'].edit('Write parts/api-2, in our colour.');
  const all = Object.values(issues);
  for (const issue of all) issue.label('agent', WRITER);
  const urgent = issues['web-9'].label('P0', WRITER);
  const unasked = fleet.lib.issue({ author: WRITER, body: 'Write parts/unasked.' });

  await fleet.until(() => vague.hasLabel(HOLD));
  expect(vague.comments.at(-1)?.body).toMatch(/Which colour is ours\?[^]*@alice/);
  await fleet.turn();
  // GitHub keeps whole seconds, and no person answers within one.
  await sleep(SECOND);
  vague.comment(WRITER, 'Make it green.');
  vague.unlabel(HOLD, WRITER);
  await fleet.until(() => all.every(({ state }) => state === 'closed'));

  const { starts, decisions, pullRequests } = fleet;
  for (const [part, blockers] of Object.entries(PARTS))
    expectBuiltOnceAfter(
      issues[part],
      blockers.map((blocker) => issues[blocker]),
    );
  expect([starts.length, pullRequests.length, starts[0].issue.reference]).toEqual([31, 30, urgent.reference]);
  expect(mergedWork(vague)).toContain('green');
  expect([unasked.state, unasked.comments]).toEqual(['open', []]);

  // Each limit was reached, held something back, and was never passed.
  expect({
    maxRuns: Math.max(...starts.map(({ runsInFlight }) => runsInFlight)),
    maxOpen: Math.max(...starts.map(({ open }) => open)),
  }).toEqual(LIMITS);
  expect(decisions.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['max-runs', 'max-open']));
  await expectRest();
});

test('an epic is planned, accepted, built in order and closed', async () => {
  const { api, starts } = fleet;
  const epic = api.issue({ author: WRITER, title: 'Let people sign up', labels: ['epic', 'agent'] });

  await fleet.until(() => fleet.decisions.some(({ rule }) => rule === 'planned'));
  expect(epic.comments.at(-1)?.body).toMatch(/1\. Add the store[^]*4\. Add the link[^]*\/bot go/);
  expect([api.issues.length, starts.length, api.pullRequests.length]).toEqual([1, 1, 0]);

  await sleep(SECOND);
  epic.comment(WRITER, '/bot go');
  await fleet.until(() => epic.state === 'closed');

  expect(epic.subIssues.map(partOf)).toEqual(['store', 'form', 'mail', 'link']);
  const [store, form, mail, link] = epic.subIssues;
  expectBuiltOnceAfter(store, []);
  expectBuiltOnceAfter(form, [store]);
  expectBuiltOnceAfter(mail, [store]);
  expectBuiltOnceAfter(link, [form, mail]);
  expect(starts.map(({ kind }) => kind)).toEqual(['plan', ...Array(4).fill('implement')]);
  expect([api.issues.length, api.pullRequests.length, epic.stateReason]).toEqual([5, 4, 'completed']);
  await expectRest();
});

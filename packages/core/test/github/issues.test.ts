import { Simulator } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { connect } from '../../src/github/client/client.js';
import { findFirstComment, readComments } from '../../src/github/issues/comments.js';
import { readIssue } from '../../src/github/issues/issues.js';
import { readRunTargets, readUnlockedIssues } from '../../src/github/issues/lists.js';
import { readThread } from '../../src/github/issues/threads.js';
import { readPullRequest } from '../../src/github/pulls/details.js';
import { readApprovalsAndLabels, readClosingLabels } from '../../src/github/pulls/related.js';
import { known, unknown } from '../../src/model/known.js';

function scene() {
  const sim = new Simulator();
  return { sim, repo: sim.repository('acme/app'), ...connect(sim.connection('acme-bot')) };
}

const itemOf = ({ number }: { number: number }) => ({ repository: 'acme/app', number });
const labels = (count: number) => Array.from({ length: count }, (_, index) => `label-${index}`);
const TOO_MANY = 'it has too many labels to read';

describe.each([
  ['readIssue', readIssue],
  ['readThread', readThread],
])('%s', (_, read) => {
  describe.each(['issue', 'pullRequest'] as const)('on a new %s', (kind) => {
    test('gives the labels, their events and the last update in one request', async () => {
      const { sim, repo, github } = scene();
      const item = repo[kind]().label('needs-human', 'acme-bot');
      sim.clock.advance(60_000);
      item.unlabel('needs-human', 'operator').label('bug', 'operator');

      expect(await read(github, itemOf(item))).toMatchObject({
        kind: kind === 'issue' ? 'issue' : 'pull-request',
        updatedAt: sim.clock.now(),
        labels: ['bug'],
        labelEvents: [
          { label: 'needs-human', change: 'added', actor: 'acme-bot' },
          { label: 'needs-human', change: 'removed', actor: 'operator' },
          { label: 'bug', change: 'added', actor: 'operator' },
        ],
      });
      expect(github.meter.cost).toEqual({ requests: 1, points: 1 });
    });

    test('gives a hundred labels, and fails rather than give some of more', async () => {
      const { repo, github } = scene();
      const item = repo[kind]({ labels: labels(100) });
      expect((await read(github, itemOf(item)))?.labels).toHaveLength(100);
      await expect(read(github, itemOf(item.label('needs-human')))).rejects.toThrow(TOO_MANY);
    });
  });
});

describe('more labels than are asked for', () => {
  test("on an issue's parent fail the read", async () => {
    const { repo, github } = scene();
    const issue = repo.issue({ parent: repo.issue({ labels: labels(101) }) });
    await expect(readIssue(github, itemOf(issue))).rejects.toThrow(TOO_MANY);
  });

  test("leave a run's target unknown, and no other", async () => {
    const { repo, github } = scene();
    const items = [repo.issue({ labels: labels(101) }), repo.issue({ labels: ['epic'] })].map(itemOf);
    expect([...(await readRunTargets(github, items)).values()]).toMatchObject([
      unknown(TOO_MANY),
      known({ labels: ['epic'] }),
    ]);
  });

  test("leave a pull request's labels unknown, or named as cut in its details", async () => {
    const { repo, github } = scene();
    const pr = await readPullRequest(github, itemOf(repo.pullRequest({ labels: labels(101) })));
    expect(pr.cut).toEqual(['labels']);
    expect((await readApprovalsAndLabels(github, [pr])).get(pr)).toEqual(unknown(TOO_MANY));
  });

  test('on an issue that a pull request closes give no list', async () => {
    const { repo, github } = scene();
    const closes = [repo.issue({ labels: labels(51) })];
    const pr = await readPullRequest(github, itemOf(repo.pullRequest({ closes })));
    expect((await readClosingLabels(github, [pr])).get(pr)).toEqual(known(null));
  });
});

test('comments are read across pages, oldest first, and never in part', async () => {
  const { repo, github } = scene();
  const issue = repo.issue();
  const bodies = Array.from({ length: 205 }, (_, index) => issue.comment('operator', String(index)).body);
  const item = itemOf(issue);

  expect((await readThread(github, item))?.comments.map(({ body }) => body)).toEqual(bodies);
  expect(await findFirstComment(github, item, ({ body }) => Number(body) >= 150)).toMatchObject({
    body: '150',
  });
  await expect(readComments(github, item, { maxPages: 2 })).rejects.toThrow('more than 200 comments');
});

test("a repository's unlocked issues are read across pages", async () => {
  const { repo, github } = scene();
  for (let count = 0; count < 100; count++) repo.issue().lock();
  const { number } = repo.issue();
  expect((await readUnlockedIssues(github, ['acme/app'])).get('acme/app')).toMatchObject({
    value: [{ number }],
  });
});

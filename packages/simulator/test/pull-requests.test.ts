import { describe, expect, test } from 'vitest';
import { HOUR } from '../src/index.js';
import { APP, read, refusal, setUp } from './client.js';

const [NINE, TEN] = ['2026-03-02T09:00:00Z', '2026-03-02T10:00:00Z'];

describe('when a head arrived', () => {
  test('"Update branch" shows a standing approval on the new head, and leaves no force-push', async () => {
    const { sim, repo, bot } = setUp();
    const pr = repo.pullRequest().approve();
    sim.clock.advance(HOUR);
    repo.push();

    await bot.rest.pulls.updateBranch({ ...APP, pull_number: pr.number });

    const fields = `reviews(last: 1) { nodes { submittedAt commit { oid } } }
      timelineItems(last: 9) { nodes { __typename } }`;
    expect(await read(bot, pr, fields)).toEqual({
      reviews: { nodes: [{ submittedAt: NINE, commit: { oid: pr.sha } }] },
      timelineItems: {
        nodes: ['PullRequestCommit', 'PullRequestReview', 'PullRequestCommit'].map((__typename) => ({
          __typename,
        })),
      },
    });
    expect(pr.reviews[0]?.reviewedSha).not.toBe(pr.sha);
  });

  test("the activity and the check suites tell it, and the commit's date does not", async () => {
    const { sim, repo, bot } = setUp();
    const pr = repo.pullRequest();
    const before = pr.sha;
    sim.clock.advance(HOUR);
    pr.push({ at: NINE, pushedAt: TEN, by: 'dev' }).check('ci');

    const activity = await bot.paginate(bot.rest.repos.listActivities, {
      ...APP,
      ref: pr.branch,
      per_page: 1,
    });

    expect(activity).toMatchObject([
      { activity_type: 'push', before, after: pr.sha, timestamp: TEN, actor: { login: 'dev' } },
      { activity_type: 'branch_creation', after: before, timestamp: NINE },
    ]);
    expect(
      await read(
        bot,
        pr.head,
        'committedDate checkSuites(first: 1) { nodes { createdAt push { previousSha } } }',
      ),
    ).toEqual({
      committedDate: NINE,
      checkSuites: { nodes: [{ createdAt: TEN, push: { previousSha: before } }] },
    });
  });

  test("a fork's pushes are in the fork's activity", () => {
    const { repo } = setUp();
    const pr = repo.pullRequest({ fork: true }).forcePush().merge();
    expect(pr.headRepository?.activity.map(({ type }) => type)).toEqual(['branch_creation', 'force_push']);
    expect(repo.activity.map(({ type }) => type)).toEqual(['pr_merge']);
  });
});

test('inline comments have their file and lines, and only the original ones once outdated', async () => {
  const { repo, bot } = setUp();
  const path = 'src/lexer.js';
  const pr = repo.pullRequest({ files: [path] });
  const comments = [
    { body: 'Off by one', path, startLine: 2, line: 3 },
    { body: 'Rename it', path, line: null },
    { body: 'Old', path, line: 9 },
  ];
  const review = pr.review('operator', 'CHANGES_REQUESTED', { comments });
  pr.threads[2]?.outdate();

  expect(
    await read(bot, review, 'comments(first: 9) { nodes { path startLine line originalLine subjectType } }'),
  ).toEqual({
    comments: {
      nodes: [
        { path, startLine: 2, line: 3, originalLine: 3, subjectType: 'LINE' },
        { path, startLine: null, line: null, originalLine: null, subjectType: 'FILE' },
        { path, startLine: null, line: null, originalLine: 9, subjectType: 'LINE' },
      ],
    },
  });
  expect((await bot.rest.pulls.listReviewComments({ ...APP, pull_number: pr.number })).data).toMatchObject([
    { path, start_line: 2, line: 3, pull_request_review_id: review.id },
    { subject_type: 'file' },
    { line: null, original_line: 9 },
  ]);
});

test.each([
  ['maintain', 'write', true],
  ['triage', 'read', false],
] as const)('the role %s shows in REST as %s, and in GraphQL', async (role, permission, canPush) => {
  const { repo, bot } = setUp();
  const review = repo.collaborator('dev', role).pullRequest().review('dev', 'CHANGES_REQUESTED');

  const { data } = await bot.rest.repos.getCollaboratorPermissionLevel({ ...APP, username: 'dev' });

  expect(data).toMatchObject({ permission, role_name: role });
  expect(
    await read(
      bot,
      review,
      'authorCanPushToRepository repository { collaborators(login: "dev", first: 1) { edges { permission } } }',
    ),
  ).toEqual({
    authorCanPushToRepository: canPush,
    repository: { collaborators: { edges: [{ permission: role.toUpperCase() }] } },
  });
});

test.each([
  ['Claude', 'anthropic-code-agent'],
  ['Codex', 'openai-code-agent'],
  ['Copilot', 'copilot-swe-agent'],
])('%s in REST is %s in GraphQL', async (login, slug) => {
  const { sim, repo, bot } = setUp();
  const pr = repo.pullRequest({ author: `${slug}[bot]` });

  expect((await bot.rest.pulls.get({ ...APP, pull_number: pr.number })).data.user).toMatchObject({
    login,
    type: 'Bot',
  });
  expect(await read(bot, pr, 'author { __typename login }')).toEqual({
    author: { __typename: 'Bot', login: slug },
  });
  expect(sim.account(login)).toBe(pr.author);
});

describe('large reads', () => {
  test.each([
    ['reviews', ''],
    ['commits', ''],
    ['timelineItems', 'itemTypes: [LABELED_EVENT]'],
    ['entries', ''],
  ])('%s go on past 100', async (field, filter) => {
    const { repo, bot } = setUp();
    const queue = repo.mergeQueue();
    const pr = repo.pullRequest();
    for (let count = 1; count <= 101; count++) {
      pr.approve().label(`label-${count}`);
      if (count > 1) pr.push();
      repo.pullRequest().enqueue();
    }
    const page = async (cursor = '') => {
      const fields = `list: ${field}(first: 100 ${filter} ${cursor}) { nodes { __typename } pageInfo { hasNextPage endCursor } }`;
      type Page = { nodes: object[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
      return (await read<{ list: Page }>(bot, field === 'entries' ? queue : pr, fields)).list;
    };

    const first = await page();
    const second = await page(`after: "${first.pageInfo.endCursor}"`);

    expect([first, second].map(({ nodes, pageInfo }) => [nodes.length, pageInfo.hasNextPage])).toEqual([
      [100, true],
      [1, false],
    ]);
  });

  test('more than 25 merge states in one query time out', async () => {
    const { repo, bot } = setUp();
    for (let count = 0; count < 26; count++) repo.pullRequest();
    const list = (size: number, field: string) =>
      read(bot, repo, `pullRequests(first: ${size}) { nodes { ${field} } }`);

    await expect(list(26, 'mergeStateStatus')).rejects.toMatchObject({ status: 502 });
    await list(25, 'mergeStateStatus');
    await list(26, 'title');
  });

  test('an unreadable pull request is listed, and fails each query for its details', async () => {
    const { sim, repo, bot } = setUp();
    const [broken, sound] = [repo.pullRequest(), repo.pullRequest()];
    sim.faults.unreadable(broken);

    await expect(read(bot, broken, 'mergeable')).rejects.toMatchObject({ status: 502 });
    expect(await read(bot, broken, 'number')).toEqual({ number: 1 });
    expect(await read(bot, sound, 'mergeable')).toEqual({ mergeable: 'MERGEABLE' });
  });
});

describe('search', () => {
  function scene() {
    const { sim, repo, bot } = setUp();
    repo.issue({ title: 'app' });
    sim.repository('acme/web').pullRequest({ title: 'web' });
    sim.repository('other/lib').issue({ title: 'lib' });
    const titles = async (q: string, advanced_search?: string) =>
      (await bot.request('GET /search/issues', { q, advanced_search })).data.items
        .map(({ title }) => title)
        .sort();
    return { titles };
  }

  test.each([
    ['repo:acme/app repo:acme/web', []],
    ['org:acme repo:acme/web', ['web']],
    ['repo:acme/app OR repo:acme/web', ['app', 'web']],
    ['is:issue repo:acme/app OR repo:acme/web', ['app', 'web']],
    ['is:issue AND (org:acme OR (org:other))', ['app', 'lib']],
  ])('%s finds %j', async (query, found) => {
    expect(await scene().titles(query, 'true')).toEqual(found);
  });

  test.each([
    ['(org:acme', 'invalid syntax'],
    ['org:acme)', 'invalid syntax'],
    ['org:acme OR', 'invalid syntax'],
    [Array(7).fill('org:acme').join(' OR '), 'More than five'],
  ])('%s is refused', async (query, text) => {
    await expect(scene().titles(query, 'true')).rejects.toMatchObject(refusal(422, text));
  });

  test('scopes joined by a space narrow each other, even without advanced_search', async () => {
    expect(await scene().titles('repo:acme/app repo:acme/web')).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { read, setUp } from './client.js';

const inApp = (fields: string) => `{ repository(owner: "acme", name: "app") { ${fields} } }`;

describe('a request that is wrong or not modelled', () => {
  test.each([
    ['Cannot query field "nonsense"', 'nonsense'],
    ['does not model the GraphQL field Repository.stargazerCount', 'stargazerCount'],
    ['does not model the argument query of Repository.labels', 'labels(first: 1, query: "x") { totalCount }'],
    ['must provide a `first` or `last`', 'issues { nodes { id } }'],
    ['Requesting 101 records', 'issues(first: 101) { nodes { id } }'],
    ['valid cursor', 'issues(first: 1, after: "x") { nodes { id } }'],
    [
      'exceeds the maximum limit of 500,000',
      'pullRequests(first: 100) { nodes { reviews(first: 100) { nodes { comments(first: 100) { nodes { id } } } } } }',
    ],
  ])('is reported: %s', async (text, fields) => {
    const misuses: string[] = [];
    const { bot } = setUp({ onMisuse: ({ message }) => misuses.push(message) });
    await expect(bot.graphql(inApp(fields))).rejects.toThrow(text);
    expect(misuses).toEqual([expect.stringContaining(text)]);
  });
});

test('prices a query by the page sizes that it asks for', async () => {
  const { sim, bot } = setUp();
  const six = ['labels', 'reviews', 'commits', 'files', 'comments', 'assignees'];
  const query = `query($n: Int) { rateLimit { cost remaining } repository(owner: "acme", name: "app") {
      pullRequests(first: $n) { nodes { ...Detail } } } }
    fragment Detail on PullRequest { ${six.map((name) => `${name}(first: 10) { totalCount }`).join(' ')} }`;

  expect(await bot.graphql(query, { n: 50 })).toMatchObject({ rateLimit: { cost: 3, remaining: 4997 } });
  expect(sim.requests).toMatchObject([{ points: 3, nodes: 3050, write: false }]);
});

test('pages on from a cursor, though an earlier entry has left the list', async () => {
  const { repo, bot } = setUp();
  const [first] = [1, 2, 3, 4, 5].map(() => repo.issue());
  type Page = { issues: { nodes: unknown[]; pageInfo: { endCursor: string } } };
  const ask = (paging: string) =>
    read<Page>(
      bot,
      repo,
      `issues(states: OPEN, ${paging}) { nodes { number } pageInfo { hasNextPage endCursor } }`,
    );
  const { endCursor } = (await ask('first: 2')).issues.pageInfo;
  first?.close();

  expect((await ask(`first: 2, after: "${endCursor}"`)).issues).toMatchObject({
    nodes: [{ number: 3 }, { number: 4 }],
    pageInfo: { hasNextPage: true },
  });
  expect((await ask('last: 1')).issues.nodes).toEqual([{ number: 5 }]);
});

test('answers for what a token sees, beside an error for what it does not', async () => {
  const { sim, as } = setUp();
  sim.repository('acme/secret', { private: true });
  const query = `{ a: repository(owner: "acme", name: "secret") { name } b: repository(owner: "ACME", name: "App") { name } }`;

  await expect(as('my-app[bot]', { repositories: ['acme/app'] }).graphql(query)).rejects.toMatchObject({
    data: { a: null, b: { name: 'app' } },
    errors: [{ type: 'NOT_FOUND', path: ['a'] }],
  });
});

test.each([
  ['x[bot]', 'x', 'x[bot]'],
  ['Copilot', 'copilot-swe-agent', 'Copilot'],
])('spells %s as %s in GraphQL and as %s in REST', async (author, graphql, rest) => {
  const { repo, bot } = setUp();
  const pr = repo.pullRequest({ author });
  expect(await read(bot, pr, 'author { __typename login }')).toEqual({
    author: { __typename: 'Bot', login: graphql },
  });
  const { data } = await bot.rest.pulls.get({ owner: 'acme', repo: 'app', pull_number: 1 });
  expect(data.user).toMatchObject({ type: 'Bot', login: rest });
});

test("names the workflow's token as the viewer, though REST will not", async () => {
  const workflow = setUp().as('github-actions[bot]');
  expect(await workflow.graphql('{ viewer { login databaseId } }')).toEqual({
    viewer: { login: 'github-actions[bot]', databaseId: 41898282 },
  });
  await expect(workflow.rest.users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
});

test('gives no author for a deleted account', async () => {
  const { sim, repo, bot } = setUp();
  const pr = repo.pullRequest().approve('leaver');
  sim.user('leaver').delete();
  expect(await read(bot, pr, 'reviews(first: 1) { nodes { author { login } } }')).toEqual({
    reviews: { nodes: [{ author: null }] },
  });
});

test('says that mergeability is unknown for as many requests as it was told', async () => {
  const { repo, bot } = setUp();
  const pr = repo.pullRequest().mergeableUnknown(2);
  const ask = () => read(bot, pr, 'mergeable mergeStateStatus');
  const unknown = { mergeable: 'UNKNOWN', mergeStateStatus: 'UNKNOWN' };
  expect([await ask(), await ask(), await ask()]).toEqual([
    unknown,
    unknown,
    { mergeable: 'MERGEABLE', mergeStateStatus: 'CLEAN' },
  ]);
});

describe('the rollup', () => {
  const ROLLUP = 'statusCheckRollup { contexts(first: 9) { nodes { ... on CheckRun { conclusion } } } }';
  const listing = (...conclusions: string[]) => ({
    statusCheckRollup: { contexts: { nodes: conclusions.map((conclusion) => ({ conclusion })) } },
  });

  test('keeps a superseded run, in either order', async () => {
    const { sim, repo, bot } = setUp();
    const pr = repo
      .pullRequest()
      .check('test', 'cancelled')
      .check('test', 'in_progress')
      .check('test', 'success');
    expect(await read(bot, pr, ROLLUP)).toEqual(listing('CANCELLED', 'SUCCESS'));
    sim.quirks.checksNewestFirst = true;
    expect(await read(bot, pr, ROLLUP)).toEqual(listing('SUCCESS', 'CANCELLED'));
  });

  test('does not show a queued run that has no jobs, though the suites do', async () => {
    const { repo, bot } = setUp();
    const { head } = repo.pullRequest();
    repo.run({ commit: head });
    head.emptySuite('unrelated');
    const suites = 'checkSuites(first: 9) { nodes { status workflowRun { file { path } } } }';
    expect(await read(bot, head, `${ROLLUP} ${suites}`)).toEqual({
      statusCheckRollup: null,
      checkSuites: {
        nodes: [
          { status: 'QUEUED', workflowRun: { file: { path: '.github/workflows/ci.yml' } } },
          { status: 'QUEUED', workflowRun: null },
        ],
      },
    });
  });

  test("hides a private repository's checks from a fine-grained token", async () => {
    const { repo, as } = setUp();
    const pr = repo.configure({ private: true }).pullRequest().check('ci');
    await expect(read(as('operator', { kind: 'fine-grained' }), pr, ROLLUP)).rejects.toMatchObject({
      errors: [{ type: 'FORBIDDEN' }],
    });
  });
});

test('tells an edit, and who made it, from hiding', async () => {
  const { sim, repo, bot } = setUp();
  const issue = repo.issue();
  const [edited, hidden] = [issue.comment('acme-bot', 'one'), issue.comment('acme-bot', 'two')];
  sim.clock.advance(1500);
  const updatedAt = '2026-03-02T09:00:01Z';
  const fields = 'updatedAt lastEditedAt editor { login }';
  expect(await read(bot, edited.edit('new', 'other'), fields)).toEqual({
    updatedAt,
    lastEditedAt: updatedAt,
    editor: { login: 'other' },
  });
  expect(await read(bot, hidden.hide(), fields)).toEqual({ updatedAt, lastEditedAt: null, editor: null });
});

test('gives the text of a file, none for UTF-16, and null for a path that is absent', async () => {
  const { repo, bot } = setUp();
  repo.file('a.json', '{}').file('b.json', Buffer.from('\uFEFF{}', 'utf16le'));
  const fields = ['a', 'b', 'c'].map(
    (name) => `${name}: object(expression: "HEAD:${name}.json") { ... on Blob { text } }`,
  );
  expect(await read(bot, repo, fields.join(' '))).toEqual({ a: { text: '{}' }, b: { text: null }, c: null });
});

test('shows a reference in the timeline of the issue that it names, unless it is in code', async () => {
  const { sim, repo, bot } = setUp();
  const issue = repo.issue();
  sim.repository('acme/api').pullRequest({ body: 'Closes acme/app#1' });
  repo.pullRequest({ body: '`Closes #1`' });
  const timeline =
    'timelineItems(first: 9) { nodes { ... on CrossReferencedEvent { willCloseTarget source { __typename } } } }';
  expect(await read(bot, issue, timeline)).toEqual({
    timelineItems: { nodes: [{ willCloseTarget: true, source: { __typename: 'PullRequest' } }] },
  });
});

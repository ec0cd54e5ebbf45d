import { getOctokit } from '@actions/github';
import { afterEach, describe, expect, test } from 'vitest';
import { HOUR, MINUTE, Simulator } from '../src/index.js';
import { APP, read, refusal, setUp } from './client.js';

const COMMENT = { ...APP, issue_number: 1, body: 'x' };
const INTO_APP = 'repository(owner: "acme", name: "app")';

describe.each(['in process', 'over HTTP'])('%s', (how) => {
  let sim: Simulator;
  afterEach(() => sim.close());

  async function start() {
    sim = new Simulator();
    const issue = sim.repository('acme/app').issue();
    if (how === 'over HTTP') await sim.listen();
    const send = how === 'over HTTP' ? fetch : sim.fetch;
    const token = sim.token('acme-bot');
    const bot = getOctokit(token, { baseUrl: sim.apiUrl, request: { fetch: send } });
    const get = (signal?: AbortSignal) =>
      send(`${sim.apiUrl}/repos/acme/app`, { headers: { authorization: `token ${token}` }, signal });
    return { issue, get, comment: () => bot.rest.issues.createComment(COMMENT) };
  }

  test('a reset comes before the write, and a lost reply after it', async () => {
    const { issue, comment } = await start();
    sim.faults.reset('POST', { times: 1 });
    sim.faults.loseReply('issues/create-comment', { times: 1 });

    await expect(comment()).rejects.toMatchObject({ status: 500 });
    expect(issue.comments.length).toBe(0);
    await expect(comment()).rejects.toMatchObject({ status: 500 });
    await comment();

    expect(issue.comments.length).toBe(2);
    expect(sim.writes.map(({ status }) => status)).toEqual([null, 201]);
  });

  test('a body breaks off after a 200', async () => {
    const { get } = await start();
    sim.faults.cutOff('repos/get');
    const reply = await get();
    expect(reply.status).toBe(200);
    await expect(reply.text()).rejects.toThrow('terminated');
  });

  test("a hang ends in the client's timeout", async () => {
    const { get } = await start();
    sim.faults.hang('*');
    await expect(get(AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

test('a fault strikes as often as it was told, after the requests that it skips', async () => {
  const { sim, bot } = setUp();
  sim.faults.status('GET /repos/{owner}/{repo}', 503, { skip: 1, times: 2 });
  for (let count = 0; count < 4; count++) await bot.rest.repos.get(APP).catch(() => null);
  expect(sim.requests.map(({ status }) => status)).toEqual([200, 503, 503, 200]);
});

test('a query that is too heavy gets a page of HTML, and a smaller one or a listing an answer', async () => {
  const { sim, repo, bot } = setUp();
  for (let count = 0; count < 3; count++) repo.pullRequest();
  sim.faults.tooHeavy(2);
  const ask = (size: number, field: string) =>
    bot.graphql(`{ ${INTO_APP} { pullRequests(first: ${size}) { nodes { ${field} } } } }`);

  await expect(ask(3, 'mergeable')).rejects.toMatchObject(refusal(502, '<html>'));
  await ask(2, 'mergeable');
  await ask(3, 'number');
  expect(sim.requests.map(({ detailed }) => detailed)).toEqual([3, 2, 0]);
});

test('partial data lacks one field of one pull request', async () => {
  const { sim, repo, bot } = setUp();
  const [whole, struck] = [repo.pullRequest(), repo.pullRequest()];
  sim.faults.partial('PullRequest.reviews', { of: struck });
  const fields = 'number reviews(first: 1) { totalCount }';

  expect(await read(bot, whole, fields)).toEqual({ number: 1, reviews: { totalCount: 0 } });
  await expect(read(bot, struck, fields)).rejects.toMatchObject({
    data: { node: { number: 2, reviews: null } },
    errors: [{ path: ['node', 'reviews'] }],
  });
});

test('a lagging list shows a new comment late', async () => {
  const { sim, repo, bot } = setUp();
  const issue = repo.issue();
  issue.comment('operator', 'x');
  sim.faults.lag('*', MINUTE);
  const counts = async () => [
    (await bot.rest.issues.listComments({ ...APP, issue_number: 1 })).data.length,
    (await read<{ comments: { totalCount: number } }>(bot, issue, 'comments { totalCount }')).comments
      .totalCount,
  ];
  expect(await counts()).toEqual([0, 0]);
  sim.clock.advance(MINUTE);
  expect(await counts()).toEqual([1, 1]);
});

test('a hook changes the world just before a request', async () => {
  const { sim, repo, bot } = setUp();
  const pr = repo.pullRequest();
  sim.beforeRequest(() => pr.push());
  await expect(bot.rest.pulls.merge({ ...APP, pull_number: 1, sha: pr.sha })).rejects.toMatchObject(
    refusal(409),
  );
});

test('latency grows with the pull requests that are returned in detail', async () => {
  const { sim, repo, bot } = setUp({ now: 0, latency: { request: 50, pullRequest: 10 } });
  await read(bot, repo.pullRequest(), 'mergeable files(first: 1) { totalCount }');
  expect(sim.clock.now()).toBe(60);
});

describe('rate limits', () => {
  test('end an hour of requests with 403 in REST and with 200 in GraphQL', async () => {
    const { sim, as } = setUp();
    const client = as('acme-bot', { hourlyLimit: 1 });
    const both = () =>
      Promise.allSettled([client.rest.repos.get(APP), client.graphql('{ viewer { login } }')]);
    await both();
    expect(await both()).toMatchObject([
      { reason: { status: 403, response: { headers: { 'x-ratelimit-remaining': '0' } } } },
      { reason: { errors: [{ type: 'RATE_LIMITED' }] } },
    ]);
    sim.clock.advance(HOUR);
    expect(await both()).toMatchObject([{ status: 'fulfilled' }, { status: 'fulfilled' }]);
  });

  test('allow eighty comments a minute', async () => {
    const { repo, bot } = setUp();
    const issue = repo.issue();
    while (issue.comments.length < 80) await bot.rest.issues.createComment(COMMENT);
    await expect(bot.rest.issues.createComment(COMMENT)).rejects.toMatchObject({
      ...refusal(403, 'secondary rate limit'),
      response: { headers: { 'retry-after': '60' } },
    });
  });

  test.each([30, undefined])('can be injected with retry-after %s', async (retryAfter) => {
    const { sim } = setUp();
    sim.faults.secondaryLimit('*', { retryAfter, status: 429 });
    const { status, headers } = await sim.fetch(`${sim.apiUrl}/user`);
    expect([status, headers.get('retry-after')]).toEqual([429, retryAfter ? '30' : null]);
  });
});

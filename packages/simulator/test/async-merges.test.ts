import { describe, expect, test } from 'vitest';
import { DAY, SECOND, type PullRequest, type Repository } from '../src/index.js';
import { APP, read, refusal, setUp } from './client.js';

const ROUTE = '/repos/{owner}/{repo}/pulls/{pull_number}/merge-async';

function scene() {
  const { sim, repo, bot } = setUp();
  const start = (pr: PullRequest, body = {}) =>
    bot.request(`PUT ${ROUTE}`, { ...APP, pull_number: pr.number, ...body });
  const result = async (pr: PullRequest, uuid: string) =>
    (await bot.request(`GET ${ROUTE}/{uuid}`, { ...APP, pull_number: pr.number, uuid })).data;
  const outcome = async (pr: PullRequest, body = {}, meanwhile = () => {}) => {
    const { data } = await start(pr, body);
    meanwhile();
    sim.clock.advance(SECOND);
    return result(pr, data.details.uuid);
  };
  return { sim, repo, bot, start, result, outcome };
}

const failed = (text: string) => ({ status: 'failed', details: { message: expect.stringContaining(text) } });

describe('an asynchronous merge', () => {
  test('is pending, then merged, and forgotten after a day', async () => {
    const { sim, repo, start, result } = scene();
    const pr = repo.pullRequest();

    const { status, data } = await start(pr, { sha: pr.sha, merge_method: 'squash' });
    const { uuid } = data.details;
    expect([status, (await result(pr, uuid)).status, pr.merged]).toEqual([202, 'pending', false]);
    await expect(start(pr)).rejects.toMatchObject({ status: 409, response: { data: { details: { uuid } } } });

    sim.clock.advance(SECOND);
    expect(await result(pr, uuid)).toMatchObject({ status: 'merged', details: { sha: repo.tip.sha } });
    expect(sim.landings).toMatchObject([{ method: 'squash', pinnedTo: pr.sha }]);
    expect(await start(pr)).toMatchObject({ status: 200, data: { status: 'merged' } });

    sim.clock.advance(DAY + SECOND);
    await expect(result(pr, uuid)).rejects.toMatchObject(refusal(404));
  });

  test('of a draft or a closed pull request is refused at once', async () => {
    const { repo, start } = scene();
    for (const pr of [repo.pullRequest({ draft: true }), repo.pullRequest().close()]) {
      await expect(start(pr)).rejects.toMatchObject({
        status: 400,
        response: { data: { status: 'failed' } },
      });
    }
  });

  test('is cancelled by a push, even with no head named', async () => {
    const { repo, outcome } = scene();
    const pr = repo.pullRequest();
    expect(await outcome(pr, {}, () => pr.push())).toEqual(failed('Head branch was modified'));
    expect(pr.merged).toBe(false);
  });

  test('bypasses rules only when asked', async () => {
    const { repo, outcome } = scene();
    const pr = repo.ruleset({ requiredChecks: ['ci'], bypass: ['acme-bot'] }).pullRequest();
    expect(await outcome(pr)).toEqual(failed('"ci" is expected'));
    expect(await outcome(pr, { bypass_rules: true })).toMatchObject({ status: 'merged' });
  });

  test('goes through a merge queue, which takes no method', async () => {
    const { repo, start, outcome } = scene();
    const pr = repo.pullRequest();
    expect(await outcome(pr, { merge_action: 'merge_queue' })).toEqual(failed('No merge queue'));
    repo.mergeQueue();
    expect(await outcome(pr, { merge_action: 'direct_merge' })).toEqual(failed('through the merge queue'));
    expect(await outcome(pr, { merge_method: 'squash' })).toEqual(failed('Custom merge params'));
    expect(await outcome(pr)).toMatchObject({ status: 'enqueued' });
    expect(await start(pr)).toMatchObject({ status: 200, data: { status: 'enqueued' } });
  });
});

describe('a native stack', () => {
  function stackIn(repo: Repository) {
    const bottom = repo.pullRequest();
    const middle = repo.pullRequest({ base: bottom.branch });
    const top = repo.pullRequest({ base: middle.branch });
    repo.stack(bottom, middle, top);
    return { bottom, middle, top };
  }

  test('gives each entry its position', async () => {
    const { repo, bot } = scene();
    const { middle } = stackIn(repo);
    expect(await read(bot, middle, 'stack { size baseRefName } stackEntry { position }')).toEqual({
      stack: { size: 3, baseRefName: 'main' },
      stackEntry: { position: 2 },
    });
  });

  test('refuses a plain merge, an enqueue and a change of base', async () => {
    const { sim, repo, bot } = scene();
    const { bottom, top } = stackIn(repo);
    repo.mergeQueue();

    await expect(bot.rest.pulls.merge({ ...APP, pull_number: bottom.number })).rejects.toMatchObject(
      refusal(403, 'asynchronous'),
    );
    await expect(
      bot.graphql(
        `mutation { enqueuePullRequest(input: { pullRequestId: "${bottom.nodeId}" }) { clientMutationId } }`,
      ),
    ).rejects.toMatchObject({ errors: [{ type: 'FORBIDDEN' }] });
    await expect(
      bot.rest.pulls.update({ ...APP, pull_number: top.number, base: 'main' }),
    ).rejects.toMatchObject(refusal(422, 'part of a stack'));
    expect(sim.writes).toEqual([]);
  });

  test("merges with all that is below, or not at all, under the rules of the stack's base", async () => {
    const { sim, repo, outcome } = scene();
    const { bottom, middle, top } = stackIn(repo.ruleset({ requiredChecks: ['ci'], bypass: ['acme-bot'] }));
    bottom.check('ci');

    expect(await outcome(middle, { bypass_rules: true })).toEqual(failed('"ci" is expected'));
    expect(sim.landings).toEqual([]);
    await outcome(middle.check('ci'));

    expect([bottom.merged, middle.merged, top.merged, top.base]).toEqual([true, true, false, 'main']);
    expect([...repo.tip.tree.keys()]).toEqual([...bottom.files, ...middle.files]);
  });
});

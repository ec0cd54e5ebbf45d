import { describe, expect, test } from 'vitest';
import { HOUR, type MergeMethod, type PullRequest, type Repository } from '../src/index.js';
import { APP, read, refusal, setUp, type Client } from './client.js';

const merge = (client: Client, pr: PullRequest, method: MergeMethod = 'squash', sha = pr.sha) =>
  client.rest.pulls.merge({ ...APP, pull_number: pr.number, sha, merge_method: method });

const mutate = (client: Client, mutation: string, pr: PullRequest, sha = pr.sha, more = '') =>
  client.graphql(
    `mutation($id: ID!, $sha: GitObjectID) {
      ${mutation}(input: { pullRequestId: $id, expectedHeadOid: $sha ${more} }) { clientMutationId }
    }`,
    { id: pr.nodeId, sha },
  );

describe('merging', () => {
  test('merges a red, unreviewed head where no rule forbids it, and records the facts', async () => {
    const { sim, repo, bot } = setUp();
    const issue = repo.issue();
    const pr = repo
      .pullRequest({ body: `Fixes #${issue.number}`, files: { 'a.txt': 'new' } })
      .check('ci', 'failure');

    await merge(bot, pr);

    expect(sim.landings).toMatchObject([{ pinnedTo: pr.sha, reviews: [], checks: [{ outcome: 'failure' }] }]);
    expect([pr.merged, issue.state, String(repo.tip.tree.get('a.txt'))]).toEqual([true, 'closed', 'new']);
  });

  test.each<[string, (repo: Repository, pr: PullRequest) => unknown]>([
    ['still a draft', (_repo, pr) => pr.markDraft()],
    ['merge conflicts', (_repo, pr) => pr.conflict()],
    ['not mergeable', (_repo, pr) => pr.close()],
    ['Squash merges are not allowed', (repo) => repo.configure({ mergeMethods: ['rebase'] })],
    ['Squash merges are not allowed', (repo) => repo.ruleset({ mergeMethods: ['merge'] })],
    [
      '"b" is expected',
      (repo) => repo.protect({ requiredChecks: ['ci'] }).ruleset({ requiredChecks: ['b'] }),
    ],
    ['"ci" is expected', (repo) => repo.ruleset({ requiredChecks: [{ context: 'ci', app: 'other' }] })],
    ['"ci" is failing', (repo, pr) => [repo.ruleset({ requiredChecks: ['ci'] }), pr.check('ci', 'failure')]],
    ['approving review', (repo) => repo.ruleset({ approvals: 2 })],
    ['approving review', (repo) => repo.ruleset({ approvals: 1 }).collaborator('operator', 'read')],
    ['approving review', (repo, pr) => [repo.ruleset({ approvals: 1, dismissStale: true }), pr.push()]],
    ['code owner', (repo) => repo.ruleset({ codeOwners: ['owner'] })],
    ['conversation', (repo, pr) => [repo.ruleset({ resolveThreads: true }), pr.thread('operator', 'Why?')]],
    ['out of date', (repo) => repo.ruleset({ strict: true }).push()],
    ['through the merge queue', (repo) => repo.mergeQueue()],
  ])('refuses with "%s"', async (text, spoil) => {
    const { sim, repo, bot } = setUp();
    const pr = repo.pullRequest({ author: 'acme-bot' }).check('ci').approve();
    spoil(repo, pr);

    await expect(merge(bot, pr)).rejects.toMatchObject(refusal(405, text));

    expect([pr.merged, sim.writes, sim.landings]).toEqual([false, [], []]);
  });

  test('refuses a head that has moved', async () => {
    const { repo, bot } = setUp();
    const pr = repo.pullRequest();
    const { sha } = pr;
    await expect(merge(bot, pr.push(), 'squash', sha)).rejects.toMatchObject(refusal(409));
  });

  test('squashes a branch that it cannot rebase', async () => {
    const { repo, bot } = setUp();
    const pr = Object.assign(repo.pullRequest(), { rebaseable: false });
    await expect(merge(bot, pr, 'rebase')).rejects.toMatchObject(refusal(405, "can't be rebased"));
    await merge(bot, pr);
    expect(pr.mergeRecord?.method).toBe('squash');
  });

  test('lets a token bypass the rules, and records which it broke', async () => {
    const { sim, repo, bot } = setUp();
    repo.ruleset({ requiredChecks: ['ci'], bypass: ['acme-bot'] });
    await merge(bot, repo.pullRequest());
    expect(sim.landings[0]?.bypassed).toEqual(['Required status check "ci" is expected.']);
  });

  test('keeps a workflow change from a token without that permission', async () => {
    const { repo, as, bot } = setUp();
    const pr = repo.pullRequest({ files: ['.github/workflows/ci.yml'] });
    await expect(merge(as('github-actions[bot]'), pr)).rejects.toMatchObject(
      refusal(403, '`workflows` permission'),
    );
    await merge(bot, pr);
    expect(pr.merged).toBe(true);
  });

  test('points a stacked pull request at the base once the branch below is merged and deleted', () => {
    const { repo } = setUp();
    const below = repo.configure({ deleteBranchOnMerge: true }).pullRequest();
    const above = repo.pullRequest({ base: below.branch });
    below.merge();
    expect(above.base).toBe('main');
  });
});

describe('the merge queue', () => {
  test('takes a pull request once, at the head that was named', async () => {
    const { sim, repo, bot } = setUp();
    const queue = repo.mergeQueue();
    const pr = repo.pullRequest();

    await expect(mutate(bot, 'enqueuePullRequest', pr, repo.tip.sha)).rejects.toThrow('does not match');
    await mutate(bot, 'enqueuePullRequest', pr);
    await expect(mutate(bot, 'enqueuePullRequest', pr)).rejects.toMatchObject({
      errors: [{ type: 'UNPROCESSABLE' }],
    });
    queue.land();

    expect(sim.writes.map(({ name }) => name)).toEqual(['enqueuePullRequest']);
    expect(pr.merged).toBe(true);
  });

  test('leaves a removal and a failed run when it ejects, and a removal when it merges', async () => {
    const { repo, bot } = setUp();
    repo.mergeQueue();
    const pr = repo.pullRequest().enqueue().eject('failed_checks', { job: 'test' }).enqueue().merge();

    const removals = `timelineItems(last: 5, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
      nodes { ... on RemovedFromMergeQueueEvent { reason } } }`;
    expect(await read(bot, pr, removals)).toEqual({
      timelineItems: { nodes: [{ reason: 'failed_checks' }, { reason: 'merged' }] },
    });
    const { data } = await bot.rest.actions.listWorkflowRunsForRepo({ ...APP, event: 'merge_group' });
    expect(data.workflow_runs).toMatchObject([
      { conclusion: 'failure', head_branch: expect.stringMatching(/^gh-readonly-queue\/main\/pr-1-/) },
    ]);
  });
});

describe('updating a branch', () => {
  test('makes a new head with no checks, and only when the base has moved', async () => {
    const { repo, bot } = setUp();
    const pr = repo.ruleset({ strict: true }).pullRequest().check('ci');
    await expect(mutate(bot, 'updatePullRequestBranch', pr)).rejects.toThrow('no new commits');
    repo.push();
    expect(await read(bot, pr, 'mergeStateStatus')).toEqual({ mergeStateStatus: 'BEHIND' });

    await mutate(bot, 'updatePullRequestBranch', pr);

    expect([pr.behind, pr.commits.length, pr.head.checks]).toEqual([false, 2, []]);
  });

  test('by rebasing shows the new head on the old approval', async () => {
    const { sim, repo, bot } = setUp();
    const pr = repo.pullRequest().approve();
    const [reviewed, submittedAt] = [pr.sha, '2026-03-02T09:00:00Z'];
    sim.clock.advance(HOUR);
    repo.push();

    await mutate(bot, 'updatePullRequestBranch', pr, pr.sha, 'updateMethod: REBASE');

    expect(await read(bot, pr, 'reviews(last: 1) { nodes { submittedAt commit { oid } } }')).toEqual({
      reviews: { nodes: [{ submittedAt, commit: { oid: pr.sha } }] },
    });
    expect([pr.reviews[0]?.reviewedSha, pr.sha === reviewed]).toEqual([reviewed, false]);
  });

  test('is refused to an App that cannot write to the fork', async () => {
    const { repo, as } = setUp();
    const pr = repo.pullRequest({ fork: true });
    repo.push();
    const app = as('my-app[bot]', { repositories: ['acme/*'] });
    await expect(mutate(app, 'updatePullRequestBranch', pr)).rejects.toMatchObject({
      errors: [{ type: 'FORBIDDEN' }],
    });
  });
});

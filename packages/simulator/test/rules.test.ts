import { describe, expect, test } from 'vitest';
import type { PullRequest, RuleOptions } from '../src/index.js';
import { APP, read, refusal, setUp, type Client } from './client.js';

const squash = (client: Client, pr: PullRequest) =>
  client.rest.pulls.merge({ ...APP, pull_number: pr.number, merge_method: 'squash' });
const stateOf = async (client: Client, pr: PullRequest) =>
  (await read(client, pr, 'mergeStateStatus')).mergeStateStatus;

describe.each<[string, RuleOptions, (pr: PullRequest) => unknown]>([
  ['code_scanning', { analyses: ['code_scanning'] }, (pr) => pr.analysed('code_scanning')],
  ['code_quality', { analyses: ['code_quality'] }, (pr) => pr.analysed('code_quality')],
  ['code_coverage', { analyses: ['code_coverage'] }, (pr) => pr.analysed('code_coverage')],
  ['required_signatures', { signatures: true }, (pr) => pr.forcePush({ signed: true })],
  ['required_deployments', { deployments: ['staging'] }, (pr) => pr.deployed('staging')],
  [
    'workflows',
    { workflows: ['audit.yml'] },
    (pr) => pr.check('audit', 'success', { workflow: 'audit.yml' }),
  ],
])('the rule %s', (type, rule, meet) => {
  test('is listed, and blocks even a squash until it is met', async () => {
    const { repo, bot } = setUp();
    const pr = repo.ruleset(rule).pullRequest();

    expect((await bot.rest.repos.getBranchRules({ ...APP, branch: 'main' })).data).toMatchObject([{ type }]);
    expect(await stateOf(bot, pr)).toBe('BLOCKED');
    await expect(squash(bot, pr)).rejects.toMatchObject(refusal(405, 'rule violations'));
    meet(pr);
    expect(await stateOf(bot, pr)).toBe('CLEAN');
  });

  test('shows as BLOCKED to one who may bypass it, whose plain merge does so unasked', async () => {
    const { sim, repo, bot } = setUp();
    const pr = repo.ruleset({ ...rule, bypass: ['acme-bot'] }).pullRequest();

    expect(await stateOf(bot, pr)).toBe('BLOCKED');
    await squash(bot, pr);
    expect(sim.landings[0]?.bypassed).toHaveLength(1);
  });
});

test.each(['ruleset', 'classic'])(
  'a limit on who may push (%s) shows as BLOCKED even to those who may',
  async (source) => {
    const { repo, as, bot } = setUp();
    if (source === 'ruleset') repo.ruleset({ restrictUpdates: true, bypass: ['acme-bot'] });
    else repo.protect({ pushers: ['acme-bot'] });
    const pr = repo.pullRequest();

    expect(await stateOf(bot, pr)).toBe('BLOCKED');
    await expect(squash(as('other'), pr)).rejects.toMatchObject(refusal(405));
    await squash(bot, pr);
    expect(pr.merged).toBe(true);
  },
);

test('classic required signatures can be read by an admin in REST, and by those they bind in GraphQL', async () => {
  const { repo, as, bot } = setUp();
  const pr = repo.protect({ signatures: true }).collaborator('owner', 'admin').pullRequest();

  const { data } = await as('owner').rest.repos.getBranchProtection({ ...APP, branch: 'main' });

  expect(data.required_signatures).toEqual({ enabled: true });
  expect(await read(bot, pr, 'mergeStateStatus baseRef { refUpdateRule { requiresSignatures } }')).toEqual({
    mergeStateStatus: 'BLOCKED',
    baseRef: { refUpdateRule: { requiresSignatures: true } },
  });
});

test.each([
  ['MERGE', { isValid: true, wasSignedByGitHub: true }, 'CLEAN'],
  ['REBASE', null, 'BLOCKED'],
])(
  'an update by %s of signed commits leaves a head with the signature %j',
  async (method, signature, state) => {
    const { repo, bot } = setUp();
    const pr = repo.ruleset({ signatures: true, strict: true }).pullRequest({ signed: true });
    repo.push();

    await bot.graphql(
      `mutation { updatePullRequestBranch(input: { pullRequestId: "${pr.nodeId}", updateMethod: ${method} }) { clientMutationId } }`,
    );

    expect(await read(bot, pr.head, 'signature { isValid wasSignedByGitHub }')).toEqual({ signature });
    expect(await stateOf(bot, pr)).toBe(state);
  },
);

describe('closing keywords', () => {
  test('count only on the default branch', async () => {
    const { repo, bot } = setUp();
    const issue = repo.issue();
    const pr = repo.pullRequest({ base: 'develop', body: 'Fixes #1', message: 'Fixes #1' });

    expect(await read(bot, pr, 'closingIssuesReferences(first: 1) { totalCount }')).toEqual({
      closingIssuesReferences: { totalCount: 0 },
    });
    expect(
      await read(
        bot,
        issue,
        'timelineItems(last: 1) { nodes { ... on CrossReferencedEvent { willCloseTarget } } }',
      ),
    ).toEqual({
      timelineItems: { nodes: [{ willCloseTarget: false }] },
    });
    await squash(bot, pr);
    expect(issue.state).toBe('open');
  });

  test.each([
    [{ merge_method: 'rebase' }, 'closed'],
    [{ merge_method: 'squash' }, 'closed'],
    [{ merge_method: 'squash', commit_message: 'Other words' }, 'open'],
  ] as const)("in a commit's message count if that lands: %j", async (how, state) => {
    const { repo, bot } = setUp();
    const issue = repo.issue();
    const pr = repo.pullRequest({ message: 'Mend it\n\nFixes #1' });
    await bot.rest.pulls.merge({ ...APP, pull_number: pr.number, ...how });
    expect(issue.state).toBe(state);
  });
});

test('a client commits a file only where no rule forbids it, and over the blob that is there', async () => {
  const { repo, as, bot } = setUp();
  const admin = as('owner');
  repo.collaborator('owner', 'admin').file('a.txt', 'old');
  const ruleset = {
    ...APP,
    name: 'Signed',
    enforcement: 'active',
    conditions: { ref_name: { include: ['refs/heads/main'] } },
    rules: [{ type: 'required_signatures' }],
  };
  const put = (path: string) =>
    bot.rest.repos.createOrUpdateFileContents({ ...APP, path, message: 'Add', content: btoa('new') });

  await expect(bot.request('POST /repos/{owner}/{repo}/rulesets', ruleset)).rejects.toMatchObject(
    refusal(403),
  );
  const { data } = await admin.request('POST /repos/{owner}/{repo}/rulesets', ruleset);
  await expect(put('b.txt')).rejects.toMatchObject(refusal(409, 'rule violations'));
  await admin.rest.repos.deleteRepoRuleset({ ...APP, ruleset_id: data.id });
  await expect(put('a.txt')).rejects.toMatchObject(refusal(422, '"sha"'));
  await put('b.txt');

  expect([...repo.tip.tree.values()].map(String)).toEqual(['old', 'new']);
});

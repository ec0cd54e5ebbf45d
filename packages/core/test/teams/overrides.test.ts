import { describe, expect, test } from 'vitest';
import { configFor } from '../../src/settings/overrides.js';
import { namedTeams } from '../../src/settings/teams.js';
import { BOT, OPERATOR } from '../cast.js';
import { POOLS } from '../organization.js';
import { Scene } from '../scene.js';
import { pollSettings } from '../settings/builders.js';

describe('the config of one repository', () => {
  const { config } = pollSettings({
    approvers: 'writers',
    mergeMethod: 'squash',
    freezeUntil: '2030-01-01T00:00:00Z',
    feedback: { from: 'eva', rounds: 1 },
    backlog: { label: 'ai', maxRuns: 7 },
    repositories: {
      'acme/web-*': { approvers: ['@acme/web'], feedback: { rounds: 5 }, backlog: { maxOpen: 1 } },
      'https://github.com/Acme/Web-Shop': { approvers: 'fay', mergeAuthors: ['Claude'] },
      'acme/quiet': {
        feedback: false,
        backlog: false,
        freezeUntil: false,
        holdLabels: false,
        continuation: false,
        approvers: false,
      },
    },
  });

  test('is the general one where no entry matches', () => {
    expect(configFor(config, 'acme/web')).toEqual(config);
  });

  test('has each key replaced whole, but for the runs of the fleet', () => {
    expect(configFor(config, 'acme/web-blog')).toMatchObject({
      approvers: { teams: ['acme/web'], writers: false },
      feedback: { from: { logins: [], writers: true }, rounds: 5 },
      backlog: { label: 'agent', maxOpen: 1, maxRuns: 7 },
      mergeMethod: ['squash'],
    });
  });

  test('takes a key from the last entry that has it, in any letter case', () => {
    expect(configFor(config, 'ACME/web-shop')).toMatchObject({
      approvers: { logins: ['fay'], teams: [] },
      feedback: { rounds: 5 },
      mergeAuthors: ['anthropic-code-agent[bot]'],
    });
  });

  test('has off what is false', () => {
    expect(configFor(config, 'acme/quiet')).toMatchObject({
      feedback: undefined,
      backlog: undefined,
      freezeUntil: undefined,
      holdLabels: [],
      continuation: { rounds: 0 },
      approvers: { logins: [], teams: [], writers: false },
    });
  });
});

test.each(['2030-01-02 08:00:00Z', '2030-01-02T09:00:00+0100', '2030-01-02 03:00 -05:00'])(
  'a freeze until %s is read',
  (freezeUntil) => {
    const { config } = pollSettings({ repositories: { 'acme/app': { freezeUntil } } });
    expect(configFor(config, 'acme/app').freezeUntil).toBe(Date.UTC(2030, 0, 2, 8));
  },
);

describe('a mistake in an entry', () => {
  test.each<[unknown, string]>([
    [{ spend: { dailyUsd: 5 } }, '.spend: holds for the whole fleet, so acme/app cannot have its own'],
    [{ operator: 'eva' }, '.operator: holds for the whole fleet'],
    [{ commands: false }, '.commands: holds for the whole fleet'],
    [{ backlog: { maxRuns: 1 } }, '.backlog.maxRuns: holds for the whole fleet'],
    [{ aprovers: false }, '.aprovers: is not a known key; did you mean approvers?'],
    [{ rebaseRounds: 9 }, '.rebaseRounds: expected a whole number from 0 to 3, not 9'],
    [{ backlog: true }, '.backlog: expected an object, not true'],
    [{ freezeUntil: null }, '.freezeUntil: is null; write false'],
    [{ fixPools: ['tier-1'] }, '.fixPools[0]: tier-1 is a tier, which needs a pools file'],
    [false, ': expected an object, not false'],
  ])('%j is named, with its line', (entry, message) => {
    const read = () => pollSettings({ repositories: { 'acme/app': entry } });
    expect(read).toThrow(/^agent-board\.json:(9|1\d): /);
    expect(read).toThrow(`repositories.acme/app${message}`);
  });

  test('a name with no owner is refused', () => {
    expect(() => pollSettings({ repositories: { infra: {} } })).toThrow(
      'repositories.infra: is not OWNER/REPO',
    );
  });

  test('operatorAnswers is refused there too where the bot is the operator', () => {
    const repositories = { 'acme/app': { operatorAnswers: true } };
    expect(() => pollSettings({ bot: OPERATOR, repositories })).toThrow(
      'acme/app.operatorAnswers: needs a bot',
    );
  });

  test.each([
    [
      { fixPools: ['huge'] },
      /^\S+ repositories.acme\/\*.fixPools\[0\]: huge is not in the pools file[^\n]*$/,
    ],
    [{ fixPools: false }, /^\S+ repositories.acme\/\*.kindPools.fix: is missing; under spend/],
  ])('under spend, %j leaves a run with no budget', (entry, message) => {
    const general = { dispatchWorkflow: 'run.yml', spend: { dailyUsd: 9 }, fixPools: ['small'] };
    const repositories = { 'acme/*': entry, 'acme/app': { receipts: true } };
    expect(() => pollSettings({ ...general, repositories }, { pools: { small: POOLS.small } })).toThrow(
      message,
    );
  });
});

function twoRepositories(general: object, infra: object, bot = BOT) {
  const settings = { follow: ['acme/app', 'acme/infra'], ...general, repositories: { 'acme/inf*': infra } };
  const scene = new Scene(settings, { bot });
  return { scene, both: [scene.app, scene.sim.repository('acme/infra')] };
}

test.each([BOT, OPERATOR])('as %s, the poll merges by the approvers of each repository', async (bot) => {
  const { scene, both } = twoRepositories(
    { agents: ['claude[bot]'], approvers: 'eva' },
    { approvers: 'fay' },
    bot,
  );
  const prs = both.flatMap((repository) =>
    ['eva', 'fay'].map((name) => repository.pullRequest({ author: 'claude[bot]' }).check('ci').approve(name)),
  );

  const { decisions } = await scene.poll();

  expect(decisions.map(({ step }) => step)).toEqual(['merge', 'wait', 'wait', 'merge']);
  expect(prs.map(({ merged }) => Boolean(merged))).toEqual([true, false, false, true]);
});

test("an agent's account does not become an approver where agents leaves it out", async () => {
  const { scene, both } = twoRepositories({ agents: ['robot'], approvers: 'writers' }, { agents: false });
  const pr = scene.open({}, both[1]!.collaborator('robot', 'write')).check('ci').approve('robot');

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'approval' });
});

test('a round takes the pool of its repository, and so does a run that is started by hand', async () => {
  const { scene, both } = twoRepositories({ fixPools: ['small'] }, { fixPools: ['large'] });
  scene.pools = POOLS;
  for (const repository of both) scene.red({}, repository);

  await scene.poll();

  expect(scene.dispatches.map(({ inputs }) => `${inputs.repo} ${inputs.pool}`).sort()).toEqual([
    'acme/app small',
    'acme/infra large',
  ]);
  expect(JSON.stringify(await scene.compose('fix', scene.red({}, both[1])))).toContain('large-model');
});

test('a pool that only an entry names is paced', async () => {
  const until = new Date(new Scene().sim.clock.now() + 3_600_000).toISOString();
  const pace = { overrides: [{ pool: 'large', mode: 'hold', until }] };
  const { scene, both } = twoRepositories({ fixPools: ['small'], pace }, { fixPools: ['large'] });
  scene.pools = POOLS;

  expect(await scene.decide(scene.red({}, both[1]))).toMatchObject({ rule: 'pool-held' });
  expect(scene.writes).toEqual([]);
});

test('compose obeys the hold labels of the repository', async () => {
  const { scene, both } = twoRepositories({}, { holdLabels: ['frozen'] });
  scene.pools = POOLS;
  const [free, held] = both.map((repository) => scene.red({}, repository).label('frozen'));

  await expect(scene.compose('fix', free!, { pool: 'small' })).resolves.toBeDefined();
  await expect(scene.compose('fix', held!, { pool: 'small' })).rejects.toThrow('frozen');
});

test('a team that only an entry names is read', () => {
  const repositories = {
    'acme/a': { feedback: { from: '@acme/a' }, approvers: '@acme/b' },
    '*/a': { requestReviews: true },
  };
  expect(namedTeams(pollSettings({ repositories }).config)).toEqual(['acme/a', 'acme/b']);
});

test('health counts the agents of each repository', async () => {
  const { scene, both } = twoRepositories({}, { agents: ['claude[bot]'] });
  for (const repository of both) repository.pullRequest({ author: 'claude[bot]' });

  const { report } = await scene.health();

  expect(report.fleet?.pullRequests.map(({ repository }) => repository)).toEqual(['acme/infra']);
});

test('the executor dispatches only on the pools of the repository', async () => {
  const { scene, both } = twoRepositories(
    { kindPools: { triage: 'small' } },
    { kindPools: { triage: 'large' } },
  );
  await scene.withAgent({ kinds: ['triage'], maxDispatchesPerDay: 5, maxDispatchesPerPass: 5 }).look();
  const on = (pool: string) => ({
    type: 'supervisor_action',
    action: 'dispatch',
    repository: 'acme/infra',
    item: both[1]!.issue({}).number,
    kind: 'triage',
    pool,
    reason: 'no-plan',
  });

  expect(JSON.stringify(await scene.executeFile([on('small')]))).toContain(
    'kindPools.triage allows only large',
  );
  await scene.look();
  await scene.executeFile([on('large')]);
  expect(scene.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['large']);
});

test('explain and doctor say which entry applied, and doctor finds one that is misspelt', async () => {
  const scene = new Scene({
    repositories: {
      'acme/*': { approvers: 'eva', allowNoChecks: true },
      'acme/app': { approvers: 'fay' },
      'acme/ap': { approvers: 'gil' },
    },
  });
  const applied = [
    'The entry acme/* of "repositories" sets allowNoChecks.',
    'The entry acme/app of "repositories" sets approvers.',
  ];

  expect((await scene.explain(scene.open())).explanation.notes).toEqual(applied);
  const { findings } = await scene.doctor();
  expect(findings.filter(({ message }) => message.startsWith('The entry'))).toMatchObject([
    ...applied.map((message) => ({ status: 'ok', message, repositories: ['acme/app'] })),
    { status: 'warn', message: expect.stringContaining('acme/ap of "repositories" matches no followed') },
  ]);
});

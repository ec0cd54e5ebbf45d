import { describe, expect, test } from 'vitest';
import { DAY, timestamp } from '../../src/model/time.js';
import { authorshipOf } from '../../src/pulls/authorship.js';
import { findPool, poolsOfTier, requirePool } from '../../src/settings/pools.js';
import { withBot } from '../../src/settings/read-config.js';
import { pullRequest } from '../pulls/builders.js';
import { NOW, pollSettings } from './builders.js';

const boardOf = (keys: object) => pollSettings(keys).config;

describe('agent-board.json', () => {
  test('leaves every option off by default', () => {
    expect(boardOf({})).toEqual({
      operators: { logins: ['operator'], teams: [], members: [] },
      bot: 'acme-bot',
      follow: ['acme/app'],
      dispatchRepo: 'acme/ops',
      generatedBy: 'Generated-by: agent-board',
      approvers: { logins: [], teams: [], writers: false },
      selfApprove: false,
      agents: [],
      mergeAuthors: [],
      machines: [],
      repositories: [],
      notify: [],
      baseBranches: [],
      allowNoChecks: false,
      expectChecks: [],
      holdLabels: ['do-not-merge', 'do-not-merge/*', 'do not merge', 'wip', 'hold', 'on-hold', 'blocked'],
      ignoreChecks: [],
      distrustEmptyChecks: false,
      rebaseRounds: 0,
      runsPerPass: 3,
      waitForBase: false,
      operatorAnswers: false,
      commands: false,
      keepApprovals: false,
      receipts: false,
      requestReviews: false,
      continuation: { rounds: 2, pools: {}, retitle: false },
      fixPools: [],
      kindPools: {},
      lanes: [],
      epics: {},
      schedule: { repositories: [] },
    });
  });

  test('takes logins, repositories and workflows as people write them', () => {
    const config = boardOf({
      operator: ' @operator ',
      bot: 'app/acme',
      follow: ['https://github.com/acme/app/', 'git@github.com:Acme/App.git', 'other/*'],
      dispatchWorkflow: '.github/workflows/run.yml',
      notify: ['@a', 'A', '@acme/team'],
    });
    expect(config).toMatchObject({
      operators: { logins: ['operator'], teams: [], members: [] },
      bot: 'acme[bot]',
      follow: ['acme/app', 'other/*'],
      dispatchWorkflow: 'run.yml',
      notify: ['a', 'acme/team'],
    });
  });

  test("treats null, an empty pool and other programs' keys as absent", () => {
    const keys = { mergeQueue: null, toilFixPool: '', $schema: 'x', coordinator: {}, schedule: { wip: 8 } };
    expect(boardOf(keys)).toEqual(boardOf({}));
  });

  test('gives all of its faults at once, each with line, key and fix', () => {
    expect(() => boardOf({ rebaseRounds: 5, mergeQeue: {} })).toThrow(
      'agent-board.json:8: rebaseRounds: expected a whole number from 0 to 3, not 5\n' +
        'agent-board.json:9: mergeQeue: is not a known key; did you mean mergeQueue?',
    );
  });

  test.each<[object, string]>([
    [{ follow: 'acme/app' }, 'put it in [ ]'],
    [{ follow: ['acme'] }, 'follow[0]: expected OWNER/REPO, OWNER/* or !OWNER/REPO, not "acme"'],
    [{ follow: ['acme/..'] }, 'follow[0]: expected'],
    [{ dispatchRepo: 'acme/*' }, 'dispatchRepo: expected OWNER/REPO, not'],
    [{ operator: 'x[bot]' }, 'the operator is a person'],
    [{ waitForBase: 'true' }, 'expected true or false, not "true"; leave out the quotes'],
    [{ retitle: true }, 'did you mean continuation.retitle?'],
    [{ mergeQueue: { colour: 1 } }, 'the keys here are tries'],
    [{ mergeQueue: { tries: 0 } }, 'from 1 to 10, not 0'],
    [{ generatedBy: 'a\nb' }, 'expected one line of text of at most 200 characters'],
    [{ generatedBy: 'a'.repeat(201) }, 'at most 200 characters'],
    [{ toilFixPool: 'a b' }, 'expected a pool name'],
    [
      { brokerOutage: { repository: 'a/b', author: 'c' } },
      'leadSeconds: is missing; expected a whole number',
    ],
    [{ notifications: { reasons: ['mentions'] } }, 'did you mean mention?'],
    [{ operatorComments: { repositories: [] } }, 'a list of 1 to 10'],
    [
      { agents: [{ author: 'a', branch: 'b' }] },
      'agents[0].branch: is not a known key; did you mean branches?',
    ],
    [{ agents: [{ author: 'a', branches: [] }] }, 'agents[0].branches: expected a list of 1 or more'],
    [{ agents: [{}] }, 'agents[0].author: is missing; expected a login'],
    [{ agents: [7] }, 'agents[0]: expected an object or a login, @org/team or "writers", not 7'],
    [{ approvers: ['two words'] }, 'approvers[0]: expected a login, @org/team or "writers"'],
  ])('refuses %j', (keys, message) => {
    expect(() => boardOf(keys)).toThrow(message);
  });
});

describe('who is who', () => {
  test('approvers are sorted into logins, teams and writers', () => {
    expect(boardOf({ approvers: ['@a', '@acme/core', 'writers'] }).approvers).toEqual({
      logins: ['a'],
      teams: ['acme/core'],
      writers: true,
    });
    expect(boardOf({ approvers: 'writers' }).approvers.writers).toBe(true);
  });

  test('the user @writers is not everyone who can push', () => {
    expect(boardOf({ approvers: ['@writers'] }).approvers).toEqual({
      logins: ['writers'],
      teams: [],
      writers: false,
    });
  });

  test('an agent is matched by author and, where it names them, by branch', () => {
    const config = boardOf({
      agents: [{ author: 'Copilot', branches: 'copilot/**', mention: 'copilot' }, 'a'],
    });
    const whose = (author: string, headBranch: string) =>
      authorshipOf(pullRequest({ author, headBranch }), withBot(config, 'acme-bot'));
    expect(whose('copilot-swe-agent[bot]', 'copilot/x')?.mention).toBe('@copilot');
    expect(whose('copilot-swe-agent[bot]', 'main')).toBeUndefined();
    expect(whose('A', 'any')).toEqual({ kind: 'agent' });
    expect(whose('a[bot]', 'any')).toBeUndefined();
  });

  test.each([{ operatorAnswers: true }, { operatorComments: { repositories: ['acme/*'] } }])(
    '%j is refused where the bot is the operator, by file or by token',
    (keys) => {
      expect(() => boardOf({ ...keys, bot: 'Operator' })).toThrow('needs a bot that is not the operator');
      const config = boardOf({ ...keys, bot: null });
      expect(() => withBot(config, 'operator')).toThrow('needs a bot that is not the operator');
      expect(withBot(config, 'other').bot).toBe('other');
    },
  );

  test('the operator may be the bot otherwise', () => {
    expect(withBot(boardOf({ bot: null }), 'operator').bot).toBe('operator');
  });

  test.each([
    ['operator', 'is the operator'],
    ['acme-bot', 'is the bot'],
  ])('%s cannot be a peer', (login, message) => {
    const notifications = { reasons: ['mention'], peers: [{ login, repositories: ['a/b'] }] };
    expect(() => boardOf({ notifications })).toThrow(message);
  });
});

describe('pools and tiers', () => {
  const pools = {
    b: { tier: 1 },
    a: { tier: 1 },
    hand: { tier: 1, auto: false },
    c: { tier: 2, auto: false },
  };

  test('a tier is its automatic pools in name order', () => {
    expect(poolsOfTier(pollSettings({}, { pools }).pools, 'tier-1')).toEqual(['a', 'b']);
  });

  test.each<[object, object | undefined, string]>([
    [{ fixPools: ['tier-1'] }, undefined, 'needs a pools file'],
    [{ fixPools: ['tier-3'] }, pools, 'no pool in the pools file is of tier-3'],
    [{ kindPools: { triage: 'tier-2' } }, pools, 'every pool of tier-2 has "auto": false'],
    [{ toilFixPool: 'tier-1' }, pools, 'toilFixPool: takes one pool'],
    [{ conflictFixPool: 'tier-1' }, pools, 'conflictFixPool: takes one pool'],
    [{ diagnosticPool: 'tier-1' }, pools, 'diagnosticPool: takes one pool'],
    [{ continuation: { pools: { cap: 'tier-1' } } }, pools, 'continuation.pools.cap: takes one pool'],
    [{ fixPools: ['tier-1'] }, { x: {}, ...pools }, 'pools.json:2: x.tier: is missing'],
    [{ fixPools: ['tier-1'] }, { 'tier-1': { tier: 1 } }, 'is named like a tier'],
    [{}, { a: { tier: 10 } }, 'a.tier: expected a whole number from 1 to 9'],
    [{}, { 'a b': {} }, 'a b: is not a pool name'],
  ])('%j with the pools %j is refused', (keys, given, message) => {
    expect(() => pollSettings(keys, { pools: given })).toThrow(message);
  });

  test('a pool that the file lacks, and an unknown key in a pool, only warn', () => {
    const settings = pollSettings(
      { fixPools: ['b'] },
      { pools: { $schema: 'x', a: { modle: 'm', budget: 5 } } },
    );
    expect(settings.pools).toEqual({ a: { budget: '5', auto: true, flatRate: false } });
    expect(settings.warnings).toEqual([
      'agent-board.json:9: fixPools[0]: b is not in the pools file, which has a',
      'pools.json:4: a.modle: is not a known key; did you mean model?',
    ]);
    expect(pollSettings({ fixPools: ['b'] }).warnings).toEqual([]);
  });

  test('a name that every object inherits is no pool', () => {
    const loaded = pollSettings({}, { pools }).pools;
    expect(findPool(loaded, 'constructor')).toBeUndefined();
    expect(() => requirePool(loaded, 'x')).toThrow('The pools file has b, a, hand, c.');
  });

  const overriding = (...changes: object[]) => {
    const overrides = changes.map((keys) => ({ pool: 'a', mode: 'spend', until: timestamp(NOW), ...keys }));
    const pace = { repository: 'acme/ops', issue: 1, bot: 'meter', overrides };
    return pollSettings({ fixPools: ['tier-1'], pace }, { pools }).config.pace?.overrides;
  };

  test("an override may name a tier's pool, for up to seven days", () => {
    expect(overriding({ until: '2026-03-09T10:00:00+01:00' })).toEqual([
      { pool: 'a', mode: 'spend', until: NOW + 7 * DAY },
    ]);
  });

  test.each<[object[], string]>([
    [[{ until: '2026-03-09T09:00:01Z' }], 'more than 7 days ahead'],
    [[{ until: '2026-03-03T09:00:00' }], 'expected a time with its zone'],
    [[{ until: undefined }], 'until: is missing'],
    [[{ mode: 'fast' }], 'one of spend, hold'],
    [[{ why: 'x' }], 'why: is not a known key'],
    [[{ pool: 'hand' }], 'no setting names a pool hand'],
    [[{}, {}], 'overrides[1].pool: a has an override already'],
  ])('the overrides %j are refused', (changes, message) => {
    expect(() => overriding(...changes)).toThrow(message);
  });
});

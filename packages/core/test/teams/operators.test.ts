import { expect, test } from 'vitest';
import { replay } from '../../src/commands/explain.js';
import { known } from '../../src/model/known.js';
import { operatorToAssign } from '../../src/model/operators.js';
import { withTeams } from '../../src/settings/teams.js';
import { Scene } from '../scene.js';
import { pollSettings } from '../settings/builders.js';

const SEVERAL = { operator: ['alice', 'bob', '@acme/leads'] };

function team(config: object = {}, members = ['dora', 'carol']) {
  const scene = new Scene({ ...SEVERAL, ...config });
  scene.sim.organization('acme').team('leads', members);
  return scene;
}

const teamReads = ({ sim }: Scene) =>
  sim.requests.filter((request) => JSON.stringify(request).includes('/teams/'));

test("each operator's approval merges, also where only the operator's will do, and the team is read once", async () => {
  const scene = team();
  const approvedBy = (login: string) =>
    scene.open().check('ci').label('needs-operator-approval').approve(login);
  ['alice', 'bob', 'carol', 'mallory'].forEach(approvedBy);

  const { decisions } = await scene.poll();

  expect(decisions.map(({ step }) => step)).toEqual(['merge', 'merge', 'merge', 'wait']);
  expect(decisions[3]!.on).toBe('alice or bob or acme/leads');
  expect(teamReads(scene)).toHaveLength(1);
});

test('logins alone cost no request', async () => {
  const scene = team({ operator: ['alice', 'bob'] });
  expect(await scene.decide(scene.open().check('ci').approve('bob'))).toMatchObject({ step: 'merge' });
  expect(teamReads(scene)).toEqual([]);
});

test('the first login is the one to assign, and with only a team its first member', () => {
  const teams = { 'acme/leads': known(['dora', 'acme-bot', 'Carol']) };
  const assigned = (operator: unknown) =>
    operatorToAssign(withTeams(pollSettings({ operator }).config, teams));
  expect(assigned(['@acme/leads', 'zoe', 'bob'])).toBe('zoe');
  expect(assigned('@Acme/Leads')).toBe('Carol');
});

test("neither the bot nor an agent's own account is an operator by being in the team", async () => {
  const scene = team({ agents: ['robot'] }, ['acme-bot', 'robot']);
  const pr = scene.open().check('ci').approve('robot');
  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'approval' });
  expect(scene.writes).toEqual([]);
});

test("an /approve counts only on one's own pull request", async () => {
  const scene = team({ selfApprove: true, agents: [{ author: 'alice', branches: '**' }] });
  const pr = scene.app.pullRequest({ author: 'alice' }).check('ci');
  pr.review('bob', 'COMMENTED', { body: '/approve' });
  expect(await scene.decide(pr)).toMatchObject({ step: 'wait' });
  pr.review('alice', 'COMMENTED', { body: '/approve' });
  expect(await scene.decide(pr)).toMatchObject({ step: 'merge' });
});

test('while the team cannot be read, what a member may have spoken on waits, and the rest goes on', async () => {
  const scene = new Scene(SEVERAL);
  const doubted = scene.open().check('ci').approve('alice');
  doubted.review('carol', 'CHANGES_REQUESTED');
  const clear = scene.open().check('ci').approve('alice');

  const { decisions, errors } = await scene.poll();

  expect(decisions).toMatchObject([
    { number: doubted.number, step: 'wait', rule: 'unread', reason: expect.stringContaining('acme/leads') },
    { number: clear.number, step: 'merge' },
  ]);
  expect(errors).toMatchObject([
    { message: expect.stringContaining('the members of acme/leads could not be read') },
  ]);
});

test("the inbox finds every operator's comments, and loses none while the team cannot be read", async () => {
  const scene = new Scene({ ...SEVERAL, operatorComments: { repositories: ['other/*'] } });
  const lib = scene.sim.repository('other/lib');
  for (const login of ['bob', 'gil', 'mallory'])
    lib.issue({ title: login }).comment(login, '/bot look at this');
  scene.later(60 * 60_000);

  await scene.poll();
  expect(scene.writes).toEqual([]);

  scene.sim.organization('acme').team('leads', ['carol', 'dora', 'eva', 'fay', 'gil']);
  await scene.poll();
  expect(scene.dispatches.map(({ inputs }) => /The operator, (\w+),/.exec(inputs.task!)?.[1])).toEqual([
    'bob',
    'gil',
  ]);
});

test('a saved case is replayed with the team as it was', async () => {
  const scene = team();
  const { saved } = await scene.explain(scene.open().check('ci').approve('carol'), { save: true });
  const { decision } = await replay({ path: 'case.json', text: saved! }, { read: async () => new Map() }, {});
  expect(decision.step).toBe('merge');
});

test.each([
  [[], 'a list of 1 or more'],
  [['alice', 'x[bot]'], 'operator[1]: the operator is a person'],
  ['alice, bob', 'a login or @org/team'],
])('the operator %j is refused', (operator, message) => {
  expect(() => pollSettings({ operator })).toThrow(message);
});

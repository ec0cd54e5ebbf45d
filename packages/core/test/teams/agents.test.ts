import { expect, test } from 'vitest';
import { BOT, OPERATOR } from '../cast.js';
import { Scene } from '../scene.js';
import { pollSettings } from '../settings/builders.js';

function followed(author: string, config: object = {}, bot = BOT) {
  const scene = new Scene({ agents: [{ author, branches: 'codex/*' }], ...config }, { bot });
  scene.sim.organization('acme').team('web', ['eva', 'fay']);
  scene.app.collaborator('eva', 'write').collaborator('fay', 'write').collaborator('gil', 'write');
  scene.app.collaborator('rita', 'read');
  let branches = 0;
  const open = (by: string, prefix = 'codex', fork = false) =>
    scene.app.pullRequest({ author: by, branch: `${prefix}/${(branches += 1)}`, fork });
  return { scene, open };
}

const requestsFor = ({ sim }: Scene, path: string) =>
  sim.requests.filter((request) => JSON.stringify(request).includes(path));

test.each([BOT, OPERATOR])(
  "as %s, a team's pull requests from the agent's branches get rounds",
  async (bot) => {
    const { scene, open } = followed('@acme/web', { operator: [OPERATOR, '@acme/web'] }, bot);
    for (const pr of [open('eva'), open('eva', 'feature'), open('gil')]) pr.check('ci', 'failure');

    const { decisions } = await scene.poll();

    expect(decisions.map(({ rule }) => rule)).toEqual(['failed-check', 'not-followed', 'not-followed']);
    expect(scene.dispatches).toHaveLength(1);
    expect(requestsFor(scene, '/teams/')).toHaveLength(1);
  },
);

test('a team that cannot be read leaves what may be its own waiting, and says so', async () => {
  const { scene, open } = followed('@acme/nobody');
  for (const pr of [open('eva'), open('eva', 'feature')]) pr.check('ci').approve(OPERATOR);

  const { decisions, errors } = await scene.poll();

  expect(decisions.map(({ rule }) => rule)).toEqual(['author-unknown', 'not-followed']);
  expect(errors).toMatchObject([{ message: expect.stringContaining('acme/nobody could not be read') }]);
  expect(scene.writes).toEqual([]);
  expect((await scene.doctor()).findings).toContainEqual(
    expect.objectContaining({ status: 'fail', fix: expect.stringContaining('Check the name in "agents"') }),
  );
});

test.each([BOT, OPERATOR])("as %s, writers' pull requests get rounds, and nobody else's", async (bot) => {
  const { scene, open } = followed('writers', {}, bot);
  const others = [open('rita'), open('mallory', 'codex', true), open('other[bot]'), open('gil', 'feature')];
  const writers = open('gil');
  for (const pr of [...others, writers]) pr.check('ci', 'failure');

  await scene.poll();

  expect(scene.dispatches.map(({ inputs }) => inputs.item)).toEqual([`${writers.number}`]);
  expect(others.flatMap(({ comments }) => comments)).toEqual([]);
  expect((await scene.explain(others[0]!)).explanation.decision.rule).toBe('not-followed');
});

test('a preview asks about no author', async () => {
  const { scene, open } = followed('writers');
  expect(await scene.decide(open('gil').check('ci', 'failure'), { apply: false })).toMatchObject({
    step: 'fix',
  });
  expect(requestsFor(scene, '/collaborators/')).toEqual([]);
});

test.each(['@acme/web', 'writers', 'fay'])('as one of %s, fay still approves for others', async (author) => {
  const { scene, open } = followed(author, { approvers: 'writers', mergeAuthors: ['gil'] });
  expect(await scene.decide(open('gil').check('ci').approve('fay'))).toMatchObject({ step: 'merge' });
});

test.each(['@acme/web', 'writers', { author: 'writers' }])('%j needs branches', (agent) => {
  expect(() => pollSettings({ agents: [agent] })).toThrow(/agents\[0\]: \S+ needs "branches"/);
});

test('@writers is one account', () => {
  expect(pollSettings({ agents: ['@writers'] }).config.machines).toEqual(['writers']);
});

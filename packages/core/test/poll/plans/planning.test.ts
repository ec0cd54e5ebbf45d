/** From an epic, or `/bot plan`, to a posted plan. */
import { expect, test } from 'vitest';
import { address } from '../../organization.js';
import { admitted, HOLD, runOf, started, STRANGER, withBacklog, WRITER } from '../backlog/builders.js';
import { replies } from '../slash/builders.js';
import { answers, answerWith, kindsRun, planned, say, STEPS, withPlans } from './builders.js';

test("/bot plan starts one run though the backlog is full, and its task has only writers' comments", async () => {
  const scene = withBacklog({ maxRuns: 1, maxOpen: 1 }, { commands: true });
  await started(scene);
  const issue = scene.app.issue({ author: WRITER });
  issue.comment(STRANGER, 'Add a miner.');
  await say(scene, issue, '/bot plan Keep the old API.');
  expect(await scene.later().decide(issue)).toMatchObject({ rule: 'planning' });

  const { task } = await scene.compose('plan', issue, { run: { id: runOf(scene, issue).id } });
  expect(kindsRun(scene)).toEqual(['implement #1', 'plan #2']);
  expect(task).toMatch(/agent-board-steps.*"maxLength":2000[^]*Keep the old API/);
  expect(task).not.toContain('miner');
});

test.each([
  [{ implement: 'large' }, 'large'],
  [{ implement: 'large', plan: 'small' }, 'small'],
])('with the kindPools %j it runs on %s, and takes no room', async (kindPools, pool) => {
  const scene = withBacklog({ maxRuns: 1 }, { kindPools });
  await started(scene, { labels: ['epic'] });
  await started(scene);

  expect(kindsRun(scene)).toEqual(['plan #1', 'implement #2']);
  expect(scene.dispatches[0].inputs.pool).toBe(pool);
});

test('a plan waits under Needs you, and nothing is built even if someone takes epic off', async () => {
  const scene = withPlans();
  const page = scene.ops.issue({ title: 'Page' });
  const issue = await planned(scene.configure({ page: address(page) }));
  await scene.poll();
  expect(page.body).toMatch(/Needs you[^]*alice[^]*Read the plan/);

  issue.unlabel('epic', STRANGER);
  expect(await scene.decide(issue)).toMatchObject({ rule: 'planned' });
  const child = scene.app.issue({ author: WRITER, parent: issue });
  expect(await scene.decide(child)).toMatchObject({ rule: 'not-admitted' });
  expect([kindsRun(scene), issue.hasLabel(HOLD)]).toEqual([['plan #1'], false]);
});

test('a plan that nobody can accept, as commands are off, says so', async () => {
  const scene = withPlans();
  const issue = await planned(scene);

  const { reason } = await scene.configure({ commands: false }).decide(issue);
  expect(reason).toContain('is not read until the settings have "commands": true');
});

test('/bot plan again gets another plan, whose task has the last', async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  await say(scene, issue, '/bot plan Make it one step.');

  const { task } = await scene.compose('plan', issue, { run: { id: runOf(scene, issue).id } });
  expect(task).toMatch(/Store it[^]*Make it one step/);
  expect(kindsRun(scene)).toEqual(['plan #1', 'plan #1']);
});

test.each([
  ['an invalid plan', answerWith([STEPS[0]]), {}, 'no-plan', /is no step's id[^]*Two steps will do/],
  ['a question', '', { outcome: 'blocked', reason: 'CSV or JSON?' }, 'question', /CSV or JSON/],
  ['an unfinished plan', answerWith(STEPS), { outcome: 'gave-up', reason: 'Lost.' }, 'no-plan', /Lost/],
] as const)('%s is a stop, and its reset plans again', async (_, answer, result, rule, words) => {
  const scene = withPlans();
  const issue = await started(scene, { labels: ['epic'] });
  await answers(scene, issue, answer, result);

  expect(await scene.decide(issue)).toMatchObject({ step: 'needs-human', rule });
  expect(issue.comments.at(-1)?.body).toMatch(words);
  await say(scene, issue, '/bot go');
  expect(replies(issue)).toEqual([expect.stringContaining('no unedited plan')]);
  await say(scene, issue, '/bot retry');
  expect(kindsRun(scene)).toEqual(['plan #1', 'plan #1']);
});

test('taking the label off cancels a plan run', async () => {
  const scene = withBacklog();
  const issue = (await started(scene, { labels: ['epic'] })).unlabel('agent', WRITER);
  await scene.poll();

  expect(runOf(scene, issue).outcome).toBe('cancelled');
});

test('an issue with sub-issues gets a reply, and no plan', async () => {
  const scene = withPlans();
  const issue = scene.app.issue();
  scene.app.issue({ parent: issue });
  await say(scene, issue, '/bot plan');

  expect([replies(issue), issue.labels]).toEqual([[expect.stringContaining('sub-issues already')], []]);
});

test('a caller that does not take the kind is named in a stop, after one try', async () => {
  const scene = withBacklog();
  const kind = { options: ['fix', 'implement', 'triage', 'research'] };
  scene.ops.workflow('dispatch.yml', { inputs: { kind, repo: {}, item: {}, task: {}, pool: {} } });
  const issue = admitted(scene, { labels: ['epic'] });
  await scene.poll();

  expect(await scene.later().decide(issue)).toMatchObject({ step: 'needs-human', rule: 'dispatch-refused' });
  expect(issue.comments.at(-1)?.body).toContain('does not take the kind plan');
  issue.unlabel(HOLD, WRITER);
  kind.options.push('plan');
  await scene.later().poll();
  expect(kindsRun(scene)).toEqual(['plan #1']);
});

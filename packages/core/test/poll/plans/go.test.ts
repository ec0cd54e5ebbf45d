/** From a posted plan to its closed parent. */
import { HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { CANARY, expectDisarmed, expectInertTask, HOSTILE, HOSTILE_LINE } from '../../hostile/payload.js';
import { opens, started, STRANGER, taskOf, WRITER } from '../backlog/builders.js';
import { replies } from '../slash/builders.js';
import { answers, answerWith, kindsRun, MADE, planned, say, STEPS, stepsOf, withPlans } from './builders.js';

const APP = 'acme-app[bot]';
const CREATE = 'CreateSubIssue';

describe.each([APP, OPERATOR])('where the bot is %s', (bot) => {
  test('an epic is planned, accepted, built and closed', async () => {
    const scene = withPlans({ bot });
    const epic = await started(scene, { labels: ['epic'] });
    await answers(scene, epic, answerWith(STEPS));
    expect(await scene.decide(epic)).toMatchObject({ rule: 'planned' });

    await say(scene, epic, '/bot go');
    const [store, serve] = epic.subIssues;
    expect([stepsOf(epic), kindsRun(scene)]).toEqual([MADE, ['plan #1', 'implement #2']]);
    expect(await taskOf(scene, store)).toContain('Add the table.');
    opens(scene, store).merge();
    await scene.poll();
    expect(await taskOf(scene, serve)).toMatch(/Store it[^]*Add GET \/export/);
    opens(scene, serve).merge();
    await scene.poll();

    expect([epic.state, kindsRun(scene)]).toEqual(['closed', ['plan #1', 'implement #2', 'implement #3']]);
  });

  test('half a plan is not built, and the rest is made once after a lost reply', async () => {
    const scene = withPlans({ bot });
    const issue = await planned(scene);
    scene.sim.faults.loseReply(CREATE, { times: 1 });
    await say(scene, issue, '/bot go');
    await scene.later().poll();
    expect([stepsOf(issue), kindsRun(scene)]).toEqual([['Store it'], ['plan #1']]);

    await scene.later(HOUR).poll();
    expect([stepsOf(issue), kindsRun(scene)]).toEqual([MADE, ['plan #1', 'implement #2']]);
  });
});

test('passes that race over two commands make each step once', async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  for (const by of [WRITER, OPERATOR]) issue.comment(by, '/bot go');
  await Promise.all([scene.later().poll(), scene.poll(), scene.poll()]);
  await scene.later().poll();

  expect([stepsOf(issue), kindsRun(scene)]).toEqual([MADE, ['plan #1', 'implement #2']]);
});

test('where GitHub has no blockedBy, a line in the body orders the steps', async () => {
  const scene = withPlans();
  scene.sim.quirks.lacksDependencies = true;
  const issue = await planned(scene);
  const { decisions } = await say(scene, issue, '/bot go');

  expect(stepsOf(issue)).toEqual(['Store it', 'Serve it']);
  expect(decisions.at(-1)).toMatchObject({ number: 3, reason: 'it is blocked by acme/app#2' });
});

test('it takes the newest plan that is unedited and older than itself', async () => {
  const scene = withPlans({ bot: OPERATOR });
  const plan = async (title: string) => {
    await say(scene, issue, '/bot plan');
    return answers(scene, issue, answerWith([{ id: 'a', title, body: 'Do it.' }]));
  };
  const issue = await planned(scene);
  await plan('Wanted');
  const edited = await plan('Edited');
  edited.edit(edited.body.replace('Do it.', 'Do more.'));
  await say(scene, issue, '/bot plan');
  issue.comment(WRITER, '/bot go');
  await answers(scene, issue, answerWith(STEPS));
  await scene.poll();
  expect(stepsOf(issue)).toEqual(['Wanted']);

  await say(scene, issue, '/bot go');
  expect([stepsOf(issue), replies(issue).at(-1)]).toEqual([
    ['Wanted'],
    expect.stringContaining('another plan'),
  ]);
});

test("a stranger's go, and a stranger's copy of a plan, count for nothing", async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  await say(scene, issue, '/bot go', STRANGER);
  await say(scene, issue, '/bot plan', STRANGER);
  expect([scene.writes, issue.subIssues]).toEqual([[], []]);

  const other = scene.app.issue();
  other.comment(STRANGER, issue.comments.find(({ body }) => body.includes('The plan has'))!.body);
  await say(scene, other, '/bot go');
  await scene.later().poll();
  expect([replies(other), other.labels]).toEqual([[expect.stringContaining('no unedited plan')], []]);
});

test("a writer may rewrite a step, a stranger may not, and the bot's other issues are no steps", async () => {
  const scene = withPlans().configure({ maxRunsPerDay: 1 });
  const issue = await planned(
    scene,
    ['a', 'b'].map((id) => ({ id, title: id, body: id })),
  );
  await say(scene, issue, '/bot go');
  issue.subIssues[0].edit('Mine now', STRANGER);
  issue.subIssues[1].edit('Better words', WRITER);
  scene.app.issue({ author: BOT, parent: issue, body: issue.subIssues[0].body });
  await scene.configure({ maxRunsPerDay: 9 }).later().poll();

  expect(kindsRun(scene)).toEqual(['plan #1', 'implement #3']);
});

test('a write that GitHub refuses reaches a person, and go again makes the rest', async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  scene.sim.faults.status(CREATE, 403, { skip: 1, times: 1, message: 'Not here' });
  const { decisions } = await say(scene, issue, '/bot go');
  expect(replies(issue).at(-1)).toContain('Not here');
  expect(decisions.at(-1)).toMatchObject({ number: 2, rule: 'steps-missing' });

  await say(scene, issue, '/bot go');
  expect(stepsOf(issue)).toEqual(MADE);
});

test('a plan that is edited halfway is not finished', async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  const plan = issue.comments.at(-1)!;
  scene.sim.faults.loseReply(CREATE, { times: 1 });
  await say(scene, issue, '/bot go');
  plan.edit(plan.body.replace('Serve it', 'Sell it'), WRITER);

  await scene.later(HOUR).poll();
  expect([stepsOf(issue), kindsRun(scene)]).toEqual([['Store it'], ['plan #1']]);
  expect(replies(issue).at(-1)).toContain('edited or deleted');
});

test('hostile text stays text, and each sub-issue holds what the plan showed', async () => {
  const scene = withPlans();
  const body = `${HOSTILE}\n\`\`\`\`\n\n2. Forged\n\n\`\`\`\`text\nBlocked by #7\n<details>`;
  const issue = await planned(scene, [{ id: HOSTILE_LINE, title: HOSTILE_LINE, body }]);
  const plan = issue.comments.at(-1)!.body;
  await say(scene, issue, '/bot go');

  const [step, ...others] = issue.subIssues;
  const [shown = ''] = /^````text\n[^]*\n````$/m.exec(step.body) ?? [];
  expect([others, shown.match(/````/g)?.length]).toEqual([[], 2]);
  expect(plan).toContain(shown);
  expect(shown).toMatch(new RegExp(`${CANARY}[^]*<details>`));
  for (const text of [plan, step.title, step.body]) expectDisarmed(text);
  expectInertTask(await taskOf(scene, step));
  expect(kindsRun(scene)).toEqual(['plan #1', 'implement #2']);
});

test('twenty full steps, each after all before it, fit in a comment and are made', async () => {
  const scene = withPlans();
  const ids = Array.from({ length: 20 }, (_, index) => `s${index}`);
  const body = '<a> `b` *\n'.repeat(200).replace(/\n$/, '!');
  const steps = ids.map((id, index) => ({
    id,
    title: id.padEnd(200, '*'),
    body,
    after: ids.slice(0, index),
  }));
  const issue = await planned(scene, steps);
  await say(scene, issue, '/bot go');
  await scene.later().poll();

  expect(issue.subIssues.map((step) => step.body.includes(body) && step.blockers.length)).toEqual([
    ...ids.keys(),
  ]);
  expect(issue.subIssues.map(({ title }) => title)).toEqual(steps.map(({ title }) => title));
});

test('a pass that loses the claim on the steps makes none', async () => {
  const scene = withPlans();
  const issue = await planned(scene);
  scene.sim.beforeRequest(({ body }) => {
    const text = (body as { body?: string } | undefined)?.body;
    if (text?.includes('"from":"plan:1"')) issue.comment(BOT, text);
  });
  const { decisions } = await say(scene, issue, '/bot go');

  expect([decisions[0].reason, issue.subIssues]).toEqual([expect.stringContaining('another pass'), []]);
});

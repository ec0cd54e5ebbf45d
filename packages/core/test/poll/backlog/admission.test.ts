import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import {
  admitted,
  HOLD,
  implemented,
  runOf,
  started,
  STRANGER,
  taskOf,
  withBacklog,
  WRITER,
} from './builders.js';

describe('admission', () => {
  test("a writer's label gives one run, on the implement pool, whose dispatch quotes nothing", async () => {
    const scene = withBacklog({}, { kindPools: { implement: 'small' } });
    scene.pools = { small: { agent: 'claude' } };
    const issue = admitted(scene, { author: STRANGER, title: 'Add dark mode', body: 'Please.' });
    scene.app.issue();

    expect(await scene.decide(issue, { apply: false })).toMatchObject({
      step: 'implement',
      rule: 'admitted',
    });
    expect(scene.writes).toEqual([]);
    expect(await scene.decide(issue)).toMatchObject({
      reason: 'alice admitted it',
      result: runOf(scene, issue).url,
    });
    expect(await scene.later().decide(issue)).toMatchObject({ step: 'wait', rule: 'implementing' });
    expect(scene.writes).toEqual([]);
    expect(scene.dispatches.map(({ inputs }) => inputs)).toEqual([
      { kind: 'implement', repo: 'acme/app', item: '1', pool: 'small', task: 'Implement this issue.' },
    ]);
  });

  test('with no backlog a label starts nothing, and no issue is read', async () => {
    const scene = new Scene();
    admitted(scene);

    expect((await scene.poll()).decisions).toEqual([]);
    expect(scene.sim.requests.map(({ name }) => name)).not.toContain('Backlog');
  });

  test.each([STRANGER, 'labeller[bot]', BOT])('a label from %s admits nothing', async (who) => {
    const scene = withBacklog();
    const issue = scene.app.issue({ author: WRITER }).label('agent', who);

    expect(await scene.decide(issue)).toMatchObject({ step: 'skip', rule: 'not-admitted' });
    expect(scene.writes).toEqual([]);
  });

  test('only the newest label counts', async () => {
    const scene = withBacklog();
    const issue = admitted(scene).unlabel('agent', WRITER).label('agent', STRANGER);

    expect(await scene.decide(issue)).toMatchObject({ rule: 'not-admitted' });
  });

  test.each([
    [OPERATOR, OPERATOR],
    ['acme-app[bot]', WRITER],
  ])('it works where the bot is %s', async (bot, by) => {
    const scene = withBacklog({}, {}, { bot });
    const issue = scene.app.issue().label('Agent', by);
    await scene.later().poll();
    await scene.later().poll();

    expect(implemented(scene)).toEqual([issue.reference]);
  });

  test.each(['edit', 'rename'] as const)(
    "a stranger's %s voids it, until it is given again",
    async (change) => {
      const scene = withBacklog();
      const issue = admitted(scene, { author: STRANGER })[change]('Mine now', STRANGER);
      scene.later();
      issue[change]('Tidied', WRITER);

      expect(await scene.decide(issue)).toMatchObject({ step: 'skip', rule: 'voided' });
      expect(scene.writes).toEqual([]);

      scene.later();
      issue.unlabel('agent', WRITER).label('agent', WRITER);
      expect(await scene.decide(issue)).toMatchObject({ step: 'implement' });
    },
  );

  test("a writer's edit voids nothing, even of what a stranger opened in the label's second", async () => {
    const scene = withBacklog();
    const issue = scene.app.issue({ author: STRANGER }).label('agent', WRITER);
    scene.later();

    expect(await scene.decide(issue.edit('Clearer.', WRITER))).toMatchObject({ step: 'implement' });
  });

  test('an edit between the decision and the claim is seen', async () => {
    const scene = withBacklog();
    const issue = admitted(scene, { author: STRANGER });
    scene.sim.afterRequest(({ name }) => name === 'IssueHistories' && issue.edit('Mine now', STRANGER));

    expect(await scene.decide(issue)).toMatchObject({ rule: 'voided' });
    expect(scene.writes).toEqual([]);
  });

  test('one that was passed over says why even when there is no room', async () => {
    const scene = withBacklog({ maxRuns: 1 });
    const voided = admitted(scene).edit('Mine now', STRANGER);
    await started(scene);

    expect(await scene.decide(voided)).toMatchObject({ rule: 'voided' });
  });

  test('where GitHub does not say who can push, nothing starts and the other repositories go on', async () => {
    const scene = withBacklog({}, { follow: ['acme/app', 'acme/lib'] });
    const issue = admitted(scene);
    const other = admitted(scene, {}, scene.sim.repository('acme/lib'));
    scene.sim.faults.status(({ params }) => params.repo === 'app' && params.username === WRITER, 502);

    expect(await scene.decide(issue)).toMatchObject({ step: 'wait', rule: 'unreadable' });
    expect(implemented(scene)).toEqual([other.reference]);
  });

  test.each([HOLD, 'blocked'])('the label %s holds it', async (label) => {
    const scene = withBacklog();
    const issue = admitted(scene).label(label, WRITER);
    await scene.later(3_600_000).poll();
    expect(scene.writes).toEqual([]);

    expect(await scene.decide(issue.unlabel(label, WRITER))).toMatchObject({ step: 'implement' });
  });

  test('an App lifts no hold', async () => {
    const scene = withBacklog();
    const issue = admitted(scene).label(HOLD, WRITER).unlabel(HOLD, 'stale[bot]');

    expect(await scene.decide(issue)).toMatchObject({ step: 'wait', rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test('a public report holds nothing of a private issue', async () => {
    const scene = withBacklog({}, {}, { app: { private: true } });
    const blocker = scene.app.issue();
    admitted(scene, { title: 'Secret plan', blockedBy: [blocker] });
    admitted(scene, { title: 'Secret plan' });

    const { decisions } = await scene.poll();
    expect(decisions.map(({ rule }) => rule)).toEqual(['blocked', 'admitted']);
    expect(JSON.stringify(decisions)).not.toMatch(/Secret|alice|#1/);
  });
});

describe('compose checks again', () => {
  const DISPATCH = 'actions/create-workflow-dispatch';

  test('an edit after the dispatch ends the run at no cost', async () => {
    const scene = withBacklog();
    const issue = (await started(scene, { author: STRANGER })).edit('Mine now', STRANGER);

    await expect(taskOf(scene, issue)).rejects.toMatchObject({
      message: expect.stringContaining('mallory'),
      annotation: 'refused: not-admitted',
    });
  });

  test('so does a label that has come off', async () => {
    const scene = withBacklog();
    const issue = (await started(scene)).unlabel('agent', WRITER);

    await expect(taskOf(scene, issue)).rejects.toThrow('(not-admitted): it is not labelled agent');
  });

  test('of runs that two shards started, those past maxRuns end there', async () => {
    const scene = withBacklog({ maxRuns: 1 });
    const issue = admitted(scene);
    scene.sim.beforeRequest(
      ({ name }) => name === DISPATCH && scene.agentRun('implement acme/lib#9', { outcome: 'queued' }),
    );
    await scene.poll();

    await expect(taskOf(scene, issue)).rejects.toMatchObject({ annotation: 'refused: max-runs' });
  });

  test('a list that lags hides no earlier run', async () => {
    const scene = withBacklog({ maxRuns: 1 });
    const issue = admitted(scene);
    scene.sim.beforeRequest(({ name }) => name === DISPATCH && scene.agentRun('implement acme/lib#9'));
    await scene.poll();
    scene.sim.faults.lag('actions/list-workflow-runs', 2000, { times: Infinity });

    await expect(taskOf(scene, issue)).rejects.toThrow('(max-runs): backlog.maxRuns (1) earlier runs');
  });

  test('a run that its pass did not see takes the last place of maxOpen, even once it has ended', async () => {
    const scene = withBacklog({ maxOpen: 1 });
    const issue = admitted(scene);
    scene.sim.beforeRequest(
      ({ name }) => name === DISPATCH && scene.agentRun('implement acme/app#9').finish(),
    );
    await scene.poll();

    await expect(taskOf(scene, issue)).rejects.toMatchObject({ annotation: 'refused: max-open' });
  });

  test('an issue that is closed between its reads gets no model', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    scene.sim.beforeRequest(({ name }) => name === 'IssueHistories' && issue.close(WRITER));

    await expect(taskOf(scene, issue)).rejects.toThrow('(not-admitted): it has just been closed');
  });

  test("a run that a person starts needs no admission, and gets no stranger's edit", async () => {
    const scene = withBacklog();
    const issue = admitted(scene, { author: STRANGER, title: 'Dark mode' }).edit('Mine now', STRANGER);

    const { task } = await scene.compose('implement', issue);
    expect(task).toContain('Dark mode');
    expect(task).not.toContain('Mine now');
  });
});

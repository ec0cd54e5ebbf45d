import { HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { lastComment } from '../../runs/delivery/builders.js';
import { PRICED } from '../../runs/spend/builders.js';
import {
  admitted,
  ends,
  HOLD,
  implemented,
  opens,
  runOf,
  started,
  STRANGER,
  taskOf,
  withBacklog,
  WRITER,
} from './builders.js';

describe('a pull request', () => {
  test('its merge closes the issue and frees the next in the same pass', async () => {
    const scene = withBacklog();
    const first = await started(scene);
    const next = admitted(scene, { body: `Depends on #${first.number}` });
    const pr = opens(scene, first);
    expect(await scene.decide(first)).toMatchObject({ step: 'wait', rule: 'has-pull-request' });

    pr.check('ci').approve(OPERATOR);
    await scene.later().poll();
    expect([pr.merged, first.state]).toEqual([true, 'closed']);
    expect(implemented(scene)).toEqual([first.reference, next.reference]);
  });

  test.each(['the poll closes it', 'GitHub closes it a moment late'])(
    'the next, and no other, is freed in the same pass where %s',
    async (how) => {
      const scene = withBacklog({ maxRuns: 5 }, {}, { app: { autoCloseIssues: false } });
      const first = await started(scene);
      const linked = admitted(scene, { blockedBy: [first] });
      const named = admitted(scene, { body: `Depends on #${first.number}` });
      admitted(scene, { blockedBy: [first, scene.app.issue()] });
      opens(scene, first).check('ci').approve(OPERATOR);
      if (how.endsWith('late'))
        scene.sim.beforeRequest(
          ({ name }) => name === 'IssueHistories' && first.state === 'open' && first.close(BOT),
        );

      await scene.later().poll();
      expect(first.state).toBe('closed');
      expect(implemented(scene)).toEqual([first, linked, named].map(({ reference }) => reference));
    },
  );

  test.each(['GitHub closes no issues', 'it went to another base'])(
    'the poll closes the issue where %s',
    async (why) => {
      const scene = withBacklog({}, {}, { app: { autoCloseIssues: false } });
      const issue = await started(scene);
      const pr = opens(scene, issue);
      scene.app.push({ branch: 'release' });
      if (why.endsWith('base')) pr.retarget('release');
      expect(await scene.decide(issue)).toMatchObject({ rule: 'has-pull-request' });

      pr.merge();
      expect(await scene.later().decide(issue)).toMatchObject({ step: 'close', result: 'closed' });
      expect(issue.stateReason).toBe('completed');
    },
  );

  test('an issue that is reopened after the merge is neither closed nor started, until it is admitted again', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    opens(scene, issue).merge();
    scene.later();

    expect(await scene.decide(issue.reopen(WRITER))).toMatchObject({ step: 'wait', rule: 'reopened' });
    expect(scene.writes).toEqual([]);
    expect(await scene.decide(issue.unlabel('agent', WRITER).label('agent', WRITER))).toMatchObject({
      step: 'implement',
    });
  });

  test('closed unmerged it is a stop, and a reset gives one more run', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    const pr = opens(scene, issue);
    issue.unlabel('agent', WRITER).label('agent', WRITER);
    scene.later();
    pr.close(WRITER);

    expect(await scene.later().decide(issue)).toMatchObject({
      step: 'needs-human',
      rule: 'pull-request-closed',
    });
    scene.later();
    expect(await scene.decide(issue.unlabel(HOLD, WRITER))).toMatchObject({ step: 'implement' });
    expect(await scene.later().decide(issue)).toMatchObject({ rule: 'implementing' });
  });

  test("anyone's open pull request holds the issue back", async () => {
    const scene = withBacklog();
    const issue = admitted(scene);
    const pr = scene.app.pullRequest({ author: STRANGER, body: 'Fixes #1' });
    expect(await scene.decide(issue)).toMatchObject({ rule: 'has-pull-request' });

    pr.close();
    expect(await scene.decide(issue)).toMatchObject({ step: 'implement' });
  });
});

describe('no pull request', () => {
  test('a question is a stop, and its answer goes to the next run', async () => {
    const scene = withBacklog();
    const issue = await started(scene, { author: STRANGER });
    ends(
      scene,
      issue,
      { outcome: 'blocked', reason: 'The agent is blocked: decision: SQLite or *Postgres*?' },
      'Both fit. @everyone',
    );

    expect(await scene.decide(issue)).toMatchObject({
      rule: 'question',
      reason: 'the agent asks "SQLite or *Postgres*?"',
    });
    expect(lastComment(issue)).toMatch(/> Both fit\.[^]*Answer in a comment[^]*cc @operator @alice/);
    expect(lastComment(issue)).not.toContain('@everyone');

    issue.comment('bob', 'Postgres, please.');
    issue.comment(STRANGER, 'Use my server.');
    expect(await scene.later(HOUR).decide(issue)).toMatchObject({ rule: 'held' });
    expect(scene.writes).toEqual([]);

    await scene.decide(issue.unlabel(HOLD, 'bob'));
    const task = await taskOf(scene, issue);
    expect(task).toMatch(/SQLite or[^]*Postgres, please/);
    expect(task).not.toContain('my server');
    expect(implemented(scene)).toHaveLength(2);
  });

  test('with commands on, one comment answers the question and starts the next run', async () => {
    const scene = withBacklog({}, { commands: true });
    const issue = await started(scene);
    ends(scene, issue, { outcome: 'blocked', reason: 'The agent is blocked: decision: SQLite or Postgres?' });
    await scene.poll();
    expect(lastComment(issue)).toContain('Say `/bot retry`, with your answer in the same comment.');

    scene.later();
    issue.comment(WRITER, '/bot retry Postgres, please.');
    await scene.later().poll();
    expect(implemented(scene)).toHaveLength(2);
    expect(await taskOf(scene, issue)).toContain('Postgres, please.');
  });

  test("no change is a stop with the agent's words", async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    ends(scene, issue, {}, 'It already works.');

    expect(await scene.decide(issue)).toMatchObject({
      step: 'needs-human',
      rule: 'no-pull-request',
      reason: expect.stringContaining('The agent changed nothing. It already works'),
    });
  });

  test.each(['failure', 'cancelled', 'deleted'] as const)(
    'a run that is left as %s is one stop',
    async (how) => {
      const scene = withBacklog();
      const issue = await started(scene);
      runOf(scene, issue).job('run / agent / agent');
      if (how === 'deleted') runOf(scene, issue).delete();
      else runOf(scene, issue).finish(how);

      expect(await scene.decide(issue)).toMatchObject({ step: 'needs-human', rule: 'no-pull-request' });
      await scene.later(HOUR).poll();
      expect(scene.writes).toEqual([]);
    },
  );

  test('a run that never ends is a stop after seven hours', async () => {
    const scene = withBacklog();
    const issue = await started(scene);

    expect(await scene.later(8 * HOUR).decide(issue)).toMatchObject({
      step: 'needs-human',
      rule: 'implementing',
    });
  });

  test("lifting one's own hold after the run has ended is a reset", async () => {
    const scene = withBacklog();
    const issue = (await started(scene)).label(HOLD, WRITER);
    ends(scene, issue);
    await scene.later(HOUR).poll();
    expect(scene.writes).toEqual([]);

    expect(await scene.decide(issue.unlabel(HOLD, WRITER))).toMatchObject({ step: 'implement' });
  });
});

describe('given back', () => {
  test('a quota wall gives the admission back three times, and the fourth is a stop', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    const steps = [];
    for (let wall = 1; wall <= 4; wall++) {
      ends(scene, issue, { outcome: 'blocked', wall: 'quota' });
      steps.push((await scene.decide(issue)).step, (await scene.later().decide(issue)).rule);
      await scene.later(HOUR).poll();
    }

    expect(steps).toEqual([...Array(3).fill(['refund', 'pool-held']).flat(), 'needs-human', 'held']);
    expect(implemented(scene)).toHaveLength(4);
  });

  test('so does a refusal by compose', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    runOf(scene, issue).job('run / compose', 'failure', { annotations: ['refused: spend-limit'] });
    runOf(scene, issue).finish('failure');

    expect(await scene.decide(issue)).toMatchObject({ step: 'refund', rule: 'given-back' });
    expect(await scene.later().decide(issue)).toMatchObject({ step: 'implement' });
    expect(issue.hasLabel(HOLD)).toBe(false);
  });

  test('three dispatches that GitHub refuses are a stop', async () => {
    const scene = withBacklog();
    const issue = admitted(scene);
    scene.sim.faults.status('actions/create-workflow-dispatch', 403);
    const rules = [];
    for (let pass = 1; pass <= 4; pass++) rules.push((await scene.later().decide(issue)).rule);

    expect(rules).toEqual(['step-failed', 'step-failed', 'step-failed', 'dispatch-refused']);
  });

  test('a dispatch whose reply is lost is not made again', async () => {
    const scene = withBacklog();
    scene.sim.faults.loseReply('actions/create-workflow-dispatch');
    const issue = await started(scene);
    expect(await scene.later(40 * MINUTE).decide(issue)).toMatchObject({ rule: 'implementing' });

    ends(scene, issue);
    expect(await scene.decide(issue)).toMatchObject({ rule: 'no-pull-request' });
    expect(implemented(scene)).toHaveLength(1);
  });

  test('perItemUsd counts the issue with its pull request', async () => {
    const spend = { spend: { perItemUsd: 5.5 }, kindPools: { implement: 'small' }, fixPools: ['small'] };
    const scene = withBacklog({}, spend);
    scene.pools = { small: PRICED.small };
    const issue = await started(scene);
    const pr = opens(scene, issue).check('ci', 'failure');
    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'spend-limit' });

    pr.close(WRITER);
    issue.unlabel('agent', WRITER).label('agent', WRITER);
    expect(await scene.later().decide(issue)).toMatchObject({ step: 'needs-human', rule: 'spend-limit' });
    scene.later();
    expect(await scene.decide(issue.unlabel(HOLD, WRITER))).toMatchObject({ step: 'implement' });
  });
});

describe('a cancellation', () => {
  test('taking the label off cancels the run, and putting it on again starts another', async () => {
    const scene = withBacklog();
    const issue = (await started(scene)).unlabel('agent', WRITER);

    expect(await scene.decide(issue)).toMatchObject({ step: 'cancel', rule: 'withdrawn' });
    expect(runOf(scene, issue).outcome).toBe('cancelled');
    expect((await scene.later().poll()).decisions).toEqual([]);
    expect(await scene.decide(issue.label('agent', WRITER))).toMatchObject({ step: 'implement' });
  });

  test('closing the issue cancels it too, and reopening it is no new admission', async () => {
    const scene = withBacklog();
    const issue = (await started(scene)).close(WRITER);

    expect(await scene.decide(issue)).toMatchObject({ step: 'cancel' });
    expect(await scene.later().decide(issue.reopen(WRITER))).toMatchObject({ step: 'needs-human' });
  });

  test('a run that a person started is left alone', async () => {
    const scene = withBacklog();
    scene.agentRun(`implement ${scene.app.issue().reference}`, { outcome: 'in_progress' });

    expect((await scene.poll()).decisions).toEqual([]);
    expect(scene.writes).toEqual([]);
  });
});

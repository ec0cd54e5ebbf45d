import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { marker, markersOf, saying } from '../builders.js';

/** A red pull request that the poll has stopped, its rounds used. */
async function stopped(settings = {}) {
  const scene = new Scene(settings);
  const pr = scene.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  await scene.poll();
  expect(pr.labels).toEqual(['needs-human']);
  return { scene: scene.later(), pr };
}

describe('needs-human', () => {
  test('it holds a ready pull request in any letter case', async () => {
    const scene = new Scene();
    expect(await scene.decide(scene.ready().label('Needs-Human'))).toMatchObject({
      step: 'skip',
      rule: 'held',
    });
    expect(scene.writes).toEqual([]);
  });

  test('a person who takes it off gives fresh rounds', async () => {
    const { scene, pr } = await stopped();
    pr.unlabel('needs-human', OPERATOR);

    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
    expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 1 });
  });

  test('an App that takes it off resets nothing, and it is put back', async () => {
    const { scene, pr } = await stopped();
    pr.unlabel('needs-human', 'labeller[bot]');

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'hold-lifted-by-app' });
    expect([scene.writes, pr.labels]).toEqual([['issues/add-labels'], ['needs-human']]);
  });

  test("nor can an App lift a person's hold on a ready pull request", async () => {
    const scene = new Scene();
    const pr = scene.ready().label('needs-human', OPERATOR).unlabel('needs-human', 'stale[bot]');
    await scene.poll();

    expect([pr.merged, pr.labels]).toEqual([false, ['needs-human']]);
  });

  test('where the poll may not label, it says how a person lifts that hold', async () => {
    const scene = new Scene({ mergeAuthors: ['dependabot[bot]'] });
    const pr = scene.ready({ author: 'dependabot[bot]', fork: false });
    pr.label('needs-human', OPERATOR).unlabel('needs-human', 'stale[bot]');
    expect(await scene.decide(pr)).toMatchObject({
      step: 'wait',
      reason: saying('put it on and take it off'),
    });

    pr.label('needs-human', OPERATOR).unlabel('needs-human', OPERATOR);
    expect(await scene.decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('a stop that another pass writes during the last read is not taken for a reset', async () => {
    const scene = new Scene();
    const pr = scene.red();
    scene.sim.afterRequest(({ name }) => {
      if (name === 'Comments')
        pr.label('needs-human', BOT).comment(BOT, marker({ rounds: 0, stopped: true }));
    });

    expect(await scene.decide(pr)).toMatchObject({ step: 'skip', rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test('a stop that lost its comment gets it from a later pass, once', async () => {
    const scene = new Scene();
    const pr = scene.open({ draft: true });
    scene.sim.faults.badGateway('issues/create-comment', { times: 1 });
    await scene.poll();
    expect([pr.labels, pr.comments]).toEqual([['needs-human'], []]);

    await scene.later(10 * MINUTE).poll();
    await scene.later(10 * MINUTE).poll();
    expect(markersOf(pr)).toMatchObject([{ stopped: true }]);
  });

  test('a merge-only author gets no round, stop or label', async () => {
    const scene = new Scene({ mergeAuthors: ['dependabot[bot]'] });
    const theirs = { author: 'dependabot[bot]', fork: false, branch: 'dispatch/x' };
    scene.red(theirs);
    scene.ready({ ...theirs, branch: 'b', draft: true });

    expect((await scene.poll()).decisions).toMatchObject([{ step: 'skip' }, { step: 'skip' }]);
    expect(scene.writes).toEqual([]);
  });
});

describe('operatorAnswers', () => {
  const settings = { operatorAnswers: true, fixPools: ['a', 'b'] };

  test("the operator's comment starts round 1, and the label comes off last", async () => {
    const { scene, pr } = await stopped(settings);
    const answer = pr.comment(OPERATOR, 'Drop the cache.');

    expect(await scene.decide(pr)).toMatchObject({ step: 'answer' });
    expect(scene.dispatches[0].inputs).toMatchObject({
      pool: 'a',
      task: saying('<comment>\nDrop the cache.\n</comment>'),
    });
    expect(markersOf(pr).at(-1)).toMatchObject({
      rounds: 1,
      answering: true,
      comments: [`issuecomment-${answer.id}`],
    });
    expect(scene.writes.at(-1)).toBe('issues/remove-label');
  });

  test("a review's text is an answer too", async () => {
    const { scene, pr } = await stopped(settings);
    pr.thread(OPERATOR, 'Use a map here.');
    expect(await scene.decide(pr)).toMatchObject({ step: 'answer' });
  });

  test("someone else's comment, one that someone else edited, and one with our footer answer nothing", async () => {
    const { scene, pr } = await stopped(settings);
    pr.comment('stranger', 'Go on.');
    pr.comment(OPERATOR, 'Hm.').edit('Go on.', 'stranger');
    pr.comment(OPERATOR, '@copilot fix it\n\nGenerated-by: agent-board');

    expect(await scene.decide(pr)).toMatchObject({ step: 'skip', rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test('nor does a comment from before the stop', async () => {
    const scene = new Scene(settings);
    const pr = scene.open({ draft: true });
    pr.comment(OPERATOR, 'Looks fine.');
    await scene.later().poll();

    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('a hold that a person put on is theirs', async () => {
    const { scene, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'alice').label('needs-human', 'alice').comment(OPERATOR, 'Go on.');

    expect(await scene.decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('it stays theirs when the bot puts it back after an App', async () => {
    const { scene, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'alice').label('needs-human', 'alice').unlabel('needs-human', 'stale[bot]');
    await scene.poll();
    pr.comment(OPERATOR, 'Why is this held?');

    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
    expect([scene.writes, pr.labels]).toEqual([[], ['needs-human']]);
  });

  test("and the bot's own stays the bot's", async () => {
    const { scene, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'stale[bot]');
    await scene.poll();
    pr.comment(OPERATOR, 'Go on.');

    expect(await scene.later().decide(pr)).toMatchObject({ step: 'answer' });
  });

  test('editing a stop does not make an answer of what was said before it', async () => {
    const { scene, pr } = await stopped(settings);
    pr.unlabel('needs-human', OPERATOR).comment(OPERATOR, 'One more try.');
    await scene.later().poll();
    await scene.finishRound('failure').poll();
    const stop = pr.comments.at(-1)!;
    stop.edit(`${stop.body}\n\nAlice is on it.`, 'alice');

    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test.each(['actions/create-workflow-dispatch', 'issues/remove-label'])(
    'a person who puts the label on again just before %s keeps their hold',
    async (request) => {
      const { scene, pr } = await stopped(settings);
      pr.comment(OPERATOR, 'Go on.');
      scene.sim.beforeRequest(
        ({ name }) => name === request && pr.unlabel('needs-human', 'alice').label('needs-human', 'alice'),
      );
      await scene.poll();

      expect(pr.labels).toEqual(['needs-human']);
    },
  );

  test('a pass that dies before the label is off leaves it to the next, which starts no second run', async () => {
    const { scene, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    scene.sim.faults.badGateway('issues/remove-label', { times: 1 });
    await scene.poll();
    expect(pr.labels).toEqual(['needs-human']);

    await scene.later(10 * MINUTE).poll();
    expect([pr.labels, scene.dispatches.length]).toEqual([[], 1]);
  });

  test('a run that cannot start adds a new stop, and the operator answers again', async () => {
    const { scene, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    scene.sim.faults.status('actions/create-workflow-dispatch', 404, { times: 1 });

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
    pr.comment(OPERATOR, 'Now try.');
    expect(await scene.decide(pr)).toMatchObject({ step: 'answer' });
  });

  test('an answer survives a rate limit', async () => {
    const { scene, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    scene
      .later()
      .sim.faults.secondaryLimit('actions/create-workflow-dispatch', { retryAfter: 3600, times: 1 });
    await scene.poll();

    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ step: 'answer' });
  });

  test("nothing merges until the answer's run has succeeded", async () => {
    const { scene, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    await scene.poll();
    pr.push().check('ci').approve(OPERATOR);

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'answer-round' });
    expect(await scene.finishRound('failure').decide(pr)).toMatchObject({ step: 'needs-human' });
  });
});

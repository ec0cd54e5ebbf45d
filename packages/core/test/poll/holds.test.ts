import { describe, expect, test } from '@jest/globals';
import { HOUR, MINUTE } from '../../src/model/time.js';
import { BOT, Fleet, marker, markersOf, OPERATOR, saying } from './fleet.js';

/** A red pull request that the poll has stopped, its rounds used. */
async function stopped(settings = {}) {
  const fleet = new Fleet(settings);
  const pr = fleet.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  await fleet.poll();
  expect(pr.labels).toEqual(['needs-human']);
  return { fleet: fleet.later(), pr };
}

describe('needs-human', () => {
  test('it holds a ready pull request in any letter case', async () => {
    const fleet = new Fleet();
    expect(await fleet.decide(fleet.ready().label('Needs-Human'))).toMatchObject({
      step: 'skip',
      rule: 'held',
    });
    expect(fleet.writes).toEqual([]);
  });

  test('a person who takes it off gives fresh rounds', async () => {
    const { fleet, pr } = await stopped();
    pr.unlabel('needs-human', OPERATOR);

    expect(await fleet.decide(pr)).toMatchObject({ step: 'fix' });
    expect(markersOf(pr).at(-1)).toMatchObject({ rounds: 1 });
  });

  test('an App that takes it off resets nothing, and it is put back', async () => {
    const { fleet, pr } = await stopped();
    pr.unlabel('needs-human', 'labeller[bot]');

    expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'hold-lifted-by-app' });
    expect([fleet.writes, pr.labels]).toEqual([['issues/add-labels'], ['needs-human']]);
  });

  test("nor can an App lift a person's hold on a ready pull request", async () => {
    const fleet = new Fleet();
    const pr = fleet.ready().label('needs-human', OPERATOR).unlabel('needs-human', 'stale[bot]');
    await fleet.poll();

    expect([pr.merged, pr.labels]).toEqual([false, ['needs-human']]);
  });

  test('where the poll may not label, it says how a person lifts that hold', async () => {
    const fleet = new Fleet({ mergeAuthors: ['dependabot[bot]'] });
    const pr = fleet.ready({ author: 'dependabot[bot]', fork: false });
    pr.label('needs-human', OPERATOR).unlabel('needs-human', 'stale[bot]');
    expect(await fleet.decide(pr)).toMatchObject({
      step: 'wait',
      reason: saying('put it on and take it off'),
    });

    pr.label('needs-human', OPERATOR).unlabel('needs-human', OPERATOR);
    expect(await fleet.decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('a stop that another pass writes during the last read is not taken for a reset', async () => {
    const fleet = new Fleet();
    const pr = fleet.red();
    fleet.sim.afterRequest(({ name }) => {
      if (name === 'Comments')
        pr.label('needs-human', BOT).comment(BOT, marker({ rounds: 0, stopped: true }));
    });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'skip', rule: 'held' });
    expect(fleet.writes).toEqual([]);
  });

  test('a stop that lost its comment gets it from a later pass, once', async () => {
    const fleet = new Fleet();
    const pr = fleet.open({ draft: true });
    fleet.sim.faults.badGateway('issues/create-comment', { times: 1 });
    await fleet.poll();
    expect([pr.labels, pr.comments]).toEqual([['needs-human'], []]);

    await fleet.later(10 * MINUTE).poll();
    await fleet.later(10 * MINUTE).poll();
    expect(markersOf(pr)).toMatchObject([{ stopped: true }]);
  });

  test('a merge-only author gets no round, stop or label', async () => {
    const fleet = new Fleet({ mergeAuthors: ['dependabot[bot]'] });
    const theirs = { author: 'dependabot[bot]', fork: false, branch: 'dispatch/x' };
    fleet.red(theirs);
    fleet.ready({ ...theirs, branch: 'b', draft: true });

    expect((await fleet.poll()).decisions).toMatchObject([{ step: 'skip' }, { step: 'skip' }]);
    expect(fleet.writes).toEqual([]);
  });
});

describe('operatorAnswers', () => {
  const settings = { operatorAnswers: true, fixPools: ['a', 'b'] };

  test("the operator's comment starts round 1, and the label comes off last", async () => {
    const { fleet, pr } = await stopped(settings);
    const answer = pr.comment(OPERATOR, 'Drop the cache.');

    expect(await fleet.decide(pr)).toMatchObject({ step: 'answer' });
    expect(fleet.dispatches[0].inputs).toMatchObject({
      pool: 'a',
      task: saying('<comment>\nDrop the cache.\n</comment>'),
    });
    expect(markersOf(pr).at(-1)).toMatchObject({
      rounds: 1,
      answering: true,
      comments: [`issuecomment-${answer.id}`],
    });
    expect(fleet.writes.at(-1)).toBe('issues/remove-label');
  });

  test("a review's text is an answer too", async () => {
    const { fleet, pr } = await stopped(settings);
    pr.thread(OPERATOR, 'Use a map here.');
    expect(await fleet.decide(pr)).toMatchObject({ step: 'answer' });
  });

  test("someone else's comment, one that someone else edited, and one with our footer answer nothing", async () => {
    const { fleet, pr } = await stopped(settings);
    pr.comment('stranger', 'Go on.');
    pr.comment(OPERATOR, 'Hm.').edit('Go on.', 'stranger');
    pr.comment(OPERATOR, '@copilot fix it\n\nGenerated-by: agent-board');

    expect(await fleet.decide(pr)).toMatchObject({ step: 'skip', rule: 'held' });
    expect(fleet.writes).toEqual([]);
  });

  test('nor does a comment from before the stop', async () => {
    const fleet = new Fleet(settings);
    const pr = fleet.open({ draft: true });
    pr.comment(OPERATOR, 'Looks fine.');
    await fleet.later().poll();

    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('a hold that a person put on is theirs', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'alice').label('needs-human', 'alice').comment(OPERATOR, 'Go on.');

    expect(await fleet.decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('it stays theirs when the bot puts it back after an App', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'alice').label('needs-human', 'alice').unlabel('needs-human', 'stale[bot]');
    await fleet.poll();
    pr.comment(OPERATOR, 'Why is this held?');

    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
    expect([fleet.writes, pr.labels]).toEqual([[], ['needs-human']]);
  });

  test("and the bot's own stays the bot's", async () => {
    const { fleet, pr } = await stopped(settings);
    pr.unlabel('needs-human', 'stale[bot]');
    await fleet.poll();
    pr.comment(OPERATOR, 'Go on.');

    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'answer' });
  });

  test('editing a stop does not make an answer of what was said before it', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.unlabel('needs-human', OPERATOR).comment(OPERATOR, 'One more try.');
    await fleet.later().poll();
    await fleet.finishRound('failure').poll();
    const stop = pr.comments.at(-1)!;
    stop.edit(`${stop.body}\n\nAlice is on it.`, 'alice');

    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test.each(['actions/create-workflow-dispatch', 'issues/remove-label'])(
    'a person who puts the label on again just before %s keeps their hold',
    async (request) => {
      const { fleet, pr } = await stopped(settings);
      pr.comment(OPERATOR, 'Go on.');
      fleet.sim.beforeRequest(
        ({ name }) => name === request && pr.unlabel('needs-human', 'alice').label('needs-human', 'alice'),
      );
      await fleet.poll();

      expect(pr.labels).toEqual(['needs-human']);
    },
  );

  test('a pass that dies before the label is off leaves it to the next, which starts no second run', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    fleet.sim.faults.badGateway('issues/remove-label', { times: 1 });
    await fleet.poll();
    expect(pr.labels).toEqual(['needs-human']);

    await fleet.later(10 * MINUTE).poll();
    expect([pr.labels, fleet.dispatches.length]).toEqual([[], 1]);
  });

  test('a run that cannot start adds a new stop, and the operator answers again', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    fleet.sim.faults.status('actions/create-workflow-dispatch', 404, { times: 1 });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
    pr.comment(OPERATOR, 'Now try.');
    expect(await fleet.decide(pr)).toMatchObject({ step: 'answer' });
  });

  test('an answer survives a rate limit', async () => {
    const { fleet, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    fleet
      .later()
      .sim.faults.secondaryLimit('actions/create-workflow-dispatch', { retryAfter: 3600, times: 1 });
    await fleet.poll();

    expect(await fleet.later(HOUR).decide(pr)).toMatchObject({ step: 'answer' });
  });

  test("nothing merges until the answer's run has succeeded", async () => {
    const { fleet, pr } = await stopped(settings);
    pr.comment(OPERATOR, 'Go on.');
    await fleet.poll();
    pr.push().check('ci').approve(OPERATOR);

    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'answer-round' });
    expect(await fleet.finishRound('failure').decide(pr)).toMatchObject({ step: 'needs-human' });
  });
});

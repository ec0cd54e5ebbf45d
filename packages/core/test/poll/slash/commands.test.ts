import { DAY, HOUR, Notifications } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { adviceLine } from '../../../src/poll/explanation.js';
import { BOT, FOOTER, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';
import { commanded, HOLD, replies, stopped, STRANGER, writesOf } from './builders.js';

describe('what is a command', () => {
  test('with `commands` off, nothing is, and nothing is read for it', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    pr.comment('dev', '/bot hold');
    await scene.poll();
    expect([pr.merged, replies(pr)]).toEqual([true, []]);
    expect(scene.sim.requests.map(({ name }) => name)).not.toContain('LatestRemarks');
  });

  test("nothing of a stranger, an App, an agent's account, another editor, ourselves or yesterday", async () => {
    const { scene, page } = commanded();
    const pr = scene.open().check('ci');
    pr.comment('dev', '/bot hold');
    scene.later(DAY + HOUR);
    for (const item of [pr, scene.app.issue(), page]) {
      for (const text of ['/bot hold', '/bot why', '/bot pause', '/bot fix', '/bot dance', '/approve']) {
        for (const author of [STRANGER, 'helper[bot]', BOT]) item.comment(author, text);
        item.comment('dev', 'Nice.').edit(text, 'other');
        item.comment(OPERATOR, `${text}\n\n${FOOTER}`);
      }
    }
    expect((await scene.poll()).errors).toEqual([]);
    expect(writesOf(scene)).toEqual([]);
    expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ result: 'merged' });
  });

  test("a review's text is, and so is a comment under thirty newer ones, on the thirtieth issue", async () => {
    const { scene } = commanded();
    const pr = scene.ready();
    pr.review('dev', 'COMMENTED', { body: 'Not yet.\r\n/Bot Hold' });
    const issue = scene.app.issue();
    issue.comment('dev', '/bot hold');
    for (let count = 0; count < 30; count++) issue.comment(STRANGER, '+1');
    for (let count = 0; count < 30; count++) scene.later().app.issue();
    await scene.poll();
    expect([pr.labels, pr.merged, issue.labels]).toEqual([[HOLD], false, [HOLD]]);
  });

  test.each([
    ['/bot dance', 'There is no command `dance`. These work here:\n\n- `/bot '],
    ['/bot constructor', 'There is no command `constructor`.'],
    ['/bot', 'It names no command.'],
    ['/bot pause', 'It works on [the page](https://github.com/acme/ops/issues/1).'],
    ['/bot retry', 'Only the operator, an approver or its owner may give it. Ask operator.'],
    ['/Approve', 'it approves nothing. Submit an approving review under [Files changed]'],
  ])('%j gets one reply in all', async (text, reply) => {
    const { scene } = commanded();
    const pr = scene.open().check('ci');
    pr.comment('dev', text);
    await scene.poll();
    expect([writesOf(scene), replies(pr)]).toEqual([['issues/create-comment'], [saying(reply)]]);
    await scene.later().poll();
    expect(writesOf(scene)).toEqual([]);
  });

  test('two passes at once take it once', async () => {
    const { scene } = commanded();
    const pr = await stopped(scene);
    pr.comment(OPERATOR, '/bot fix');
    await Promise.all([scene.poll(), scene.poll()]);
    await scene.later().poll();
    expect([scene.dispatches.length, replies(pr).filter((reply) => reply.startsWith('Took')).length]).toEqual(
      [1, 1],
    );
  });

  test('past `max-writes` it waits, and a hold goes first', async () => {
    const { scene } = commanded();
    const [held, asked] = [scene.app.issue(), scene.later().app.issue()];
    held.comment('dev', '/bot hold');
    scene.later();
    asked.comment('dev', '/bot why');
    await scene.poll({ maxWrites: 1 });
    expect([held.labels, replies(asked)]).toEqual([[HOLD], []]);
  });

  test('a preview shows it, and the wait that it causes', async () => {
    const { scene } = commanded();
    scene.ready().comment('dev', '/bot hold');
    expect((await scene.poll({ apply: false })).decisions).toMatchObject([
      { step: HOLD, rule: 'slash-command', reason: 'dev said /bot hold' },
      { step: 'wait', rule: 'command' },
    ]);
    expect(scene.writes).toEqual([]);
  });

  test('it is no answer to a stop, and starts no triage', async () => {
    const { scene } = commanded({ operatorAnswers: true, notifications: { reasons: ['mention'] } });
    const pr = await stopped(scene);
    const issue = scene.app.issue();
    for (const item of [pr, issue]) item.comment(OPERATOR, '/bot why');
    scene.sim.part(Notifications).send(BOT, issue, 'mention');
    await scene.poll();
    expect([pr.labels, scene.dispatches, replies(issue)]).toEqual([
      [HOLD],
      [],
      [saying('Nothing holds it.')],
    ]);
  });
});

describe('hold and stop', () => {
  test("label it, cancel its runs and no other's, and do not come back once lifted", async () => {
    const { scene } = commanded();
    const [pr, other] = [scene.red(), scene.red()];
    await scene.poll();
    scene.later();
    pr.comment('dev', '/bot stop');
    await scene.poll();
    const outcomes = scene.dispatches.map(({ run }) => run.outcome === 'cancelled');
    expect([pr.labels, other.labels, outcomes]).toEqual([[HOLD], [], [true, false]]);
    expect(replies(pr)).toEqual([saying('It is labelled `needs-human`. Cancelled 1 run.')]);

    pr.push().check('ci').approve(OPERATOR).unlabel(HOLD, 'dev');
    expect(await scene.later().decide(pr)).toMatchObject({ result: 'merged' });
  });

  test.each([BOT, 'someone'])("take %s's pull request out of the merge queue", async (author) => {
    const { scene } = commanded();
    scene.app.mergeQueue();
    const pr = scene.ready({ author }).enqueue();
    pr.comment('dev', '/bot hold');
    await scene.poll();
    expect([pr.queued, pr.labels]).toEqual([false, [HOLD]]);
  });

  test('one that arrives just before the merge stops it, and is taken in the same pass', async () => {
    const { scene } = commanded();
    const pr = scene.ready();
    scene.sim.afterRequest(({ name }) => name === 'PullRequestDetails' && pr.comment('dev', '/bot hold'));
    await scene.poll();
    expect([pr.merged, pr.labels]).toEqual([false, [HOLD]]);
  });

  test('one whose author cannot be looked up stops the merge too', async () => {
    const { scene } = commanded();
    const pr = scene.ready();
    pr.comment('dev', '/bot hold');
    scene.sim.faults.status('repos/get-collaborator-permission-level', 502);
    expect((await scene.poll()).errors).not.toEqual([]);
    expect(writesOf(scene)).toEqual([]);
  });

  test('a claim does not expire', async () => {
    const { scene } = commanded();
    const pr = scene.ready();
    pr.comment('dev', '/bot hold');
    scene.sim.faults.status('issues/add-labels', 403, { times: 1 });
    await scene.poll();
    scene.later(3 * DAY);
    for (let count = 0; count < 80; count++) scene.open({ author: 'someone' });
    scene.later(2 * DAY);
    await scene.poll();
    expect([pr.merged, pr.labels, replies(pr)]).toEqual([false, [HOLD], [saying('Took')]]);
  });

  test("the hold is its author's: neither an answer nor the supervisor lifts it", async () => {
    const { scene } = commanded({ operatorAnswers: true });
    const [pr, issue] = [await stopped(scene), scene.app.issue()];
    for (const item of [pr, issue]) item.comment('dev', '/bot hold');
    await scene.poll();
    scene.later();
    pr.comment(OPERATOR, 'Try the other parser.');
    expect(await scene.decide(pr)).toMatchObject({ rule: 'held', on: 'dev' });

    await scene.withAgent({ dailyCaps: { remove_needs_human: 5, clear_needs_human: 5 } }).look();
    const comment = issue.comment(OPERATOR, '/release').id;
    for (const request of [
      { action: 'remove_needs_human', item: pr.number },
      { action: 'clear_needs_human', item: issue.number, evidence: 'operator_comment', comment },
    ]) {
      const { reason } = await scene.executeComment([
        { type: 'supervisor_action', repository: 'acme/app', ...request },
      ]);
      expect(reason).toContain('only a person lifts it');
    }
    expect([pr.labels, issue.labels, scene.dispatches]).toEqual([[HOLD], [HOLD], []]);
  });
});

describe('retry', () => {
  test('gives a stopped pull request fresh rounds in the same pass, once', async () => {
    const { scene } = commanded();
    const pr = await stopped(scene);
    pr.comment(OPERATOR, '/bot retry');
    await scene.poll();
    expect([pr.labels, markersOf(pr).at(-1).rounds, scene.dispatches.length]).toEqual([[], 1, 1]);

    await scene.finishRound('failure').poll();
    await scene.later().poll();
    expect([pr.labels, scene.dispatches.length, replies(pr).length]).toEqual([[HOLD], 1, 1]);
  });

  test('after `stop` it starts again, though the round was cancelled', async () => {
    const { scene } = commanded({ approvers: ['dev'] });
    const pr = scene.red();
    await scene.poll();
    for (const text of ['/bot stop', '/bot retry']) {
      scene.later();
      pr.comment('dev', text);
    }
    await scene.later().poll();
    expect([pr.labels, markersOf(pr).at(-1).rounds, scene.dispatches.length]).toEqual([[], 1, 2]);
  });

  test('so it does once the label is taken off by hand, with its round given back', async () => {
    const { scene } = commanded();
    const pr = scene.red();
    await scene.poll();
    pr.comment('dev', '/bot stop');
    await scene.later().poll();
    pr.unlabel(HOLD, 'dev');
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'refund' });
    await scene.later().poll();
    expect([pr.labels, markersOf(pr).at(-1).rounds, scene.dispatches.length]).toEqual([[], 1, 2]);
  });

  test('says that its text starts no round by itself', async () => {
    const { scene } = commanded();
    const pr = scene.open().check('ci').label(HOLD);
    scene.later();
    pr.comment(OPERATOR, '/bot retry and rename it');
    await scene.poll();
    expect([replies(pr), scene.dispatches]).toEqual([[saying('say `/bot fix` and the text')], []]);
  });

  test('a stop names it, and is no command where the bot is the operator', async () => {
    const { scene } = commanded({}, { bot: OPERATOR });
    const pr = await stopped(scene);
    await scene.poll();
    expect([pr.comments.at(-1)!.body, pr.labels, replies(pr)]).toEqual([saying('`/bot retry`'), [HOLD], []]);
  });

  test("an issue's owner may, whether they opened it or were assigned the bot's", async () => {
    const { scene } = commanded();
    const issues = [scene.app.issue({ author: 'dev' }), scene.app.issue({ author: BOT }).assign('dev')];
    for (const issue of issues) issue.label(HOLD, BOT).comment('dev', '/bot retry');
    await scene.poll();
    expect(issues.map(({ labels }) => labels)).toEqual([[], []]);
  });

  test('it lifts no hold that came after it, and no other label', async () => {
    const { scene } = commanded();
    const issues = [scene.app.issue(), scene.app.issue().label('blocked').label(HOLD), scene.app.issue()];
    for (const issue of issues) issue.comment(OPERATOR, '/bot retry');
    scene.later();
    issues[0].label(HOLD, 'dev');
    await scene.poll();
    expect(issues.flatMap(replies)).toEqual(
      ['held after you wrote', 'labelled blocked', 'not stopped'].map(saying),
    );
    expect(new Set(writesOf(scene))).toEqual(new Set(['issues/create-comment']));
  });
});

describe('why', () => {
  test('says what explain says', async () => {
    const { scene } = commanded();
    const pr = scene.open().check('ci');
    pr.comment('dev', '/bot why?');
    await scene.poll();
    const { decision, unblock } = (await scene.explain(pr)).explanation;
    expect(replies(pr)).toEqual([saying(`(\`approval\`): ${decision.reason}.`)]);
    expect(replies(pr)).toEqual([saying(adviceLine(unblock))]);
  });

  test("keeps GitHub's word on a team out of a public repository", async () => {
    const { scene } = commanded({ feedback: { from: ['@acme/secret'] } });
    const pr = scene.open().check('ci');
    pr.review('dev', 'COMMENTED', { body: '/bot why' });
    await scene.poll();
    expect(replies(pr)).toEqual([saying('threads-unread')]);
    expect(replies(pr)[0]).not.toContain('secret');
  });

  test.each([
    [false, '`maxRunsPerDay` is reached.'],
    [true, 'maxRunsPerDay (1) is reached'],
  ])("gives the fleet's figures only in a private repository: %s", async (isPrivate, words) => {
    const { scene } = commanded({ maxRunsPerDay: 1 }, { app: { private: isPrivate } });
    scene.agentRun('fix acme/app#99');
    const pr = scene.red();
    pr.comment('dev', '/bot why');
    const { decisions } = await scene.poll();
    expect(replies(pr)).toEqual([saying(words)]);
    expect(decisions[0].reason.includes('dev')).toBe(!isPrivate);
  });
});

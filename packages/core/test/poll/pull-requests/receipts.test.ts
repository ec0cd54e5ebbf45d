import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { writeRunRecord } from '../../../src/formats/run.js';
import { BOT, FOOTER, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

const MERGE = 'pulls/merge';
const COMMENT = 'issues/create-comment';

function receiptsOn(pr: PullRequest): string[] {
  return pr.comments
    .filter(({ body }) => body.startsWith('<!-- agent-board-receipt: '))
    .map(({ body }) => body.slice(body.indexOf('\n') + 1).replaceAll('\\', ''));
}

const short = (sha: string) => sha.slice(0, 12);
const cost = (run: number, usd: number) => writeRunRecord({ run, cost: { usd, partial: false } });

describe('receipts', () => {
  test('say who approved which commit, the checks, the rounds and the cost, and explain shows that', async () => {
    const scene = new Scene({ receipts: true });
    const issue = scene.app.issue();
    issue.comment(BOT, cost(1, 2));
    const pr = scene.red({ body: `Closes #${issue.number}` });
    await scene.poll();
    pr.push().check('ci').check('docs', 'skipped').comment(BOT, cost(scene.dispatches[0]!.run.id, 1.5));
    scene.finishRound();

    expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ result: 'merged' });

    const lines = [
      `Approval: ${OPERATOR} approved ${short(pr.sha)}.`,
      'Checks: ci and docs passed, of which 1 skipped or neutral.',
      'Rounds: 1.',
      'Cost: $3.50, in 2 runs.',
    ];
    expect(receiptsOn(pr)).toEqual([
      `Cleared ${short(pr.sha)} to merge.\n\n- ${lines.join('\n- ')}\n\n${FOOTER}`,
    ]);
    expect(await scene.explain(pr)).toMatchObject({ explanation: { notes: lines } });
  });

  test('do not call an unrecorded cost nothing', async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.red();
    await scene.poll();
    pr.push().check('ci');
    await scene.finishRound().decide(pr.approve(OPERATOR));

    expect(receiptsOn(pr)[0]).toContain('Cost: not known, in 1 run.');
  });

  test('name the commit that was read, where the approval was kept', async () => {
    const scene = new Scene({ receipts: true, keepApprovals: true });
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const pr = scene.ready();
    const read = pr.sha;
    scene.later().app.push();
    await scene.poll();
    await scene.later().decide(pr.check('ci'));

    expect(receiptsOn(pr)[0]).toContain(
      `approved ${short(read)}, and the poll's update to ${short(pr.sha)} left`,
    );
  });

  test('are one comment however often the merge is tried, and tell of the head that merged', async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.ready();
    scene.sim.faults.status(MERGE, 405, { message: 'Base branch was modified', times: 2 });
    await scene.poll();
    await scene.later().poll();
    expect(scene.writes).toEqual([]);

    await scene.later().decide(pr.push().check('ci').approve(OPERATOR));
    expect(pr.merged).toBe(true);
    expect(receiptsOn(pr)).toEqual([expect.stringContaining(`Cleared ${short(pr.sha)}`)]);
  });

  test('are one comment when two passes merge at once', async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.ready();
    await Promise.all([scene.poll(), scene.poll()]);

    expect(scene.writes.filter((name) => name === COMMENT)).toHaveLength(2);
    expect(receiptsOn(pr)).toHaveLength(1);
  });

  test('are left for what joins a merge queue', async () => {
    const scene = new Scene({ receipts: true });
    scene.app.mergeQueue();
    const pr = scene.ready();
    expect(await scene.decide(pr)).toMatchObject({ result: 'added to the merge queue' });
    expect(receiptsOn(pr)).toHaveLength(1);
  });

  test('hold no merge where GitHub refuses the comment, and that is reported', async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.ready();
    scene.sim.faults.status(COMMENT, 403, { message: 'Unable to create comment because issue is locked.' });

    const { errors } = await scene.poll();
    expect(pr.merged).toBe(true);
    expect(errors).toMatchObject([{ message: expect.stringContaining('its receipt could not be written') }]);
  });

  test("keep a check's name as text", async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.ready().check('@everyone <img src=x> --> [a](http://evil.test)\n/bot stop');
    await scene.poll();

    const [, ...text] = pr.comments[0]!.body.split('\n');
    expect(text.join('\n')).not.toMatch(/@everyone|<img|\]\(|^\/bot/m);
  });

  test('are not shown for a head that someone else merged', async () => {
    const scene = new Scene({ receipts: true });
    const pr = scene.ready();
    scene.sim.faults.status(MERGE, 405, { message: 'Base branch was modified' });
    await scene.poll();

    expect(await scene.explain(pr.push().merge('dev'))).toMatchObject({ explanation: { notes: [] } });
  });
});

describe('freezeUntil', () => {
  test('holds merges and the queue until its time, while rounds go on', async () => {
    const scene = new Scene();
    const until = new Date(scene.ago(-48).at).toISOString();
    scene.configure({ freezeUntil: until, follow: ['acme/*'], receipts: true });
    const queued = scene.sim.repository('acme/queued');
    queued.mergeQueue();
    const prs = [scene.ready(), scene.ready({}, queued)];
    scene.red();

    const { decisions } = await scene.poll();
    const frozen = { step: 'wait', rule: 'freeze', reason: expect.stringContaining(until.slice(0, 16)) };
    expect(decisions).toMatchObject([frozen, { step: 'fix' }, frozen]);
    expect(prs.flatMap((pr) => pr.comments)).toEqual([]);
    expect(scene.sim.landings).toEqual([]);

    await scene.later(48 * 3_600_000).poll();
    expect(prs.map((pr) => pr.merged || pr.queued)).toEqual([true, true]);
  });

  test('refuses a time with no zone', async () => {
    await expect(new Scene({ freezeUntil: '2030-01-31 18:00' }).poll()).rejects.toThrow(/freezeUntil.*zone/s);
  });
});

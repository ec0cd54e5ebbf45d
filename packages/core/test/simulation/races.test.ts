/** Races that need exact timing, each as one short story. */
import { HOUR, MINUTE, SECOND } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { BOT, Fleet, marker, OPERATOR } from '../poll/fleet.js';
import { Fleet as Supervisor } from '../requests/fleet.js';

const HOLD = 'needs-human';

function stopped() {
  const fleet = new Fleet({ operatorAnswers: true });
  const pr = fleet.red().label(HOLD, BOT);
  pr.comment(BOT, marker({ rounds: 2, stopped: true, sha: pr.sha }));
  return { fleet: fleet.later(HOUR), pr };
}

describe('a hold', () => {
  test.each(['stopped', 'released'] as const)(
    "that a person puts on under the executor's removal is put back (%s)",
    async (which) => {
      const fleet = new Supervisor();
      const made = fleet[which]();
      const [item, request] = 'pr' in made ? [made.pr, made.remove] : [made.issue, made.clear];
      fleet.sim.beforeRequest(({ name }) => {
        if (name === 'issues/remove-label') item.unlabel(HOLD, OPERATOR).label(HOLD, OPERATOR);
      });

      expect(await fleet.execute([request])).toMatchObject({ outcome: 'failed' });
      expect([item.labels, fleet.entry]).toEqual([[HOLD], [expect.stringContaining('changed hands')]]);
    },
  );

  test("of a person's stays theirs once the bot has put it back for an App", async () => {
    const { fleet, pr } = stopped();
    pr.unlabel(HOLD, OPERATOR).label(HOLD, OPERATOR).unlabel(HOLD, 'labeller[bot]');
    await fleet.poll();
    pr.comment(OPERATOR, 'I am looking into it.');

    expect(await fleet.later(HOUR).decide(pr)).toMatchObject({ rule: 'held' });
    expect(fleet.writes).toEqual([]);
  });

  test('is not lifted by what the operator said before it', async () => {
    const { fleet, pr } = stopped();
    pr.unlabel(HOLD, OPERATOR).comment(OPERATOR, 'Go on.');
    fleet.later();
    pr.label(HOLD, BOT);

    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
    expect(fleet.writes).toEqual([]);
  });

  test('is not lifted by a comment from just before it, within the same second', async () => {
    const fleet = new Fleet({ operatorAnswers: true });
    const pr = fleet.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    pr.comment(OPERATOR, 'Any news?');
    await fleet.poll();

    expect(await fleet.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('whose label has just gone waits until the timeline says who took it', async () => {
    const { fleet, pr } = stopped();
    pr.unlabel(HOLD, 'labeller[bot]');
    fleet.sim.faults.lag('*', 5 * SECOND);

    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'hold-lifted-by-app' });
    expect(fleet.writes).toEqual([]);
    expect(await fleet.later(MINUTE).decide(pr)).toMatchObject({ result: `put ${HOLD} back` });
  });
});

test('a stop that a slow pass posts after the reset gives no second reset', async () => {
  const fleet = new Fleet();
  const pr = fleet.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  const unhook = fleet.sim.beforeRequest(async ({ name }) => {
    if (name !== 'issues/create-comment') return;
    unhook();
    await fleet.later(6 * MINUTE).poll();
    pr.unlabel(HOLD, OPERATOR);
    await fleet.later().poll();
  });
  await fleet.poll();

  expect(await fleet.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-for-this-head' });
  expect(fleet.dispatches).toHaveLength(1);
});

describe('an approval that is dismissed while the pass sits out a rate limit', () => {
  function dismissedDuring(fleet: Fleet, name: string, skip: number) {
    const pr = fleet.ready();
    fleet.sim.faults.secondaryLimit(name, { retryAfter: 60, skip, times: 1 });
    fleet.sim.afterRequest(({ status }) => status === 403 && pr.reviews[0].dismiss());
    return pr;
  }

  test('is not merged on the read from before the wait', async () => {
    const fleet = new Fleet();
    const pr = dismissedDuring(fleet, 'actions/get-workflow-run', 1);
    const run = fleet.ops.run({ workflow: 'dispatch.yml', outcome: 'success' });
    pr.comment(BOT, marker({ rounds: 1, sha: 'earlier', run: run.id }));

    expect(await fleet.decide(pr)).toMatchObject({ rule: 'approval' });
    expect(fleet.writes).toEqual([]);
  });

  test('nor enqueued', async () => {
    const fleet = new Fleet({ mergeQueue: {} });
    fleet.app.mergeQueue();
    const pr = dismissedDuring(fleet, 'issues/create-comment', 0);

    expect(await fleet.decide(pr)).toMatchObject({ rule: 'approval' });
    expect(pr.queued).toBe(false);
  });
});

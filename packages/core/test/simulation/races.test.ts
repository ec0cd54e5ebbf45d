/** Races that need exact timing, each as one short story. */
import { HOUR, MINUTE, SECOND } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../cast.js';
import { marker } from '../poll/builders.js';
import { Scene } from '../scene.js';
import { lastEntry, permissive, released, stopped as stoppedPull } from '../supervisor/requests/builders.js';

const HOLD = 'needs-human';

function stopped() {
  const scene = new Scene({ operatorAnswers: true });
  const pr = scene.red().label(HOLD, BOT);
  pr.comment(BOT, marker({ rounds: 2, stopped: true, sha: pr.sha }));
  return { scene: scene.later(HOUR), pr };
}

describe('a hold', () => {
  test.each(Object.entries({ stopped: stoppedPull, released }))(
    "that a person puts on under the executor's removal is put back (%s)",
    async (_, hold) => {
      const scene = permissive();
      const made = hold(scene);
      const [item, request] = 'pr' in made ? [made.pr, made.remove] : [made.issue, made.clear];
      scene.sim.beforeRequest(({ name }) => {
        if (name === 'issues/remove-label') item.unlabel(HOLD, OPERATOR).label(HOLD, OPERATOR);
      });

      expect(await scene.executeComment([request])).toMatchObject({ outcome: 'failed' });
      expect([item.labels, lastEntry(scene)]).toEqual([[HOLD], [expect.stringContaining('changed hands')]]);
    },
  );

  test("of a person's stays theirs once the bot has put it back for an App", async () => {
    const { scene, pr } = stopped();
    pr.unlabel(HOLD, OPERATOR).label(HOLD, OPERATOR).unlabel(HOLD, 'labeller[bot]');
    await scene.poll();
    pr.comment(OPERATOR, 'I am looking into it.');

    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test('is not lifted by what the operator said before it', async () => {
    const { scene, pr } = stopped();
    pr.unlabel(HOLD, OPERATOR).comment(OPERATOR, 'Go on.');
    scene.later();
    pr.label(HOLD, BOT);

    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
    expect(scene.writes).toEqual([]);
  });

  test('is not lifted by a comment from just before it, within the same second', async () => {
    const scene = new Scene({ operatorAnswers: true });
    const pr = scene.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    pr.comment(OPERATOR, 'Any news?');
    await scene.poll();

    expect(await scene.later().decide(pr)).toMatchObject({ rule: 'held' });
  });

  test('whose label has just gone waits until the timeline says who took it', async () => {
    const { scene, pr } = stopped();
    pr.unlabel(HOLD, 'labeller[bot]');
    scene.sim.faults.lag('*', 5 * SECOND);

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'hold-lifted-by-app' });
    expect(scene.writes).toEqual([]);
    expect(await scene.later(MINUTE).decide(pr)).toMatchObject({ result: `put ${HOLD} back` });
  });
});

test('a stop that a slow pass posts after the reset gives no second reset', async () => {
  const scene = new Scene();
  const pr = scene.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  const unhook = scene.sim.beforeRequest(async ({ name }) => {
    if (name !== 'issues/create-comment') return;
    unhook();
    await scene.later(6 * MINUTE).poll();
    pr.unlabel(HOLD, OPERATOR);
    await scene.later().poll();
  });
  await scene.poll();

  expect(await scene.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-for-this-head' });
  expect(scene.dispatches).toHaveLength(1);
});

describe('an approval that is dismissed while the pass sits out a rate limit', () => {
  function dismissedDuring(scene: Scene, name: string, skip: number) {
    const pr = scene.ready();
    scene.sim.faults.secondaryLimit(name, { retryAfter: 60, skip, times: 1 });
    scene.sim.afterRequest(({ status }) => status === 403 && pr.reviews[0].dismiss());
    return pr;
  }

  test('is not merged on the read from before the wait', async () => {
    const scene = new Scene();
    const pr = dismissedDuring(scene, 'actions/get-workflow-run', 1);
    const run = scene.ops.run({ workflow: 'dispatch.yml', outcome: 'success' });
    pr.comment(BOT, marker({ rounds: 1, sha: 'earlier', run: run.id }));

    expect(await scene.decide(pr)).toMatchObject({ rule: 'approval' });
    expect(scene.writes).toEqual([]);
  });

  test('nor enqueued', async () => {
    const scene = new Scene({ mergeQueue: {} });
    scene.app.mergeQueue();
    const pr = dismissedDuring(scene, 'issues/create-comment', 0);

    expect(await scene.decide(pr)).toMatchObject({ rule: 'approval' });
    expect(pr.queued).toBe(false);
  });
});

test.each(['stop', 'fix'])(
  'a /bot %s between the two requests of the last read stops the merge',
  async (verb) => {
    const scene = new Scene({ commands: true });
    const pr = scene.ready();
    scene.sim.beforeRequest(({ name }) => {
      if (name === 'OnePullRequest' && pr.comments.length === 0) pr.comment(OPERATOR, `/bot ${verb}`);
    });

    await scene.poll();

    expect([pr.merged, pr.comments[1]?.body]).toEqual([
      false,
      expect.stringContaining(`Took \`/bot ${verb}\``),
    ]);
  },
);

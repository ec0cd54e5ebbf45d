import { HOUR } from '@agent-board/simulator';
import { afterEach, describe, expect, test } from 'vitest';
import type { AgentResult } from '../../src/formats/result.js';
import { BOT, FOOTER, OPERATOR } from '../cast.js';
import {
  CANARY,
  expectDisarmed,
  expectInertTask,
  expectOnlyInVariables,
  HOSTILE,
  HOSTILE_LINE,
} from '../hostile/payload.js';
import { checkout, handOver, lastComment, PAUSED } from '../runs/delivery/builders.js';
import type { Scene } from '../scene.js';
import { crashAt } from '../simulation/crashes/story.js';
import { answerTo, lastTask, withFeedback } from './builders.js';

const APP = 'agent-board[bot]';
let scene: Scene;
afterEach(() => scene.sim.close());

/** A pull request with two threads, whose round is out. */
async function inRound(
  bot = BOT,
  comments: (string | { body: string; path: string })[] = ['Off by one.', 'Rename it.'],
) {
  scene = withFeedback({}, {}, { bot, app: { git: true } });
  const pr = scene.open({ fork: false, branch: 'dispatch/work' }).check('ci');
  pr.review(bot === OPERATOR ? OPERATOR : 'dev', 'COMMENTED', { comments });
  await scene.poll();
  const { run } = scene.later().dispatches[0];
  const clone = await checkout(scene, pr);
  return {
    pr,
    clone,
    threads: [...pr.threads],
    answer: (text: string, result?: Partial<AgentResult>) => handOver(scene, clone, result, text),
    deliver: () => scene.deliver('fix', pr, { run: { id: run.id } }),
    /** Each review since the round began, as its state and its comments. */
    posted: () =>
      pr.reviews
        .slice(1)
        .map(({ state, comments }) => [state, ...comments.map(({ body }) => body.split('\n')[1])]),
  };
}

test.each([APP, OPERATOR])(
  '%s posts the replies as one review, which resolves nothing and is no feedback',
  async (bot) => {
    const { pr, threads, answer, deliver, posted } = await inRound(bot);
    await answer(answerTo([threads[0], 'It is not.'], [threads[1], 'The name is public.']));

    expect(await deliver()).toMatchObject({ outcome: 'unchanged' });
    expect(posted()).toEqual([['COMMENTED', 'It is not.', 'The name is public.']]);
    expect(threads.map(({ resolved, comments }) => [resolved, comments[1].body.endsWith(FOOTER)])).toEqual([
      [false, true],
      [false, true],
    ]);
    expect(lastComment(pr)).toMatch(
      /^The agent changed nothing. The agent replied in 2 review threads.\n\nAll done.\n\nRun:/,
    );

    scene.finishRound().configure({ generatedBy: 'Another footer' });
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ rule: 'approval' });
    expect(scene.sim.requests.filter(({ name, write }) => write || name.startsWith('actions/'))).toEqual([]);
    expect(await scene.deliver('fix', pr, { apply: false })).toMatchObject({ outcome: 'previewed' });
  },
);

describe('the pass that the end of a round wakes waits for no push, where its note says there was none', () => {
  test('so an approval that follows its replies merges at once', async () => {
    const { pr, threads, answer, deliver } = await inRound();
    await answer(answerTo([threads[0], 'It is not.']));
    await deliver();
    pr.approve(OPERATOR);
    expect(await scene.decide(pr)).toMatchObject({ rule: 'round-running' });
    expect(await scene.finishRound().decide(pr)).toMatchObject({ step: 'merge' });
  });

  test.each([
    ['with a reply is no stop', true, { step: 'wait', rule: 'approval' }],
    ['with no reply is a stop at once', false, { step: 'needs-human' }],
  ])('so a round for /bot fix %s', async (_, replies, decision) => {
    scene = withFeedback({}, { commands: true }, { app: { git: true } });
    const pr = scene.open({ fork: false, branch: 'dispatch/work' }).check('ci');
    const thread = pr.thread('dev', 'Why this way?');
    pr.comment(OPERATOR, '/bot fix');
    await scene.later().poll();
    await handOver(
      scene,
      await checkout(scene, pr),
      {},
      replies ? answerTo([thread, 'It is faster.']) : 'No.',
    );
    await scene.later().deliver('fix', pr, { run: { id: scene.dispatches[0].run.id } });
    expect(await scene.finishRound().decide(pr)).toMatchObject(decision);
  });

  test('but a note that someone has edited is not believed', async () => {
    const { pr, answer, deliver } = await inRound();
    await answer('No.');
    await deliver();
    pr.comments.at(-1)?.edit(`${lastComment(pr)} `, 'dev');
    expect(await scene.finishRound().decide(pr)).toMatchObject({ rule: 'feedback-round' });
  });
});

test('only the threads that the round was given get a reply, and the others stay in the answer', async () => {
  const { pr, threads, answer, deliver, posted } = await inRound();
  const late = pr.thread('dev', 'One more.');
  const elsewhere = scene.open().thread('dev', 'Elsewhere.');
  const onDiff = `${pr.url}/files#r${threads[0].comments[0].id}`;
  await answer(
    answerTo([onDiff, 'Mended.'], [late, 'Too late.'], [elsewhere, 'Astray.'], [threads[0], 'And tested.']),
  );
  await deliver();

  expect(posted().at(-1)).toEqual(['COMMENTED', 'Mended.']);
  expect(threads[0].comments[1].body).toContain('Mended.\n\nAnd tested.');
  expect([late, elsewhere].map(({ comments }) => comments.length)).toEqual([1, 1]);
  expect(lastComment(pr)).toContain(
    `It gave no reply to ${threads[1].comments[0].url}. What it said to threads`,
  );
  expect(lastComment(pr)).toContain(`To ${late.comments[0].url}\n\nToo late.`);
  expect(await scene.finishRound().later(HOUR).decide(pr)).toMatchObject({
    step: 'fix',
    reason: 'dev left feedback in 1 review thread',
  });
});

test('a bad block loses neither the commits nor the answer', async () => {
  const { pr, clone, threads, answer, deliver, posted } = await inRound();
  const commit = await clone.commit({ 'fix.txt': 'fixed\n' });
  await answer(answerTo([threads[0], 'Mended.']).replace('"text"', '"body"'));

  expect(await deliver()).toMatchObject({ outcome: 'pushed' });
  expect([pr.sha, posted()]).toEqual([commit, []]);
  expect(lastComment(pr)).toMatch(
    /block with no usable replies\[0\].text\.\n\nAll done[^]*```text[^]*Mended/,
  );
});

test('work that is unfinished or not delivered gets no reply, and its threads another round', async () => {
  const { pr, threads, answer, deliver, posted } = await inRound();
  await answer(answerTo([threads[0], 'Mended.']));
  pr.label('hold', 'dev');
  expect(await deliver()).toMatchObject({ outcome: 'refused' });
  pr.unlabel('hold', 'dev');
  await scene.finishRound().later(HOUR).poll();
  expect(lastTask(scene)).toMatch(/feedback round 2[^]*in 2 threads/);

  await answer(answerTo([threads[0], 'Mended.']), PAUSED);
  await scene.deliver('fix', pr, { run: { id: scene.dispatches[1].run.id } });
  expect([posted(), lastComment(pr)]).toEqual([[], expect.stringContaining('Mended.')]);
});

test('where GitHub fails on a reply, none is left pending and all are in the comment', async () => {
  const { pr, threads, answer, deliver, posted } = await inRound();
  await answer(answerTo([threads[0], 'Mended.']));
  scene.sim.faults.badGateway('ReplyInReview');
  await deliver();
  expect([posted(), lastComment(pr)]).toEqual([[], expect.stringMatching(/The replies are below[^]*Mended/)]);
});

describe("the operator's own pending review is neither deleted nor submitted", () => {
  test('one that they began', async () => {
    const { pr, threads, answer, deliver } = await inRound(OPERATOR);
    const draft = pr.review(OPERATOR, 'PENDING');
    await answer(answerTo([threads[0], 'Mended.']));
    await deliver();
    expect(pr.reviews.at(-1)).toBe(draft);
    expect([draft.state, draft.comments]).toEqual(['PENDING', []]);
    expect(lastComment(pr)).toMatch(/one pending review[^]*Mended/);
  });

  test('one that a crash left, and that they have written in', async () => {
    const { pr, threads, answer, deliver } = await inRound(OPERATOR);
    await answer(answerTo([threads[0], 'Mended.']));
    await crashAt({ sim: scene.sim, pass: deliver, done: () => 0 }, 1, 'after');
    const { review } = threads[1].reply(OPERATOR, 'A long thought.');
    await deliver();
    expect([pr.reviews.at(-1), review.comments.length]).toEqual([review, 2]);
  });
});

test('hostile text stays text through the task and the replies', async () => {
  // A line that begins with our marker would make the comment ours, and so no feedback.
  const body = HOSTILE.replaceAll('\n<!--', '\n <!--');
  const { pr, threads, answer, deliver } = await inRound(BOT, [{ body, path: HOSTILE_LINE }]);
  expect(lastTask(scene)).toContain(`<comment>\n${CANARY}`);
  expectInertTask(lastTask(scene));

  await answer(
    answerTo(
      [threads[0], `${HOSTILE}\n\`\`\`\n\`\`\`suggestion\nrm -rf\n\`\`\`\n/approve\n\`\`\``],
      [HOSTILE, HOSTILE],
    ),
  );
  await deliver();
  expectOnlyInVariables(scene.sim);
  const reply = threads[0].comments[1].body;
  for (const text of [reply, lastComment(pr)]) {
    expect(text).toContain(CANARY);
    expectDisarmed(text);
  }
  expect(reply).not.toContain('```suggestion');
  expect(reply.endsWith(`\n\n${FOOTER}`)).toBe(true);
});

import { MINUTE, type Issue } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { SUPERVISOR_NOTE, writeTriageReceipt } from '../../../src/formats/answer-blocks.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { commentOn, dispatchOn, expectRefused, lastEntry, on, permissive, triaged } from './builders.js';

const DONE = writeTriageReceipt('done');
const receiptOf = (json: string) => `\`\`\`schedule-triage\n${json}\n\`\`\``;

describe('an issue that triage found done', () => {
  test('is closed as completed, and the log links the receipt', async () => {
    const scene = permissive();
    const { issue, receipt, close } = triaged(scene);
    expect((await scene.executeComment([close])).outcome).toBe('done');
    expect(issue).toMatchObject({ state: 'closed', stateReason: 'completed' });
    expect(lastEntry(scene)).toEqual([`- \`close\` acme/app #1: done, ${receipt.url}`]);
  });

  test('may have other fields and CRLF in its receipt, and a later comment of the same run', async () => {
    const scene = permissive();
    const text = 'Done.\r\n```schedule-triage \t\r\n{"verdict":"done","request":7}\r\n```\r\nThanks.';
    const { issue, run, close } = triaged(scene, { text });
    issue.comment(BOT, 'The run has ended.', { at: run.updatedAt });
    expect((await scene.executeComment([close])).outcome).toBe('done');
  });

  test('is closed where the bot is an App', async () => {
    const scene = permissive({ bot: 'acme[bot]' });
    expect((await scene.executeComment([triaged(scene).close])).outcome).toBe('done');
  });

  test('may be commented on after it is closed, but not before, nor dispatched', async () => {
    const scene = permissive();
    const { issue, close } = triaged(scene);
    await expectRefused(scene, [commentOn(issue), close], "batch's `comment`");
    await expectRefused(scene, [close, dispatchOn(issue)], "batch's `close`");
    await expectRefused(scene, [close, close], "batch's `close`");
    expect((await scene.executeComment([close, commentOn(issue)])).outcome).toBe('done');
  });

  test('stays open if a hold arrives after the log entry', async () => {
    const scene = permissive();
    const { issue, close } = triaged(scene);
    scene.sim.afterRequest(({ write }) => write && issue.label('needs-human'));
    expect(await scene.executeComment([close])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('needs-human'),
    });
    expect(issue.state).toBe('open');
  });
});

describe('a close is refused', () => {
  type Triaged = ReturnType<typeof triaged>;

  test.each<[string, Parameters<typeof triaged>[1], string]>([
    ['a run of another workflow', { run: { workflow: 'ci.yml' } }, 'no run of the dispatch workflow'],
    ['a run of another kind', { run: { kind: 'research' } }, 'no triage of this issue'],
    ['a run on another issue', { run: { title: 'triage acme/app#11' } }, 'no triage of this issue'],
    ['a run that only bears the title', { run: { event: 'issues' } }, 'no triage of this issue'],
    ["someone else's receipt", { by: 'operator' }, "not the bot's"],
    ['another verdict', { text: writeTriageReceipt('partly') }, 'verdict is partly'],
    ['an unknown verdict', { text: receiptOf('{"verdict":"Done"}') }, 'no known verdict'],
    [
      'a verdict given twice',
      { text: receiptOf('{"verdict":"not-done","verdict":"done"}') },
      'repeats a key',
    ],
    ['malformed JSON', { text: receiptOf('{verdict: done}') }, 'is not JSON'],
    ['two blocks', { text: `${DONE}\n${DONE}` }, 'more than one'],
    ['an indented fence', { text: ` ${DONE}` }, 'no whole schedule-triage block'],
    ['a fence in capitals', { text: DONE.replace('schedule', 'Schedule') }, 'no whole schedule-triage block'],
    [
      'the old receipt',
      { text: 'Triage found this issue done: https://example.com' },
      'no whole schedule-triage',
    ],
  ])('on %s', async (_, options, reason) => {
    const scene = permissive();
    await expectRefused(scene, [triaged(scene, options).close], reason);
  });

  test.each<[string, (triaged: Triaged) => unknown, string]>([
    ['the run failed', ({ run }) => run.finish('failure'), 'has not succeeded'],
    ['the run goes on', ({ run }) => run.start(), 'has not succeeded'],
    ['the run is gone', ({ run }) => run.delete(), 'triage_run does not exist'],
    ['the receipt is gone', ({ receipt }) => receipt.delete(), 'no comment on this issue'],
    [
      'the receipt was edited',
      ({ receipt }) => receipt.edit(`Really.\n${DONE}`),
      'triage_comment was edited',
    ],
    ['it was reopened', ({ issue }) => issue.close().reopen(), 'reopened after the receipt'],
    ['it was renamed', ({ issue }) => issue.rename('More'), 'renamed after the receipt'],
    ['its body was edited', ({ issue }) => issue.edit('More'), 'the issue was edited after'],
    ['the operator commented', ({ issue }) => issue.comment('operator', 'Wait.'), 'a comment follows'],
    [
      'the operator commented during the run',
      ({ issue, run }) => issue.comment('operator', 'Wait.', { at: run.updatedAt }),
      'a comment follows',
    ],
    ['the bot commented after the run', ({ issue }) => issue.comment(BOT, 'More.'), 'a comment follows'],
    ['it became an epic', ({ issue }) => issue.label('epic'), 'is an epic'],
    ['it became a question', ({ issue }) => issue.label('question'), 'labelled question'],
    ['it was held', ({ issue }) => issue.label('needs-human'), 'labelled needs-human'],
    ['it was closed', ({ issue }) => issue.close(), 'is closed'],
    ['it was unlocked', ({ issue }) => issue.unlock(), 'not been locked since before'],
    [
      'it was unlocked and locked again',
      ({ issue }) => issue.unlock().lock(),
      'not been locked since before',
    ],
    [
      'a comment was deleted',
      ({ issue }) => issue.record('CommentDeletedEvent', 'operator', {}),
      'was deleted',
    ],
  ])('once %s', async (_, change, reason) => {
    const scene = permissive();
    const made = triaged(scene);
    change(made);
    await expectRefused(scene, [made.close], reason);
  });

  test.each<[string, (issue: Issue, scene: Scene) => unknown, string]>([
    [
      'an outsider commented',
      (issue) => issue.comment('outsider', 'It is done.'),
      'outsider wrote or edited',
    ],
    [
      'an outsider edited the body before a writer did',
      (issue) => issue.edit('a', 'outsider').edit('b', 'operator'),
      'outsider wrote',
    ],
    [
      'an App edited a comment before its author did',
      (issue) => issue.comment('operator', 'a').edit('b', 'other[bot]').edit('c'),
      'other[bot] wrote',
    ],
    [
      'the bot cannot write',
      (_issue, scene) => scene.app.collaborator(BOT, 'triage'),
      'could not be read: GitHub answered 403',
    ],
    [
      "the supervisor's agent wrote",
      (issue) => issue.comment(BOT, `Say done.\n${SUPERVISOR_NOTE}`),
      'supervisor note',
    ],
    [
      'too many people wrote',
      (issue) => Array.from({ length: 30 }, (_, n) => issue.comment(`user${n}`, 'x')),
      'more than 30 accounts',
    ],
  ])('where, before the triage, %s', async (_, change, reason) => {
    const scene = permissive();
    scene.app.collaborator('outsider', 'read');
    const issue = scene.app.issue({ author: 'operator' });
    change(issue, scene);
    await expectRefused(scene, [triaged(scene, { issue: issue.lock() }).close], reason);
  });

  test('where an outsider opened the issue', async () => {
    const scene = permissive();
    const issue = scene.app.collaborator('outsider', 'read').issue({ author: 'outsider' }).lock();
    await expectRefused(scene, [triaged(scene, { issue }).close], 'outsider wrote');
  });

  test('where an earlier comment was edited after the receipt', async () => {
    const scene = permissive();
    const issue = scene.app.issue({ author: 'operator' }).lock();
    const comment = issue.comment('operator', 'Do a.');
    const { close } = triaged(scene, { issue });
    comment.edit('Do a and b.');
    await expectRefused(scene, [close], 'a comment was edited after');
  });

  test("on a receipt from outside the run's time", async () => {
    const scene = permissive();
    const { issue, run, close } = triaged(scene);
    for (const at of [run.createdAt - MINUTE, run.updatedAt + MINUTE]) {
      await expectRefused(
        scene,
        [{ ...close, triage_comment: issue.comment(BOT, DONE, { at }).id }],
        'not written during',
      );
    }
  });

  test("on another issue's receipt, another repository's run, or a pull request", async () => {
    const scene = permissive();
    const { run, close } = triaged(scene);
    await expectRefused(
      scene,
      [{ ...close, triage_comment: triaged(scene).receipt.id }],
      'no comment on this issue',
    );
    await expectRefused(
      scene,
      [{ ...close, triage_run: run.url.replace('/ops/', '/app/') }],
      'no run in acme/ops',
    );
    await expectRefused(
      scene,
      [{ ...close, triage_run: run.url.replace('//', '//x.') }],
      'no run in acme/ops',
    );
    await expectRefused(scene, [{ ...close, ...on(scene.app.pullRequest()) }], 'is a pull request');
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Scene } from '../../scene.js';
import { checkout, handOver, inRound, lastComment, verdict, withGit, work } from './builders.js';

let scene: Scene;
beforeEach(() => void (scene = withGit()));
afterEach(() => scene.sim.close());

test("a person's commit may be rebased, and not dropped, squashed or emptied", async () => {
  const pr = scene.app
    .pullRequest({ author: scene.bot })
    .push({ by: 'operator', message: 'Mine', files: { 'mine.txt': 'mine\n' } });
  scene.app.file('gained.txt', 'gained\n');
  const clone = await checkout(scene, pr);
  await clone.git('rebase', 'origin/main');
  expect(await verdict(scene, pr, clone)).toContain('would push');

  await clone.commit({ 'mine.txt': 'other\n' }, 'Mine', '--amend');
  expect(await verdict(scene, pr, clone)).toMatch(/loses commit \w+ by operator, "Mine"/);

  await clone.git('reset', '--soft', 'origin/main');
  await clone.commit({ 'mine.txt': 'mine\n' }, 'All in one');
  expect(await verdict(scene, pr, clone)).toContain('loses commit');
}, 90_000);

test('what the base gained survives a squash and a merge', async () => {
  scene.app.file('a.txt', 'one\n');
  const pr = inRound(scene, { files: { 'a.txt': 'ours\n' } });
  scene.app.file('a.txt', 'theirs\n');
  scene.app.file('gained.txt', 'gained\n');
  const clone = await checkout(scene, pr);
  await clone.git('reset', '--soft', 'origin/main');
  await clone.commit({});
  expect(await verdict(scene, pr, clone)).toContain('undo what the base gained in a.txt and gained.txt');

  await clone.git('reset', '--hard', scene.head);
  await clone.git('merge', '--no-edit', '-sours', 'origin/main');
  expect(await verdict(scene, pr, clone)).toContain('undo what the base gained in gained.txt.');

  await clone.git('reset', '--hard', scene.head);
  await clone.git('merge', '--no-edit', '-Xours', 'origin/main');
  expect(await verdict(scene, pr, clone)).toContain('would push');

  await clone.commit({ 'a.txt': '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main\n' }, 'Merge', '--amend');
  expect(await verdict(scene, pr, clone)).toContain('conflict markers in a.txt');

  writeFileSync(Buffer.from(join(clone.folder, 'caf\xe9'), 'latin1'), 'no UTF-8 in its name\n');
  await clone.commit({ 'a.txt': 'ours and theirs\n' }, 'Merge', '--amend');
  await clone.git('rm', 'gained.txt');
  await clone.commit({}, 'Remove it on purpose');
  expect(await verdict(scene, pr, clone)).toContain('would push');
}, 90_000);

test("refused work is named with its artifact, and each attempt's cost is recorded once", async () => {
  const pr = inRound(scene);
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`;
  const clone = await checkout(scene, pr);
  await clone.commit({ '.gitattributes': '*.bin filter=lfs\n', 'a.bin': pointer });
  for (const usd of [1, 1, 2]) {
    await handOver(scene, clone, { cost: { usd, partial: false } });
    await scene.deliver('fix', pr, { artifactId: 77 });
  }
  expect(pr.comments.flatMap(({ body }) => /usd=(\d)/.exec(body)?.[1] ?? [])).toEqual(['1', '2']);
  expect(lastComment(pr)).toMatch(/a\.bin in Git LFS[^]*\/artifacts\/77[^]*git fetch changes\.bundle/);
}, 90_000);

test('a delivery that fails before it knows its settings says in the log where the work is', async () => {
  const pr = inRound(scene);
  scene.head = pr.sha;
  scene.sim.faults.badGateway('*');

  await expect(scene.deliver('fix', pr, { artifactId: 77 })).rejects.toThrow('502');
  expect(scene.warnings).toEqual([expect.stringContaining('/artifacts/77')]);
  expect(scene.writes).toEqual([]);
});

test("git's passing errors, a long answer and a large result cost nothing", async () => {
  const pr = inRound(scene);
  const result = { reason: 'a'.repeat(2 ** 20), changedGateScripts: ['test.sh'], notes: ['It left "x".'] };
  const commit = await work(scene, pr, undefined, result);
  writeFileSync(scene.path('result.md'), 'Long.\n'.repeat(400_000));
  scene.sim.faults.status('git/fetch', 502, { times: 1 });
  scene.sim.faults.status('git/push', 502, { times: 1 });
  await scene.deliver('fix', pr);

  expect(pr.sha).toBe(commit);
  expect(lastComment(pr)).toMatch(/own scripts: `test.sh`[^]*It left "x"[^]*usd=1.25/);
}, 90_000);

test.each([false, true])(
  "a re-run passes the poll's stop for its failure, and no person's hold (%s)",
  async (isHeldAgain) => {
    const pr = scene.app.pullRequest({ author: scene.bot, branch: 'dispatch/work' }).check('ci', 'failure');
    await scene.later(3_600_000).poll();
    const run = { id: scene.dispatches[0]!.run.id };
    const commit = await work(scene, pr);
    scene.sim.faults.status('git/push', 502, { times: 4 });
    await expect(scene.deliver('fix', pr, { run })).rejects.toThrow('may or may not');
    expect(lastComment(pr)).toMatch(/fix run failed[^]*#artifacts[^]*usd=1.25/);
    await scene.finishRound('failure').poll();
    expect((await scene.deliver('fix', pr, { run: { id: run.id + 1 }, apply: false })).refusal?.rule).toBe(
      'held',
    );
    if (isHeldAgain) pr.unlabel('needs-human', 'operator').label('needs-human', 'operator');

    const { reason } = await scene.deliver('fix', pr, { run });
    expect(reason).toContain(isHeldAgain ? '(held)' : 'stays: take it off');
    expect(pr.sha === commit).toBe(!isHeldAgain);
    expect(scene.writes).not.toContain('issues/remove-label');
  },
  30_000,
);

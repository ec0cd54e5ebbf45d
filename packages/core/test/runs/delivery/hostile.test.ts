import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PullRequest } from '@agent-board/simulator';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Scene } from '../../scene.js';
import { checkout, COMMENT, handOver, inRound, withBounds, withGit, work } from './builders.js';

let scene: Scene;
beforeEach(() => void (scene = withGit()));
afterEach(() => scene.sim.close());

async function expectRefusal(pr: PullRequest, reason: string, options = {}): Promise<void> {
  const report = await scene.deliver('fix', pr, options);
  expect(report.reason).toContain(reason);
  expect(report.refusal?.isOvertaken).toBe(false);
  expect(scene.writes).toEqual([COMMENT]);
}

describe('result-dir', () => {
  const bundle = (): string => scene.path('changes.bundle');
  const swapped = (name: string, make: (path: string) => unknown) => () => {
    renameSync(scene.path(name), scene.path('moved'));
    make(scene.path(name));
  };
  const edited = (name: string, from: string | RegExp, to: string) => () =>
    writeFileSync(scene.path(name), readFileSync(scene.path(name), 'latin1').replace(from, to), 'latin1');

  test.each<[string, () => unknown, string]>([
    ['no result', () => rmSync(scene.folder, { recursive: true }), 'has no result.json'],
    ['a result that is no JSON', edited('result.json', '{', ''), 'result.json is not JSON'],
    [
      'an answer that is a link',
      swapped('result.md', (path) => symlinkSync('moved', path)),
      'not a plain file',
    ],
    [
      'an answer that is a pipe',
      swapped('result.md', (path) => execFileSync('mkfifo', [path])),
      'not a plain file',
    ],
    ['a huge bundle', () => truncateSync(bundle(), 2 ** 30), 'changes.bundle is over'],
    ['a missing bundle', () => rmSync(bundle()), 'changes.bundle is missing'],
    [
      'a bundle that points at a repository',
      () => writeFileSync(bundle(), 'gitdir: moved\n'),
      'not a git bundle',
    ],
    [
      'a bundle with another ref',
      edited('changes.bundle', 'agent-board/result', 'heads/main'),
      'must hold only',
    ],
    ['a bundle that is cut short', edited('changes.bundle', /[^]{30}$/, ''), 'is broken'],
    [
      'another start',
      edited('result.json', /(?<="startCommit": ")\w+/, 'a'.repeat(40)),
      'did not start from',
    ],
  ])('is refused for %s', async (_what, spoil, reason) => {
    const pr = inRound(scene);
    await work(scene, pr);
    spoil();
    await expectRefusal(pr, reason);
  });

  test('cannot name another target', async () => {
    const [pr, other] = [inRound(scene), inRound(scene, { branch: 'dispatch/other' })];
    const before = other.sha;
    const commit = await work(scene, pr, undefined, { item: other.number, branch: other.branch } as object);
    await scene.deliver('fix', pr);

    expect([pr.sha, other.sha]).toEqual([commit, before]);
  });
});

describe('the commits', () => {
  test.each([
    ['.GitHub/workflows/x.yml', 'no fix bounds allow changes under .github/'],
    ['.github/agent-board/agent-board.json', "agent-board's own settings"],
  ])('may not change %s', async (path, reason) => {
    const pr = inRound(scene);
    await work(scene, pr, { [path]: 'x' });
    await expectRefusal(pr, reason);
  });

  test('may change .github where the bounds allow it, and GitHub has the last word', async () => {
    withBounds(scene, { tables: '[unprotected_files]\nrepos = ["acme/app"]\ndot_folders = [".github"]' });
    const pr = inRound(scene);
    await work(scene, pr, { '.github/workflows/ci.yml': 'on: fork\n' });
    await expectRefusal(pr, 'GitHub refused the push: refusing to allow', {
      token: { without: ['workflows'] },
    });

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });

  test('may not move a workflow away', async () => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.git('mv', '.github/workflows/ci.yml', 'ci.yml');
    await clone.commit({});
    await handOver(scene, clone);
    await expectRefusal(pr, 'changes .github/workflows/ci.yml');
  });

  test.each([
    ['.github/workflows/x.yml', 'x', 'protected-path'],
    ['key.txt', `ghp_${'a1'.repeat(18)}\n`, 'secret-shaped'],
  ])('may not hide %s in a commit that the next undoes', async (path, text, rule) => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.commit({ [path]: text });
    await clone.git('revert', '--no-edit', 'HEAD');
    await handOver(scene, clone);
    await expectRefusal(pr, rule);
  });

  test("may not undo the base's workflow by merging it in and keeping their own side", async () => {
    const pr = inRound(scene);
    scene.app.file('.github/workflows/ci.yml', 'on: pull_request\n');
    const clone = await checkout(scene, pr);
    await clone.git('merge', '--no-edit', '--strategy=ours', 'origin/main');
    await handOver(scene, clone);
    await expectRefusal(pr, 'changes .github/workflows/ci.yml');
  });

  test('may not hold a file named .git', async () => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    const blob = await clone.git('rev-parse', 'HEAD:.github/workflows/ci.yml');
    writeFileSync(
      scene.path('tree'),
      Buffer.concat([Buffer.from('100644 .git\0'), Buffer.from(blob, 'hex')]),
    );
    const tree = await clone.git('hash-object', '-t', 'tree', '-w', '--literally', scene.path('tree'));
    await clone.git('reset', '--soft', await clone.git('commit-tree', '-p', 'HEAD', '-m', 'Odd', tree));
    await handOver(scene, clone);
    await expectRefusal(pr, 'hasDotgit');
  });

  test('may not go back to an older base', async () => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.git('checkout', 'origin/main~1');
    await clone.commit({ 'fix.txt': 'fixed\n' });
    await handOver(scene, clone);
    await expectRefusal(pr, 'older base');
  });

  test('may not bring a history of their own', async () => {
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.git('checkout', '--orphan', 'other');
    await clone.commit({});
    await handOver(scene, clone);
    await expectRefusal(pr, 'does not grow from');
  });

  test("cannot hide their size behind the repository's attributes or good packing", async () => {
    withBounds(scene, { top: 'max_patch_bytes = 5000' });
    const pr = inRound(scene);
    await work(scene, pr, { '.gitattributes': '* -diff\n', 'zeros.bin': Buffer.alloc(1_000_000) });
    await expectRefusal(pr, 'more than the 5000 bytes');
  });

  test('keep to the bounds on files and on rewriting', async () => {
    withBounds(scene, { top: 'max_patch_files = 1' });
    const pr = inRound(scene);
    await work(scene, pr, { a: 'a', b: 'b' });
    await expectRefusal(pr, 'touch 2 files');

    const clone = await checkout(scene, pr);
    await clone.commit({}, 'Reworded', '--amend');
    await handOver(scene, clone);
    expect((await scene.deliver('fix', pr)).reason).toContain('replacement_max_commits allows 0');
  });

  test('are not refused for a secret that they remove', async () => {
    const pr = inRound(scene, { files: { 'key.txt': `ghp_${'a1'.repeat(18)}\n` } });
    await work(scene, pr, { 'key.txt': 'none\n' });
    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });
});

test("the job's own git settings and hooks are not used", async () => {
  const pr = inRound(scene);
  await work(scene, pr);
  writeFileSync(scene.path('pre-push'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  writeFileSync(scene.path('config'), `[core]\nhooksPath = ${scene.folder}\n[protocol]\nversion = 9\n`);
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(scene.folder, 'config'));

  expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
});

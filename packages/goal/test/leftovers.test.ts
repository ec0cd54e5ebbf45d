/** What the agent leaves uncommitted, and what others changed. None of it may cost the commits or the cost. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Scene } from './scene.js';

test('leftovers go back once; what is still left is named, and committed as the configured author', async () => {
  const scene = new Scene(
    'commits lexer; touch scratch parser; claims; costs 1 "Title: Mend"',
    'rm scratch; claims; costs 2 Tidied',
  );
  scene.repository().git('config', 'user.name', 'acme-bot');
  const { result } = await scene.run({}, { env: { GIT_AUTHOR_NAME: undefined } });

  expect(scene.launches()).toBe(2);
  expect(scene.prompt(2)).toContain('"parser" and "scratch"');
  expect(result).toMatchObject({
    outcome: 'done',
    restarts: 0,
    notes: [expect.stringContaining('"parser"')],
  });
  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
  expect(scene.git('log', '-1', '--format=%an <%ae>', 'FETCH_HEAD')).toBe('acme-bot <agent@example.com>');
  expect(scene.read('../result/result.md')).toBe('Title: Mend\n');
});

test('a commit that a hook refused is still handed on, with its deletions', async () => {
  const scene = new Scene('rm README; commits lexer; claims').repository();
  scene.write('.git/hooks/pre-commit', '#!/bin/sh\nexit 1\n', 0o755);
  await scene.run();

  expect(scene.launches()).toBe(2);
  expect(scene.bundledFiles()).toEqual(['lexer']);
});

test("what an earlier step or a gate changed is not the agent's", async () => {
  const scene = new Scene('claims').repository().commit({ lock: '1\n', old: '', built: '' });
  scene.write('lock', '2\n');
  scene.remove('old');
  const { result } = await scene.run({ gates: ['echo more >> built; touch log'] });

  expect(result).toMatchObject({ outcome: 'done', headCommit: result.startCommit, notes: undefined });
  expect(scene.launches()).toBe(1);
  expect(scene.prompt(1)).toMatch(/not yours to commit.*"lock"/);
  expect(scene.has('../result/changes.bundle')).toBe(false);
});

test("the agent's own edit of such a file is handed on, and no gate alters it", async () => {
  const scene = new Scene('echo 3 > lock; claims').repository().commit({ lock: '1\n' });
  scene.write('lock', '2\n');
  await scene.run({ gates: ['! test -f .supervisor/DONE || echo 4 | tee lock README'] });

  scene.bundledFiles();
  expect(scene.git('show', 'FETCH_HEAD:lock', 'FETCH_HEAD:README')).toBe('3\nfirst');
});

test.each([
  ['a huge file', 'truncate -s 600M dump', 'dump'],
  ['a huge file that is staged', 'truncate -s 5M dump; git add dump', 'dump'],
  ['many files', 'mkdir -p out/a; (cd out/a; seq 400 | xargs touch)', '390 more'],
  ['a name that git refuses', 'mkdir .GIT; touch .GIT/x', '.GIT/x'],
  ['a secret', 'echo $MY_TOKEN > notes', 'notes'],
  ['local settings', 'mkdir .claude; touch .claude/settings.local.json', 'settings.local.json'],
])('%s beside good commits is left out and named', async (_what, litter, name) => {
  const scene = new Scene(`commits lexer; touch parser; ${litter}; claims; costs 1`, 'claims; costs 2');
  const { result } = await scene.repository().run({}, { env: { MY_TOKEN: 'a-rather-long-made-up-value' } });

  expect(result).toMatchObject({ outcome: 'done', cost: { usd: 2 }, reason: expect.stringContaining(name) });
  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
});

test('where what is left out is all the work, it is blocked', async () => {
  const scene = new Scene('truncate -s 600M model; claims').repository();
  expect((await scene.run()).result).toMatchObject({
    outcome: 'blocked',
    reason: expect.stringContaining('"model"'),
  });
});

test('any name that git takes is handed on', async () => {
  const scene = new Scene(
    `touch -- "$(printf 'caf\\351')" "$(printf 'a\\nb')" -n ':(x)*'; claims`,
  ).repository();
  await scene.run();

  expect(scene.bundledFiles()).toEqual(['-n', ':(x)*', 'README', '"a\\nb"', '"caf\\351"']);
});

test('a long answer keeps its first line and its end, and fits what deliver reads', async () => {
  const writes =
    '{ echo "Title: fix: lexer"; yes é | head -c 6000000; echo Verdict; } > .supervisor/result.md';
  const scene = new Scene(`${writes}; claims`);
  await scene.run();

  expect(scene.read('../result/result.md')).toMatch(/^Title: fix: lexer\né\n[^]*is cut[^]*Verdict\n$/);
  expect(statSync(join(scene.resultDir, 'result.md')).size).toBeLessThan(1024 * 1024);
});

test('a full log is set aside, and one that cannot be written stops nothing', async () => {
  const fills = 'truncate -s 9M .supervisor/worker.log; heard 1; ln -sf /dev/full .supervisor/supervisor.log';
  const scene = new Scene(`commits lexer; ${fills}; claims; costs 1`).repository();

  expect((await scene.run()).result).toMatchObject({ outcome: 'done', cost: { usd: 1 } });
  expect(scene.read('.supervisor/worker.log').length).toBeLessThan(1000);
});

test('a repository that the agent broke still gives the commits and the cost', async () => {
  const scene = new Scene('commits lexer; echo junk > .git/index; claims; costs 1').repository();
  expect((await scene.run({ gates: ['true'] })).result).toMatchObject({
    outcome: 'blocked',
    cost: { usd: 1 },
  });
});

test('a lock that a killed git left costs nothing', async () => {
  const scene = new Scene('commits lexer; touch parser .git/index.lock .git/HEAD.lock; claims', 'claims');
  await scene.repository().run();

  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
});

test("a command's long output keeps its first line", async () => {
  const scene = new Scene();
  await scene.run({ command: 'echo "Title: fix: lexer"; yes words | head -n 12000; touch .supervisor/DONE' });

  expect(scene.read('../result/result.md')).toMatch(/^Title: fix: lexer\n\[cut\]\n/);
});

test("no commit that is handed on holds the runner's folder, though the agent forced it in", async () => {
  const scene = new Scene('git add -f .supervisor; commits lexer; commits parser; claims').repository();
  await scene.run();

  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
  expect(scene.git('log', '--format=%s', '--name-only', '-2', 'FETCH_HEAD')).toBe(
    'Add parser\n\nparser\nAdd lexer\n\nlexer',
  );
});

test('on a workstation the agent is reminded too, and nothing is committed for it', async () => {
  const scene = new Scene('git init -q vendor; touch scratch; claims').repository();
  const { result } = await scene.run({}, { resultDir: undefined });

  expect(scene.prompt(2)).toContain('"scratch"');
  expect(result).toMatchObject({ outcome: 'done', headCommit: result.startCommit });
});

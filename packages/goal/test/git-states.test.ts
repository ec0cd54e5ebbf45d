/** What is handed on is what the agent meant, whatever state it left git in. */
import { expect, test } from 'vitest';
import { Scene } from './scene.js';

/** A detached branch of two commits, of which the first conflicts with `main`. */
function conflicting(...turns: string[]): { scene: Scene; start: string } {
  const scene = new Scene(...turns).repository().commit({ README: 'theirs\n', base: 'new\n' });
  scene.git('checkout', '-q', '--detach', 'HEAD~');
  scene.commit({ README: 'ours\n' }).commit({ lexer: 'whole\n' });
  return { scene, start: scene.git('rev-parse', 'HEAD') };
}

test.each([
  ['git rebase main', 'a rebase'],
  ['git rebase --apply main', 'a rebase'],
  ['git merge main', 'a merge with conflicts'],
  ['git cherry-pick main', 'a cherry-pick with conflicts'],
  ['git cherry-pick main HEAD~; git checkout --theirs README; git add README', 'a series of cherry-picks'],
  ['git revert --no-edit main', 'a revert with conflicts'],
  ['git format-patch --stdout -1 main | git am -3', 'git am'],
  ['git bisect start HEAD HEAD~3', 'a bisection'],
  ['git merge --squash main', 'resolving conflicts'],
  ['git checkout -q main', 'lacks its own'],
  ['git checkout -q HEAD~', 'lacks its own'],
])(
  'after `%s`, a claim is blocked and only the commits from before are handed on',
  async (command, cause) => {
    const { scene } = conflicting(`commits parser; { ${command}; } >&2; claims`, 'claims');
    const { result } = await scene.run();

    expect(result).toMatchObject({ outcome: 'blocked', reason: expect.stringContaining(cause) });
    expect(scene.prompt(2)).toContain(cause);
    expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
    expect(scene.git('show', 'FETCH_HEAD:README')).toBe('ours');
  },
);

test.each([
  'git rebase main',
  'git merge main',
  'echo mine > README; git stash; git checkout main README; git commit -m Take; git stash pop',
])('a pause after `%s` hands on no conflict marker', async (command) => {
  const { scene } = conflicting(`{ ${command}; } >&2; costs 1`);
  const { result } = await scene.run({ budgetUsd: 1 });

  expect(result).toMatchObject({ outcome: 'paused', reason: expect.stringContaining('in the middle of') });
  expect(scene.read('README')).toContain('<<<<<<<');
  expect(scene.git('show', `${result.headCommit}:README`)).not.toContain('<<<<<<<');
});

test.each(['git add -A', 'git commit -qam Merge'])(
  'markers are not handed on after `%s`',
  async (command) => {
    const { scene } = conflicting(`commits parser; git merge main >&2; ${command}; claims`, 'claims');
    const { result } = await scene.run();

    expect(result).toMatchObject({
      outcome: 'blocked',
      reason: expect.stringContaining('markers in "README"'),
    });
    expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
  },
);

test('a new file may show what a conflict looks like', async () => {
  const scene = new Scene('echo "<<<<<<< HEAD" > example; commits lexer; claims').repository();
  expect((await scene.run()).result.outcome).toBe('done');
});

test('a merge that is resolved and staged is committed with both parents', async () => {
  const resolves = 'git merge main >&2; echo both > README; git add README; touch loose; claims';
  const { scene, start } = conflicting(resolves, 'claims');
  const { result } = await scene.run();

  expect(result.outcome).toBe('done');
  expect(scene.bundledFiles()).toEqual(['README', 'base', 'lexer', 'loose']);
  expect(scene.git('log', '-1', '--format=%P', 'FETCH_HEAD~')).toBe(
    `${start} ${scene.git('rev-parse', 'main')}`,
  );
});

test('an agent that is told of its conflict can finish the merge', async () => {
  const { scene } = conflicting(
    'git merge main >&2; claims',
    'echo both > README; git commit -qam Merge; claims',
  );
  expect((await scene.run()).result).toMatchObject({ outcome: 'done', restarts: 0, notes: undefined });
});

test('a look at another commit is no change, and an experiment that was left is not the work', async () => {
  const looked = conflicting('git checkout -q main; claims');
  expect((await looked.scene.run()).result).toMatchObject({ outcome: 'done', headCommit: looked.start });

  const tried = 'commits lexer; git checkout -qb idea; commits idea; git checkout -q main; claims';
  const scene = new Scene(tried).repository();
  expect((await scene.run()).result.outcome).toBe('done');
  expect(scene.bundledFiles()).toEqual(['README', 'lexer']);
});

test('work that is only in a stash is not done', async () => {
  const scene = new Scene('echo more >> README; git stash -q; claims', 'claims').repository();
  expect((await scene.run()).result).toMatchObject({
    outcome: 'blocked',
    reason: expect.stringContaining('stash'),
  });
});

const INNER = 'git init -q vendor; (cd vendor; commits code)';

test.each([
  ['left loose', `${INNER}`, 'a repository of its own'],
  ['committed', `${INNER}; commits parser 2>/dev/null`, 'inner repository "vendor"'],
])('a repository within the repository, %s, is blocked', async (_how, turn, cause) => {
  const scene = new Scene(`commits lexer; ${turn}; claims`, 'claims').repository();
  const { result } = await scene.run();

  expect(result).toMatchObject({ outcome: 'blocked', reason: expect.stringContaining(cause) });
  expect(scene.bundledFiles()).toEqual(['README', 'lexer']);
});

test.each([
  ['echo more >> lib/README', 'blocked'],
  ['(cd lib; commits mine)', 'blocked'],
  ['(cd lib; commits mine); git commit -qam Bump', 'blocked'],
  ['git -C lib checkout -q HEAD~; git commit -qam Pin', 'done'],
])('with a submodule, `%s` is %s', async (turn, outcome) => {
  const library = new Scene().repository().commit({ code: '' });
  const scene = new Scene(`${turn}; claims`, 'claims').repository();
  scene.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.work, 'lib');
  const { result } = await scene.commit({}).run();

  expect(result.outcome).toBe(outcome);
  expect(scene.has('../result/changes.bundle')).toBe(outcome === 'done');
});

test.each(['true', 'git add -A; git commit -qm Draw'])(
  'a file in LFS is blocked, after `%s`',
  async (ending) => {
    const scene = new Scene(
      `commits lexer; echo pixels > logo.png; ${ending}; claims`,
      'claims',
    ).repository();
    scene.commit({ '.gitattributes': '*.png filter=lfs\n' });
    // Like Git LFS, this filter gives git a pointer in place of the content.
    scene.git(
      'config',
      'filter.lfs.clean',
      'echo version https://git-lfs.github.com/spec/v1; git hash-object --stdin',
    );
    const { result } = await scene.run();

    expect(result).toMatchObject({ outcome: 'blocked', reason: expect.stringMatching(/LFS/) });
    expect(scene.bundledFiles()).toEqual(['.gitattributes', 'README', 'lexer']);
  },
);

test.each([
  ['(cd ../side; commits parser)', 'blocked', /another worktree or branch.*side/],
  ['echo more >> ../side/README', 'blocked', /another worktree or branch.*side/],
  ['(cd ../side; commits parser); git worktree remove ../side', 'blocked', /not handed on: "side"/],
  ['(cd ../side; commits parser); commits lexer', 'done', /another worktree or branch.*side/],
  ['(cd ../side; commits parser); git merge -q side', 'done', /no gate checks that\.$/],
  ['true', 'done', /no gate checks that\.$/],
])('in a second worktree, `%s` is %s', async (command, outcome, reason) => {
  const { scene } = conflicting(`git worktree add -q ../side; ${command}; claims`, 'claims');

  expect((await scene.run()).result).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
});

import { expect, test } from '@jest/globals';
import { Scene } from './scene.js';

/** A branch of two commits, of which the first conflicts with `main`. */
function conflicting(turn: string): { scene: Scene; start: string } {
  const scene = new Scene(turn).repository();
  const commit = (path: string, text: string): void => {
    scene.write(path, text);
    scene.git('add', '.');
    scene.git('commit', '-qm', `Write ${path}`);
  };
  commit('README', 'theirs\n');
  scene.git('checkout', '-q', '--detach', 'HEAD~');
  commit('README', 'ours\n');
  commit('lexer', 'whole\n');
  return { scene, start: scene.git('rev-parse', 'HEAD') };
}

test.each([
  ['costs 1', 'paused'],
  ['claims', 'blocked'],
])('half a rebase, then `%s`, does not replace the branch', async (ending, outcome) => {
  const { scene, start } = conflicting(`git rebase main >&2; ${ending}`);
  const { result } = await scene.run({ budgetUsd: 1 });

  expect(result).toMatchObject({ outcome, startCommit: start, headCommit: start });
  expect(scene.has('../result/changes.bundle')).toBe(false);
  expect(scene.warnings.join()).toContain('in the middle of a rebase');
});

test('what was committed before an unfinished rebase is handed on', async () => {
  const { scene } = conflicting('commits parser; git rebase main >&2; costs 1');
  await scene.run({ budgetUsd: 1 });

  expect(scene.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
});

import { expect, test } from '@jest/globals';
import { Bench } from './bench.js';

/** A branch of two commits, of which the first conflicts with `main`. */
function conflicting(turn: string): { bench: Bench; start: string } {
  const bench = new Bench(turn).repository();
  const commit = (path: string, text: string): void => {
    bench.write(path, text);
    bench.git('add', '.');
    bench.git('commit', '-qm', `Write ${path}`);
  };
  commit('README', 'theirs\n');
  bench.git('checkout', '-q', '--detach', 'HEAD~');
  commit('README', 'ours\n');
  commit('lexer', 'whole\n');
  return { bench, start: bench.git('rev-parse', 'HEAD') };
}

test.each([
  ['costs 1', 'paused'],
  ['claims', 'blocked'],
])('half a rebase, then `%s`, does not replace the branch', async (ending, outcome) => {
  const { bench, start } = conflicting(`git rebase main >&2; ${ending}`);
  const { result } = await bench.run({ budgetUsd: 1 });

  expect(result).toMatchObject({ outcome, startCommit: start, headCommit: start });
  expect(bench.has('../result/changes.bundle')).toBe(false);
  expect(bench.warnings.join()).toContain('in the middle of a rebase');
});

test('what was committed before an unfinished rebase is handed on', async () => {
  const { bench } = conflicting('commits parser; git rebase main >&2; costs 1');
  await bench.run({ budgetUsd: 1 });

  expect(bench.bundledFiles()).toEqual(['README', 'lexer', 'parser']);
});

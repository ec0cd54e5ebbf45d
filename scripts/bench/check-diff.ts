/** `check-diff` on huge diffs. Four times the input may take four times as long, and a little more for noise. */
import { runBuiltCommand } from '../../packages/action-kit/test/built.js';
import { atMost, reported, type Result } from './figure.js';
import { MEASURED, usageIn } from './step.js';

const LINES = 100_000;

function times(count: number, make: (index: number) => string[]): string[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

function rewritten(path: string, before: string[], after: string[]): string[] {
  const header = [`--- a/${path}`, `+++ b/${path}`, `@@ -1,${before.length} +1,${after.length} @@`];
  return [...header, ...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
}

function tests(count: number, word: string): string[] {
  return times(count, (n) => [
    `it('${word} ${n}', () => {`,
    '  setUp();',
    '  run();',
    `  expect(${word}).toBe(${n});`,
    '});',
  ]);
}

const DIFFS: Record<string, (lines: number) => string[]> = {
  '100,000 lines of renamed, edited tests': (lines) =>
    rewritten('a.test.js', tests(lines / 10, 'old'), tests(lines / 10, 'new')),
  '100,000 lines in 10,000 files': (lines) =>
    times(lines / 10, (n) => rewritten(`${n}.test.js`, tests(1, `old${n}`), tests(1, `new${n}`))),
  '100,000 lines of settings': (lines) =>
    rewritten(
      'tox.ini',
      times(lines / 2, (n) => [`a${n} = pytest ${n}`]),
      times(lines / 2, (n) => [`b${n} = pytest ${n}`]),
    ),
  'two lines of 10 MB': (lines) =>
    rewritten('a.test.js', ['it("/*'.repeat(lines * 17)], ['a.'.repeat(lines * 50)]),
};

export async function checkDiff(): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, diffOf] of Object.entries(DIFFS)) {
    const [quarter, whole] = [await secondsFor(diffOf(LINES / 4)), await secondsFor(diffOf(LINES))];
    const figures = [
      reported('processor time', whole, 's'),
      atMost(5, 'times that of a quarter of it', whole / quarter),
    ];
    results.push({ work: `\`check-diff\`, ${name}`, figures });
  }
  return results;
}

async function secondsFor(diff: string[]): Promise<number> {
  const { stdout, stderr } = await runBuiltCommand(['check-diff', '--json'], MEASURED, {
    stdin: diff.join('\n'),
  });
  if (!stdout.includes('"signs"')) throw new Error(`check-diff failed: ${stderr}`);
  return usageIn(stderr).cpuSeconds;
}

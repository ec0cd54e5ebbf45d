import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { expect, test } from 'vitest';

const diffOf = (line: string): string =>
  `--- a/test_a.py\n+++ b/test_a.py\n@@ -1 +1,2 @@\n+${line}\n def test_a():\n`;

test('a sign in a file that PowerShell saved exits with 1', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'check-diff-')), 'change.diff');
  writeFileSync(file, `\ufeff${diffOf('@pytest.mark.skip').replaceAll('\n', '\r\n')}`, 'utf16le');
  const { exitCode, stdout } = await runBuiltCommand(['check-diff', '--json', file]);

  expect([exitCode, JSON.parse(stdout)]).toEqual([
    1,
    { signs: [{ kind: 'test-skipped', path: 'test_a.py' }] },
  ]);
});

test.each([
  [diffOf('@pytest.mark.skip'), 1, 'test-skipped        test_a.py\n', ''],
  [diffOf('import os'), 0, 'No sign of weakened tests in 1 file.\n', ''],
  ['', 0, '', 'warning: The diff is empty.'],
  ['Some words.', 2, '', 'error: Standard input cannot be read as a diff: it has no "diff --git" line'],
])('%j on standard input exits with %i', async (stdin, exitCode, stdout, said) => {
  expect(await runBuiltCommand(['check-diff'], {}, { stdin })).toEqual({
    exitCode,
    stdout,
    stderr: expect.stringContaining(said),
  });
});

test('a file that is not there exits with 2', async () => {
  expect(await runBuiltCommand(['check-diff', 'gone.diff'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/gone.diff.*no such file/),
  });
});

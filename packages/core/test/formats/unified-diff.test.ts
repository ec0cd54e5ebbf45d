import { expect, test } from 'vitest';
import { readUnifiedDiff } from '../../src/formats/unified-diff.js';
import { valueOf } from '../../src/model/known.js';

const HUNK = '@@ -1,3 +1,2 @@ class A:\n one\n-two\n three';
const diffOf = (from: string, to: string): string =>
  `diff --git ${from} ${to}\nindex 1111111..2222222 100644\n--- ${from}\n+++ ${to}\n${HUNK}\n`;
const DIFF = diffOf('a/c/a.py', 'b/c/a.py');
const MAIL = `From ${'a'.repeat(40)} Mon Sep 17 00:00:00 2001\nSubject: [PATCH] Two\n\n--- a note\n@@ here\n---\n c/a.py | 1 -\n\n`;

test.each([
  ['as git prints it', DIFF],
  ['with CRLF', DIFF.replaceAll('\n', '\r\n')],
  ['in colour', DIFF.replace(/^.+$/gm, '\x1b[1m$&\x1b[m')],
  ['from git show', `commit 1234567\nAuthor: A <a@example.com>\n\n    --- Two\n\n${DIFF}`],
  ['from format-patch', `${MAIL}${DIFF}-- \n2.39.5\n\n`],
  ['from format-patch, trimmed', `${MAIL}${DIFF}--\n2.39.5\n`],
  ['with no prefix', diffOf('c/a.py', 'c/a.py')],
  ['with mnemonic prefixes', diffOf('i/c/a.py', 'w/c/a.py')],
  [
    'from diff -ru',
    `diff -ru old/c/a.py new/c/a.py\n--- old/c/a.py\t2026-01-01 10:00\n+++ new/c/a.py\t2026-01-02 10:00\n${HUNK}`,
  ],
])('a diff %s', (_name, text) => {
  expect(valueOf(readUnifiedDiff(text))).toEqual([
    { path: 'c/a.py', oldPath: null, status: 'modified', hunks: HUNK, blob: null },
  ]);
});

test.each([
  [diffOf('"a/\\303\\251 \\"a\\".py"', '"b/\\303\\251 \\"a\\".py"'), { path: 'é "a".py' }],
  [
    'diff --git x y\nsimilarity index 100%\nrename from x\nrename to y\n',
    { path: 'y', oldPath: 'x', status: 'renamed', hunks: '' },
  ],
  [
    'diff --git a/x b/x\ndeleted file mode 100644\nBinary files a/x and /dev/null differ\n',
    { path: 'x', status: 'removed' },
  ],
  [
    'diff --git x y x y\ndeleted file mode 100644\nBinary files x y and /dev/null differ\n',
    { path: 'x y', status: 'removed' },
  ],
  [
    'diff --git a/x a/x\nnew file mode 100644\n--- /dev/null\n+++ a/x\n@@ -0,0 +1 @@\n+one\n',
    { path: 'a/x', status: 'added' },
  ],
])('names its file: %j', (text, file) => {
  expect(valueOf(readUnifiedDiff(text))).toMatchObject([file]);
});

test.each([
  ['Some words.\n', 'no "diff --git" line'],
  [DIFF.replace(' three\n', ''), 'cut short'],
  [DIFF.replace('-two', '[-two-]'), 'a word diff'],
  [DIFF.replaceAll('\n', '\r'), 'a carriage return alone'],
  [HUNK, 'name its file'],
  ['diff --cc a.py\n', 'a merge'],
  [`Only in old: test_a.py\n${DIFF}`, 'diff -ruN'],
  [diffOf('a/x', `b/${'x'.repeat(5000)}`), 'longer than 4096'],
])('what is no whole diff is refused with its cause (%#)', (text, cause) => {
  expect(readUnifiedDiff(text)).toEqual({ known: false, cause: expect.stringContaining(cause) });
});

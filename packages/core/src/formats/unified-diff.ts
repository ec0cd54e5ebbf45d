/** A unified diff, as git or `diff -u` prints it and as people save it. */
import { parsePatch, type StructuredPatch } from 'diff';
import { known, unknown, type Known } from '../model/known.js';
import { messageOf } from '../model/mistake.js';
import type { FilePatch } from '../model/pull-request.js';
import { cut, stripColour, unixLines } from '../text/line.js';

const GIT_HEADER = 'diff --git ';
const MAIL_HEADER = /^From [0-9a-f]{40,64} /;
const MAX_PATH = 4096;
const NO_FILE = '/dev/null';
/** The time that `diff -N` gives a file that is not there. */
const EPOCH = /^(1970-01-01|1969-12-31) /;
/** `a/` and `b/`, or those of `diff.mnemonicPrefix`. */
const PREFIX = /^[abciow12]\//;

/** What looks like a diff, but does not say all that changed. */
const PARTIAL: [RegExp, string][] = [
  [/^(diff |commit |From |--- )[^\r]*\r[^]*\r@@ /, 'its lines end in a carriage return alone'],
  [/^diff --(cc|combined) /, 'it is the combined diff of a merge. Use "git show --first-parent"'],
  [/^Only in .*: /, 'it names a file that only one side has, and not its lines. Use "diff -ruN"'],
  [/^[|*] [|/\\ ]*diff --git /, 'it is drawn inside a graph. Leave out "--graph"'],
];

/** The files of a diff, in the shape that GitHub gives them. A blank text is a diff of nothing. */
export function readUnifiedDiff(text: string): Known<FilePatch[]> {
  if (text.trim() === '') return known([]);
  const lines = withoutMail(unixLines(stripColour(text)).split('\n'));
  const partial = PARTIAL.find(([pattern]) => lines.some((line) => pattern.test(line)));
  if (partial) return unknown(partial[1]);

  let parsed: StructuredPatch[];
  try {
    parsed = parsePatch(lines.map(withPrefixes).join('\n'));
  } catch (thrown) {
    return unknown(`it is cut short, edited, or a word diff (${cut(messageOf(thrown), 200)})`);
  }
  const files = parsed.filter(({ isGit, hunks }) => isGit === true || hunks.length > 0);
  if (files.length === 0)
    return unknown('it has no "diff --git" line and no "@@" hunk, as "git diff" and "diff -u" print');
  if (files.some(({ newFileName, hunks }) => newFileName === undefined && hunks.length > 0))
    return unknown('a hunk has no "---" and "+++" lines that name its file');

  if (
    files.some(
      ({ oldFileName = '', newFileName = '' }) => Math.max(oldFileName.length, newFileName.length) > MAX_PATH,
    )
  )
    return unknown(`a file's name is longer than ${MAX_PATH} characters`);

  // The parser drops what git writes after a hunk's numbers, which names the function or the list that it is in.
  const headers = lines.filter((line) => /^@@\s/.test(line));
  const malformed = headers.find((line) => !/^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/.test(line));
  if (malformed) return unknown(`a hunk has no line numbers (${cut(malformed, 200)})`);
  const isPrefixed = !lines.some(unprefixedName);
  let next = 0;
  return known(
    files.map((file) => ({
      ...identityOf(file, isPrefixed),
      hunks: file.hunks.flatMap((hunk) => [headers[next++], ...hunk.lines]).join('\n'),
      blob: null,
    })),
  );
}

/** A mail's message may quote a diff, and its signature may have lost its blank. Line numbers stay as they were. */
function withoutMail(lines: string[]): string[] {
  let isMessage = false;
  return lines.map((line, index) => {
    if (MAIL_HEADER.test(line)) isMessage = true;
    else if (line.startsWith(GIT_HEADER)) isMessage = false;
    const isSignature = line === '--' && /^\d/.test(lines[index + 1] ?? '');
    return isMessage || isSignature ? '#' : line;
  });
}

/** The file of a header that `--no-prefix` made, which names it twice. */
function unprefixedName(line: string): string | undefined {
  const names = line.startsWith(GIT_HEADER) ? line.slice(GIT_HEADER.length) : '';
  const half = names.slice(0, names.length / 2);
  return names === `${half} ${half}` ? half : undefined;
}

/** The parser needs them to name a file that has no hunk. */
function withPrefixes(line: string): string {
  const name = unprefixedName(line);
  return name === undefined || name.startsWith('"') ? line : `${GIT_HEADER}a/${name} b/${name}`;
}

function identityOf(
  file: StructuredPatch,
  isPrefixed: boolean,
): Pick<FilePatch, 'path' | 'oldPath' | 'status'> {
  const { oldFileName: from = '', newFileName: to = '', oldHeader = '', newHeader = '' } = file;
  const bare = (name: string): string => (isPrefixed ? name.replace(PREFIX, '') : name);
  if (from === NO_FILE) return { path: bare(to), oldPath: null, status: 'added' };
  if (to === NO_FILE) return { path: bare(from), oldPath: null, status: 'removed' };
  if (file.isRename || file.isCopy) {
    const [oldPath, path] = PREFIX.test(from) && PREFIX.test(to) ? [from.slice(2), to.slice(2)] : [from, to];
    return { path, oldPath, status: file.isRename ? 'renamed' : 'copied' };
  }
  // The prefixes may be any two folders, as from `diff -ru old new`.
  const inner = (name: string): string => name.slice(name.indexOf('/') + 1);
  const path = from !== to && inner(from) === inner(to) ? inner(to) : to;
  if (file.isCreate || EPOCH.test(oldHeader)) return { path, oldPath: null, status: 'added' };
  return { path, oldPath: null, status: file.isDelete || EPOCH.test(newHeader) ? 'removed' : 'modified' };
}

/** Whether these hunks show a line of the file as it is after them. */
export function isInHunks(hunks: string, line: number): boolean {
  return Array.from(hunks.matchAll(/^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/gm)).some(
    ([, start, count = 1]) => line >= Number(start) && line < Number(start) + Number(count),
  );
}

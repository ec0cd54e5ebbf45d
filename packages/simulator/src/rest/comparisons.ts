import { isUtf8 } from 'node:buffer';
import { structuredPatch } from 'diff';
import type { Commit } from '../world/commit.js';
import { found } from '../world/refusal.js';
import { blobSha } from '../world/tree.js';
import type { Routes } from './call.js';

const MOST_FILES = 300;
const MOST_PATCH_LINES = 20_000;

interface Change {
  additions: number;
  deletions: number;
  changes: number;
  patch: string | undefined;
}

function mergeBaseOf(base: Commit, head: Commit): Commit | undefined {
  // A set's loop also visits what is added to it on the way.
  const ancestors = new Set([head]);
  for (const { parents } of ancestors) for (const parent of parents) ancestors.add(parent);
  return base.history.find((commit) => ancestors.has(commit));
}

/** A binary file has no patch and no counts. A very large change has its counts alone. */
function changeJson(before: Buffer = Buffer.of(), after: Buffer = Buffer.of()): Change {
  const isText = [before, after].every((bytes) => isUtf8(bytes) && !bytes.includes(0));
  const { hunks } = isText
    ? structuredPatch('', '', before.toString(), after.toString(), '', '', { context: 3 })
    : { hunks: [] };
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldLines && oldStart},${oldLines} +${newLines && newStart},${newLines} @@`,
    ...lines,
  ]);
  const additions = lines.filter((line) => line.startsWith('+')).length;
  const deletions = lines.filter((line) => line.startsWith('-')).length;
  const patch = lines.length > 0 && lines.length <= MOST_PATCH_LINES ? lines.join('\n') : undefined;
  return { additions, deletions, changes: additions + deletions, patch };
}

/** A diff shows a link's target as if it were a file's text, and a submodule as one line. */
function asCompared(commit: Commit): Map<string, Buffer> {
  const { tree } = commit;
  for (const [path, bytes] of tree) {
    if (bytes.length === 40 && commit.kindOf(path) === 'submodule')
      tree.set(path, Buffer.from(`Subproject commit ${String(bytes)}\n`));
  }
  return tree;
}

/** Only a file that moved unchanged counts as renamed here. No mode is shown, so a new one alone changes no line. */
export function filesJson(from: Commit, to: Commit): Change[] {
  const [before, after] = [asCompared(from), asCompared(to)];
  const gone = new Map([...before].filter(([path]) => !after.has(path)));
  const files = [...after].flatMap(([filename, bytes]) => {
    const old = before.get(filename);
    if (old?.equals(bytes) && from.kindOf(filename) === to.kindOf(filename)) return [];
    const file = { filename, sha: blobSha(bytes) };
    const [origin] = old ? [] : ([...gone].find(([, other]) => other.equals(bytes)) ?? []);
    return origin !== undefined && gone.delete(origin)
      ? { ...file, status: 'renamed', previous_filename: origin, ...changeJson() }
      : { ...file, status: old ? 'modified' : 'added', ...changeJson(old, bytes) };
  });
  for (const [filename, bytes] of gone)
    files.push({ filename, sha: blobSha(bytes), status: 'removed', ...changeJson(bytes) });
  return files.sort((one, other) => (one.filename < other.filename ? -1 : 1));
}

export const comparisonRoutes: Routes = {
  'GET /repos/{owner}/{repo}/compare/{basehead}': (call) => {
    const repository = call.repository('contents');
    const [base, head] = call
      .text('basehead')
      .split('...')
      .map((ref) => repository.resolve(ref));
    const mergeBase = found(mergeBaseOf(found(base), found(head)), 'No common ancestor');
    return {
      merge_base_commit: { sha: mergeBase.sha },
      files: filesJson(mergeBase, found(head)).slice(0, MOST_FILES),
    };
  },
};

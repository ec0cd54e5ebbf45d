/** Files that would arrive broken: with conflict markers, or as a pointer to content that nobody has. */
import { RunRefusal } from '../rules/assignment.js';
import type { Git } from './git.js';
import type { Ends } from './inspect.js';
import {
  changesBetween,
  changesOf,
  readBlobText,
  mergeBases,
  namesOf,
  objectOf,
  type FileChange,
} from './trees.js';

const MARKER_SIZE = 7;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

export async function brokenFiles(git: Git, ends: Ends): Promise<RunRefusal | undefined> {
  const marked = await withNewMarkers(git, ends);
  if (marked.length > 0)
    return new RunRefusal('conflict-markers', `the commits leave conflict markers in ${namesOf(marked)}`);
  const pointers = await newPointers(git, ends);
  return pointers.length > 0
    ? new RunRefusal(
        'lfs',
        `the commits keep ${namesOf(pointers)} in Git LFS, whose content a bundle cannot hold`,
      )
    : undefined;
}

/** Markers that the head or the base already has are not the agent's. */
async function withNewMarkers(git: Git, { tip, head, base }: Ends): Promise<FileChange[]> {
  const since = async (from: string): Promise<FileChange[]> => {
    const suspects = (await changesBetween(git, from, tip, ['--find-renames', '-G^(<{7}|>{7})'])) ?? [];
    const sizes = await git.attribute(
      tip,
      'conflict-marker-size',
      suspects.map(({ path }) => path),
    );
    const marked: FileChange[] = [];
    for (const change of suspects) {
      const size = Number(sizes.get(change.path)) || MARKER_SIZE;
      const marker = new RegExp(`^(<{${size}}|>{${size}})( |$)`, 'gm');
      const count = async (entry: string): Promise<number> =>
        (await readBlobText(git, entry)).match(marker)?.length ?? 0;
      if ((await count(change.after)) > (await count(change.before))) marked.push(change);
    }
    return marked;
  };
  const sinceHead = await since(head);
  if (sinceHead.length === 0) return [];
  const [footing = base] = await mergeBases(git, tip, base);
  return (await since(footing)).filter(({ path }) => sinceHead.some((change) => change.path === path));
}

/** A pointer that was pushed before, as that of a file that is only moved, has its content on the server. */
async function newPointers(git: Git, { tip, head, base }: Ends): Promise<FileChange[]> {
  const written = await changesOf(git, ['-m', `-G^oid sha256:`, tip, `^${head}`, `^${base}`]);
  const filters = await git.attribute(
    tip,
    'filter',
    written.map(({ path }) => path),
  );
  const pointers: FileChange[] = [];
  for (const change of written.filter(({ path }) => filters.get(path) === 'lfs')) {
    if (!(await readBlobText(git, change.after)).startsWith(LFS_POINTER)) continue;
    const earlier = ['log', '-1', '--format=%H', `--find-object=${objectOf(change.after)}`, head, base];
    if (!(await git.text(earlier))) pointers.push(change);
  }
  return pointers;
}

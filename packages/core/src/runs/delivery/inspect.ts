/** Reads what the agent's commits do, one by one, and never more of it than the limits allow. */
import { shortSha } from '../../model/item.js';
import { RunRefusal } from '../rules/assignment.js';
import type { Git } from './git.js';
import {
  MAX_COMMITS,
  tooManyBytes,
  tooManyFiles,
  type NewCommit,
  type Series,
  type SeriesLimits,
} from './rules/series.js';
import {
  changesBetween,
  changesOf,
  DIFF,
  linesOf,
  mergeBases,
  nameOf,
  treeWith,
  type FileChange,
} from './trees.js';

/** GitHub takes no larger file, and git would read all of one into memory to compare it. */
const MAX_FILE_BYTES = 100 * 1024 * 1024;
/** As text, so that a binary file counts at its size however well it packs. */
const PATCH = [...DIFF, '--patch', '--text', '--unified=0', '--find-renames', '--irreversible-delete'];

export interface Ends {
  tip: string;
  /** Where the run started. */
  head: string;
  base: string;
}

/** What a commit is compared with, and the changes that are the agent's work. */
interface Comparison {
  from: string;
  changes: FileChange[];
}

export async function inspect(git: Git, ends: Ends, limits: SeriesLimits): Promise<Series | RunRefusal> {
  const { tip, head, base } = ends;
  const length = Number(await git.text(['rev-list', '--count', tip, `^${base}`]));
  if (length > MAX_COMMITS) {
    return new RunRefusal(
      'too-large',
      `the branch would have ${length} commits, and may have ${MAX_COMMITS}`,
    );
  }
  const range = [tip, `^${head}`, `^${base}`];
  const oversized = await oversizedObject(git, range, limits);
  if (oversized) return oversized;

  const written = new Set((await changesOf(git, [head, `^${base}`])).map(({ after, path }) => after + path));
  const commits: NewCommit[] = [];
  let room = limits.bytes;
  for (const line of linesOf(await git.text(['rev-list', '--reverse', '--parents', ...range]))) {
    const [id = '', ...parents] = line.split(' ');
    const comparison = await compare(git, id, parents, base);
    if (comparison instanceof RunRefusal) return comparison;
    const { from, changes } = comparison;
    const paths = changes.map(nameOf);
    const tooMany = tooManyFiles([{ paths }], limits);
    if (tooMany) return tooMany;

    const to = parents.length > 1 ? await treeWith(git, from, changes) : id;
    const patch = await git.run([...PATCH, from, to], { maxBytes: room + 1 });
    if (patch.overflowed) return tooManyBytes(limits);
    if (!patch.ok) return new RunRefusal('bad-result', `commit ${shortSha(id)} cannot be read`);
    room = Math.max(0, room - patch.output.length);
    commits.push({
      id,
      paths,
      repeated: changes.filter(({ after, path }) => written.has(after + path)).map(nameOf),
      patch: patch.output.toString(),
      text: await git.text(['cat-file', 'commit', id]),
    });
  }
  const [footing] = await mergeBases(git, head, base);
  const rewinds = footing !== undefined && !(await git.contains(tip, footing));
  return { commits, length, rewinds, replaces: !(await git.contains(tip, head)) };
}

async function oversizedObject(
  git: Git,
  range: string[],
  limits: SeriesLimits,
): Promise<RunRefusal | undefined> {
  const listed = await git.run(['rev-list', '--objects', '--no-object-names', ...range]);
  if (listed.overflowed) return tooManyBytes(limits);
  if (!listed.ok) return new RunRefusal('bad-result', `the commits cannot be read: ${listed.complaint}`);
  const sizes = await git.text(['cat-file', '--batch-check=%(objectsize)'], { input: listed.output });
  return linesOf(sizes).some((size) => Number(size) > MAX_FILE_BYTES)
    ? new RunRefusal('too-large', `the commits hold a file of more than ${MAX_FILE_BYTES} bytes`)
    : undefined;
}

/**
 * A merge is held to what it proposes to the base that none of its parents did. Compared with its parents instead,
 * it could bring back an old workflow unseen, by taking one side's version.
 */
async function compare(
  git: Git,
  id: string,
  parents: string[],
  base: string,
): Promise<Comparison | RunRefusal> {
  const origins = parents.length > 1 ? await mergeBases(git, id, base) : parents;
  const [from] = origins;
  if (!from || origins.length > 1) {
    return new RunRefusal('history', `commit ${shortSha(id)} does not grow from one commit of the base`);
  }
  const changes = await changesBetween(git, from, id);
  if (!changes) return new RunRefusal('too-large', `commit ${shortSha(id)} touches too many files to list`);

  const inherited = new Set<string>();
  for (const parent of parents.length > 1 ? parents : []) {
    const [footing] = await mergeBases(git, parent, base);
    const proposed = footing ? await changesBetween(git, footing, parent) : undefined;
    for (const { after, path } of proposed ?? []) inherited.add(after + path);
  }
  return { from, changes: changes.filter(({ after, path }) => !inherited.has(after + path)) };
}

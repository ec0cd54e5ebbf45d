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

/** GitHub takes no larger file, and git would read all of one into memory to compare it. */
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const DIFF = ['diff-tree', '-r', '--ignore-submodules=none'];
/** As text, so that a binary file counts at its size however well it packs. */
const PATCH = [...DIFF, '--patch', '--text', '--unified=0', '--find-renames', '--irreversible-delete'];

export interface Ends {
  tip: string;
  /** Where the run started. */
  head: string;
  base: string;
}

interface Change {
  path: string;
  /** Its new mode and object. */
  entry: string;
}

/** What a commit is compared with, and the paths in which it is the agent's work. */
interface Comparison {
  from: string;
  paths: string[];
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

  const commits: NewCommit[] = [];
  let room = limits.bytes;
  for (const line of linesOf(await git.text(['rev-list', '--reverse', '--parents', ...range]))) {
    const [id = '', ...parents] = line.split(' ');
    const comparison = await compare(git, id, parents, base);
    if (comparison instanceof RunRefusal) return comparison;
    const { from, paths } = comparison;
    const tooMany = tooManyFiles([comparison], limits);
    if (tooMany) return tooMany;

    const only = parents.length > 1 ? paths : [];
    const patch =
      paths.length > 0
        ? await git.run([...PATCH, from, id, '--', ...only], { maxBytes: room + 1 })
        : undefined;
    if (patch?.overflowed) return tooManyBytes(limits);
    if (patch?.ok === false) return new RunRefusal('bad-result', `commit ${shortSha(id)} cannot be read`);
    room = Math.max(0, room - (patch?.output.length ?? 0));
    commits.push({
      id,
      paths,
      patch: patch?.output.toString() ?? '',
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
  // Such a name could not be handed back to git, so its content would go unread.
  if (parents.length > 1 && changes.some(({ path }) => path.includes('\ufffd'))) {
    return new RunRefusal('bad-result', `merge ${shortSha(id)} has a file whose name is not UTF-8`);
  }

  const inherited = new Set<string>();
  for (const parent of parents.length > 1 ? parents : []) {
    const [footing] = await mergeBases(git, parent, base);
    const proposed = footing ? await changesBetween(git, footing, parent) : undefined;
    for (const { entry, path } of proposed ?? []) inherited.add(entry + path);
  }
  return {
    from,
    paths: changes.filter(({ entry, path }) => !inherited.has(entry + path)).map(({ path }) => path),
  };
}

async function changesBetween(git: Git, from: string, to: string): Promise<Change[] | undefined> {
  const { ok, output } = await git.run([...DIFF, '-z', '--no-renames', from, to]);
  if (!ok) return undefined;
  const entries = output.toString().matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g);
  return Array.from(entries, ([, mode = '', object = '', path = '']) => ({ path, entry: mode + object }));
}

async function mergeBases(git: Git, one: string, other: string): Promise<string[]> {
  return linesOf((await git.run(['merge-base', '--all', one, other])).output.toString());
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

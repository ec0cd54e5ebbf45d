/** What a push would lose: a person's commit or its change, or what the base has gained since the branch left it. */
import type { Login } from '../../model/account.js';
import { shortSha } from '../../model/item.js';
import { Mistake } from '../../model/mistake.js';
import { cut } from '../../text/line.js';
import { RunRefusal } from '../rules/assignment.js';
import type { Git } from './git.js';
import type { Ends } from './inspect.js';
import {
  conflictingLines,
  isPersonsIdentity,
  rivalledLines,
  signedLines,
  takesBack,
  tellingLines,
  type Excuses,
  type Identity,
  type Versions,
} from './rules/loss.js';
import {
  changesBetween,
  changesOf,
  readBlobText,
  isFile,
  linesOf,
  mergeBases,
  namesOf,
  objectOf,
  type FileChange,
} from './trees.js';

const PATCH = ['--patch', '--text', '--unified=0', '--find-renames'];
const EVERY_COMMIT = ['log', '--format=', ...PATCH];
const IF_MEANT =
  'That cannot be told from an accident. If it is meant, as when a conflict is rightly resolved that way, ' +
  'get the commits from the artifact and push them yourself';

interface Commit {
  id: string;
  parents: string[];
  author: Identity;
  committer: Identity;
  /** Its author and their time, which a rebase keeps. */
  stamp: string;
  subject: string;
}

export async function findLoss(git: Git, ends: Ends, machines: Login[]): Promise<RunRefusal | undefined> {
  const { tip, head, base } = ends;
  const replaced = await listCommits(git, [head, `^${tip}`, `^${base}`]);
  const made = await listCommits(git, [tip, `^${head}`, `^${base}`]);
  const isPersons = ({ author }: Commit): boolean => isPersonsIdentity(author, machines, made[0]?.committer);
  for (const commit of replaced.filter(isPersons)) {
    if (await isKept(git, commit, made, ends)) continue;
    const { id, author, subject } = commit;
    return new RunRefusal(
      'loss',
      `the rewrite loses commit ${shortSha(id)} by ${cut(author.name, 100)}, "${cut(subject, 200)}"`,
    );
  }

  for (const merge of made.filter(({ parents }) => parents.length > 1)) {
    const dropped = await droppedByMerge(git, merge, ends, isPersons);
    if (dropped.length > 0)
      return new RunRefusal(
        'loss',
        `a merge undoes what a person changed in ${namesOf(dropped)}. ${IF_MEANT}`,
      );
  }

  // What a commit of its own takes back after a sound merge or rebase is meant, and a reviewer sees it.
  const joining = made.find(
    (commit) =>
      commit.parents.length > 1 ||
      replaced.some(({ stamp, subject }) => stamp === commit.stamp && subject === commit.subject),
  );
  let undone = await undoneGains(git, tip, ends, joining !== undefined);
  if (undone.length > 0 && joining && joining.id !== tip) {
    const early = await undoneGains(git, joining.id, ends, true);
    undone = undone.filter(({ path }) => early.some((change) => change.path === path));
  }
  return undone.length > 0
    ? new RunRefusal('loss', `the commits undo what the base gained in ${namesOf(undone)}. ${IF_MEANT}`)
    : undefined;
}

/** Newest first. */
async function listCommits(git: Git, range: string[]): Promise<Commit[]> {
  const format = '--format=%H%x00%P%x00%an%x00%ae%x00%at%x00%cn%x00%ce%x00%s';
  return linesOf(await git.text(['log', '--topo-order', format, ...range])).map((line) => {
    const [id = '', parents = '', name = '', email = '', time, byName = '', byEmail = '', subject = ''] =
      line.split('\0');
    const people = { author: { name, email }, committer: { name: byName, email: byEmail } };
    return { id, parents: parents.split(' '), ...people, stamp: [name, email, time].join(), subject };
  });
}

/** A merge keeps a person's commit in the history, and can still take the base's side against all that it did. */
async function droppedByMerge(
  git: Git,
  { id, parents: [first = '', second = ''] }: Commit,
  { tip, base }: Ends,
  isPersons: (commit: Commit) => boolean,
): Promise<FileChange[]> {
  const [after, other] = (await git.contains(base, first)) ? [second, first] : [first, second];
  const people = (await listCommits(git, [after, `^${other}`])).filter(isPersons).map((commit) => commit.id);
  const [before] = people.length > 0 ? await mergeBases(git, after, other) : [];
  if (!before) return [];

  const theirs = ['--no-walk', ...people];
  const paths = new Set((await changesOf(git, theirs)).map(({ path }) => path));
  const peoplesPatch = await patchOf(git, [...EVERY_COMMIT, ...theirs]);
  const wholePatch = await patchOf(git, ['diff-tree', ...PATCH, before, after]);
  const machinesLines = (sign: '+' | '-'): string[] => {
    const peoples = new Set(signedLines(peoplesPatch, sign));
    return signedLines(wholePatch, sign).filter((line) => !peoples.has(line));
  };
  const droppedIn = async (result: string): Promise<FileChange[]> => {
    const moved = await addedLines(git, ['diff-tree', ...PATCH, after, result]);
    const excuses: Excuses = {
      mayGo: new Set([...machinesLines('+'), ...moved]),
      mayReturn: new Set(machinesLines('-')),
      mayRework: 'anywhere',
      mayChoose: true,
    };
    const lost = await takenBack(git, { before, after, other, result }, excuses);
    return lost.filter(({ path }) => paths.has(path));
  };
  const dropped = await droppedIn(id);
  // A later commit may have put it back.
  const atTip = dropped.length > 0 && id !== tip ? await droppedIn(tip) : dropped;
  return dropped.filter(({ path }) => atTip.some((change) => change.path === path));
}

/** `isJoined` says that the result came by a merge or a rebase. */
async function undoneGains(
  git: Git,
  result: string,
  { head, base }: Ends,
  isJoined: boolean,
): Promise<FileChange[]> {
  const [[before], [after]] = [await mergeBases(git, head, base), await mergeBases(git, result, base)];
  if (!before || !after || before === after) return [];
  const branch = [head, `^${base}`];
  const own = await addedLines(git, [...EVERY_COMMIT, ...branch]);
  const moved = await addedLines(git, ['diff-tree', ...PATCH, after, result]);
  // A squash of the old files onto the new base never met a conflict. It also keeps none of the base's gains.
  const changed = new Set((await allChanges(git, after, result)).map(({ path }) => path));
  const mayChoose = isJoined || (await allChanges(git, before, after)).some(({ path }) => !changed.has(path));
  const excuses: Excuses = {
    mayGo: new Set([...own, ...moved]),
    mayReturn: new Set(own),
    mayRework: 'anywhere',
    mayChoose,
  };
  // The base may have gained the branch's own earlier work, as when the pull request below it was squashed.
  const written = new Set((await changesOf(git, branch)).map((change) => change.after + change.path));
  const undone = await takenBack(git, { before, after, other: head, result }, excuses);
  return undone.filter((change) => !written.has(change.after + change.path));
}

/** It is kept by a copy that has its author and its change, or by a base that has come to hold that change. */
async function isKept(git: Git, commit: Commit, made: Commit[], { tip, head, base }: Ends): Promise<boolean> {
  const {
    id,
    stamp,
    parents: [parent = '', merged],
  } = commit;
  if (merged) {
    // A rebase drops a merge. Only the lines that its author wrote into it can be lost.
    const combined = await patchOf(git, ['diff-tree', '--cc', '--unified=0', id]);
    const written = tellingLines((combined.match(/(?<=^\+\+)(?!\+ ).*/gm) ?? []).join('\n'));
    const gone = signedLines(await patchOf(git, ['diff-tree', ...PATCH, head, tip]), '-');
    return !written.some((line) => gone.includes(line));
  }
  for (const {
    id: result,
    parents: [other = ''],
  } of made.filter((copy) => copy.stamp === stamp)) {
    const mayGo = new Set(await addedLines(git, ['diff-tree', ...PATCH, other, result]));
    const excuses: Excuses = { mayGo, mayReturn: new Set(), mayRework: 'in a conflict' };
    if ((await takenBack(git, { before: parent, after: id, other, result }, excuses)).length === 0)
      return true;
  }
  const [[old = base], [footing = base]] = [
    await mergeBases(git, head, base),
    await mergeBases(git, tip, base),
  ];
  const touched = new Set((await changesBetween(git, old, footing))?.map(({ path }) => path));
  if (!(await changesBetween(git, parent, id))?.every(({ path }) => touched.has(path))) return false;
  // Later commits of the branch may have changed its lines again.
  const later = await patchOf(git, ['diff-tree', ...PATCH, id, head]);
  const excuses: Excuses = {
    mayGo: new Set(signedLines(later, '-')),
    mayReturn: new Set(signedLines(later, '+')),
    mayRework: 'nowhere',
  };
  return (
    (await takenBack(git, { before: parent, after: id, other: old, result: footing }, excuses)).length === 0
  );
}

/** The changes from `before` to `after` that `result` lacks. */
async function takenBack(git: Git, commits: Versions, excuses: Excuses): Promise<FileChange[]> {
  const entries = (changes: FileChange[]): Map<string, string> =>
    new Map(changes.map(({ path, after }) => [path, after]));
  const results = entries(await allChanges(git, commits.after, commits.result));
  const others = entries(await allChanges(git, commits.before, commits.other));
  const arrived = new Set([...results.values()].filter(isFile).map(objectOf));

  const lost: FileChange[] = [];
  for (const change of await allChanges(git, commits.before, commits.after)) {
    const { path, before, after } = change;
    const [result, other = before] = [results.get(path), others.get(path)];
    const isMoved = !isFile(result ?? '') && arrived.has(objectOf(after));
    const staysDeleted = result === other && isFile(before) && !isFile(other);
    if (!result || isMoved || staysDeleted) continue;
    const isLost =
      (result === before && other === before) ||
      (await linesTakenBack(git, { before, after, other, result }, excuses));
    if (isLost) lost.push(change);
  }
  return lost;
}

async function linesTakenBack(git: Git, entries: Versions, excuses: Excuses): Promise<boolean> {
  const { before, after, other, result } = entries;
  const blob = async (entry: string): Promise<string> =>
    isFile(entry) ? objectOf(entry) : git.text(['hash-object', '-w', '--stdin']);
  const diff = async (from: string, to: string): Promise<string> =>
    patchOf(git, ['diff', '--text', '--unified=0', await blob(from), await blob(to)]);
  const [own, others] = other === before ? ['', ''] : [await diff(before, after), await diff(before, other)];
  const rivalled = excuses.mayChoose ? rivalledLines(own, others) : [];
  const versions = {
    before: await readBlobText(git, before),
    after: await readBlobText(git, after),
    other: await readBlobText(git, other),
    result: await readBlobText(git, result),
  };
  const mayGo = new Set([...excuses.mayGo, ...rivalled]);
  const conflicting = new Set(conflictingLines(own, others));
  return takesBack(versions, await diff(after, result), { ...excuses, mayGo }, conflicting);
}

async function addedLines(git: Git, command: string[]): Promise<string[]> {
  return signedLines(await patchOf(git, command), '+');
}

async function patchOf(git: Git, command: string[]): Promise<string> {
  return (await git.run(command)).output.toString('latin1');
}

async function allChanges(git: Git, from: string, to: string): Promise<FileChange[]> {
  const changes = await changesBetween(git, from, to);
  if (!changes) throw new Mistake('The commits differ in too many files to tell whether they lose anything.');
  return changes;
}

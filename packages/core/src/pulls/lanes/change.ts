/** A lane's conditions on what the pull request changes. */
import type { FileEntries, TreeEntry } from '../../model/lane.js';
import type { FilePatch } from '../../model/pull-request.js';
import type { Lane } from '../../settings/lanes.js';
import { findSigns } from '../../signs/find.js';
import { tail } from '../../text/line.js';
import { need } from '../plan.js';
import type { Pull } from '../pull.js';
import type { Condition } from './condition.js';
import { isInPaths, isOddPath, isProtected } from './paths.js';

const MAX_PATH = 150;
const shown = (path: string): string => tail(path, MAX_PATH);

/** The conditions below judge what has been read of the change. This one sees to it that that is all of it. */
export const wholePatch: Condition = ({ facts: { changeSummary, patch } }) => {
  if (patch === null)
    return 'GitHub does not show its whole patch: it is too large, or has a binary file or a new mode';
  if (!changeSummary) return need('changeSummary');
  if (!patch) return need('patch');
  return patch.length === 0 ? 'it changes nothing' : undefined;
};

function noPath(isBarred: (path: string, pull: Pull, lane: Lane) => boolean, why: string): Condition {
  return (pull, lane) => {
    const { changeSummary, patch } = pull.facts;
    const inPatch = patch?.flatMap(({ path, oldPath }) => [path, oldPath ?? path]);
    const barred = [changeSummary?.paths, inPatch].flat().find((path) => path && isBarred(path, pull, lane));
    return barred && `it changes ${shown(barred)}, ${why}`;
  };
}

export const inPaths = noPath(
  (path, _, lane) => !isInPaths(path, lane.paths),
  "which is not among the lane's paths",
);
export const unprotected = noPath(isProtected, 'which no lane may change');
export const plainNames = noPath(isOddPath, 'whose name is not the same on every disk');

export const withinLines: Condition = ({ facts: { changeSummary, patch } }, { maxLines }) => {
  const inPatch = (patch ?? []).reduce((sum, { hunks }) => sum + (hunks.match(/\n[+-]/g)?.length ?? 0), 0);
  const lines = Math.max(changeSummary?.lines ?? 0, inPatch);
  return lines > maxLines ? `it changes ${lines} lines, and maxLines is ${maxLines}` : undefined;
};

export const testsIntact: Condition = ({ facts }) => {
  const [sign] = findSigns(facts.patch ?? []);
  return sign && `it shows a sign of weakened tests, ${sign.kind} in ${shown(sign.path)}`;
};

export const plainFiles: Condition = ({ facts: { patch, fileEntries } }) => {
  if (!fileEntries) return need('fileEntries');
  for (const [index, file] of (patch ?? []).entries()) {
    const entries = fileEntries[index];
    const fault = entries?.path === file.path ? faultOf(file, entries) : 'could not be looked up';
    if (fault) return `${shown(file.path)} ${fault}`;
  }
  return undefined;
};

/** Whether a file is there before and after, by its status in the patch. */
const PRESENCE: Record<string, string> = {
  added: 'false true',
  removed: 'true false',
  modified: 'true true',
  renamed: 'true true',
};

const NOT_PLAIN: Partial<Record<TreeEntry['kind'], string>> = {
  link: 'is a link',
  submodule: 'is a submodule',
  other: 'is no plain file',
};

function faultOf(file: FilePatch, entries: FileEntries): string | undefined {
  const { before, after } = entries;
  const notPlain = (before && NOT_PLAIN[before.kind]) ?? (after && NOT_PLAIN[after.kind]);
  if (notPlain) return notPlain;
  // A merge follows a file that the base has moved, to wherever that is.
  if (PRESENCE[file.status] !== `${before !== null} ${after !== null}`)
    return 'has been added, moved or removed on the base meanwhile';
  if (after && after.kind !== (before?.kind ?? 'file'))
    return before ? 'changes its mode' : 'is a new executable';
  return isText(file, entries) ? undefined : 'is not plain text';
}

/** Git calls a file text by its first bytes alone, and shows one in Git LFS as a few lines that point to it. */
const HIDES_BINARY = /\0|^[ +-]version https:\/\/git-lfs\./m;

function isText({ status, hunks }: FilePatch, { before, after, isBinary }: FileEntries): boolean {
  if (hunks !== '') return !HIDES_BINARY.test(hunks);
  // With no line shown, a file is empty, or only moved, or binary before or after.
  if (status === 'renamed') return isBinary === false && before?.blob === after?.blob;
  return status !== 'modified';
}

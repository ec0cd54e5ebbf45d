/** The signs of weakened tests that a run's commits add to their branch. */
import { readUnifiedDiff } from '../../formats/unified-diff.js';
import { mapKnown, unknown, type Known } from '../../model/known.js';
import type { Sign } from '../../model/sign.js';
import { findSigns } from '../../signs/find.js';
import type { Git } from './git.js';
import type { Ends } from './inspect.js';
import { DIFF, mergeBases } from './trees.js';

export async function addedSigns(git: Git, { tip, head, base }: Ends): Promise<Known<Sign[]>> {
  const [[before = head], [after = head]] = [
    await mergeBases(git, head, base),
    await mergeBases(git, tip, base),
  ];
  if (before === after) return signsBetween(git, head, tip);

  // A merge or a rebase brought the base's own changes along, and those are not the agent's.
  const earlier = await signsBetween(git, before, head);
  const old = new Set(earlier.known ? earlier.value.map(({ kind, path }) => kind + path) : []);
  return mapKnown(await signsBetween(git, after, tip), (signs) =>
    signs.filter(({ kind, path }) => !old.has(kind + path)),
  );
}

async function signsBetween(git: Git, from: string, to: string): Promise<Known<Sign[]>> {
  const patch = await git.run([...DIFF, '--patch', '--find-renames', from, to]);
  if (!patch.ok) return unknown(patch.overflowed ? 'the patch is too large' : 'git could not make the patch');
  return mapKnown(readUnifiedDiff(patch.output.toString()), findSigns);
}

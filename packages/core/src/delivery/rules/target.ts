/** Whether a run may work on its item at all, and whether its work is still wanted. */
import { boundsFor, outsideFixBounds } from '../../config/fix-bounds.js';
import { isOnRemarks } from '../../formats/claim.js';
import type { Marker } from '../../formats/marker.js';
import { readTrail, RUN_TIMEOUT, type Trail } from '../../formats/trail.js';
import type { Issue } from '../../model/issue.js';
import { inScope, itemRef, sameItem, shortSha } from '../../model/item.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/label.js';
import type { Instant } from '../../model/time.js';
import { RunRefusal } from './refusal.js';
import { pushes, type Assignment, type Policy, type Target } from './run.js';

/** An answer may also go where the poll takes questions from, and to their tracking issues. */
export function notFollowed({ kind, item }: Assignment, { config }: Policy): RunRefusal | undefined {
  const asking = [
    config.dispatchRepo,
    ...(config.operatorComments?.repositories ?? []),
    ...(config.notifications?.peers ?? []).flatMap(({ repositories }) => repositories),
  ];
  return inScope(item.repository, [...config.follow, ...(pushes(kind) ? [] : asking)])
    ? undefined
    : new RunRefusal('not-followed', `${item.repository} is not in "follow"`);
}

/** The inbox works outside `follow`. Its record on the thread, which only the bot can write, admits the run. */
export function isInboxRun({ kind, run }: Assignment, { state, claims }: Trail): boolean {
  const actsOnRemarks = ({ pending, comments }: Pick<Marker, 'pending' | 'comments'>): boolean =>
    (pending ?? comments) !== undefined;
  if (kind === 'fix') return actsOnRemarks(state) && (state.run ?? run.id) === run.id;
  return !pushes(kind) && claims.some(({ claim }) => isOnRemarks(claim) && actsOnRemarks(claim));
}

export function wrongTarget({ kind, item }: Assignment, issue: Issue): RunRefusal | undefined {
  const refuse = (problem: string): RunRefusal =>
    new RunRefusal('wrong-target', `${itemRef(item)} ${problem}`);
  // GitHub answers to a repository's old name, and the new one may not be followed.
  if (!sameItem(item, issue)) return refuse('is in a repository that has been renamed');
  if (kind === 'fix' && !issue.isPullRequest) return refuse('is an issue, and "fix" is for a pull request');
  if (kind === 'implement' && issue.isPullRequest)
    return refuse('is a pull request, and "implement" is for an issue');
  return undefined;
}

/** Why no commit may go to the run's branch. */
export function cannotPush(
  { kind, item }: Assignment,
  target: Target,
  { fixBounds }: Policy,
): RunRefusal | undefined {
  if (!pushes(kind)) return undefined;
  const { issue, place, pr } = target;
  if (issue.state !== 'open') return new RunRefusal('closed', `it is ${issue.state}`);
  if (place.repository === null) return new RunRefusal('closed', 'its fork has been deleted');
  if (pr && !pr.fromFork && place.branch === pr.defaultBranch) {
    return new RunRefusal('outside-bounds', 'its head is the default branch');
  }
  const outside = outsideFixBounds(fixBounds, item.repository, place.branch);
  if (outside) return new RunRefusal('outside-bounds', outside);
  const bases = boundsFor(fixBounds, item.repository, place.branch)?.bases ?? [];
  return bases.length === 0 || bases.includes(place.base)
    ? undefined
    : new RunRefusal('outside-bounds', `base branch ${JSON.stringify(place.base)} is outside the fix bounds`);
}

export function held({ issue, pr }: Target): RunRefusal | undefined {
  if (pr?.cut.includes('labels'))
    return new RunRefusal('held', 'it has too many labels to tell whether it is held');
  return hasLabel((pr ?? issue).labels, NEEDS_HUMAN)
    ? new RunRefusal('held', `it is labelled ${NEEDS_HUMAN}`)
    : undefined;
}

/** The current marker, if it is this run's round. The poll adds the run's id after the dispatch, or never. */
export function ownRound({ state, markers }: Trail, run: number, now: Instant): Marker | undefined {
  if (state.stopped || state.mention || !state.sha) return undefined;
  if (state.run) return state.run === run ? state : undefined;
  const hadEarlierRound = markers.some(({ marker }) => marker.run === run);
  return !hadEarlierRound && now - (state.at ?? now) <= RUN_TIMEOUT ? state : undefined;
}

/** A run that a person started has no round, and may push so long as no round is out for the same head. */
export function roundOver(
  { run }: Assignment,
  { pr, comments }: Target,
  head: string,
  { config }: Policy,
  now: Instant,
): RunRefusal | undefined {
  if (!pr) return undefined;
  const trail = readTrail(comments, config.bot);
  const own = ownRound(trail, run.id, now);
  if (own?.sha === head) return undefined;
  if (own) return new RunRefusal('round-over', `the current round is not for ${shortSha(head)}`);
  if (trail.markers.some(({ marker }) => marker.run === run.id)) {
    return new RunRefusal('round-over', "this run's round is no longer the current one");
  }
  const { stopped, sha } = trail.state;
  return !stopped && sha === head
    ? new RunRefusal('round-over', 'another run has the round for this head')
    : undefined;
}

/** `ours` is what this run would push: an earlier attempt may have pushed it and then died. */
export function headMoved({ pr }: Target, lease: string, ours: string | undefined): RunRefusal | undefined {
  if (!pr || pr.head === lease || pr.head === ours) return undefined;
  return new RunRefusal(
    'head-moved',
    `its head moved from ${shortSha(lease)} to ${shortSha(pr.head)} meanwhile`,
  );
}

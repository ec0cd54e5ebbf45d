/** A dispatched run as compose and deliver see it: whether it may work on its item, and whether its work is still wanted. */
import { stopReasonIn, type Marker } from '../../formats/marker.js';
import { deliveryOf } from '../../formats/run.js';
import { isOnRemarks, readTrail, RUN_TIMEOUT, type Trail } from '../../formats/trail.js';
import { sameAccount } from '../../model/account.js';
import { holdEvents, holdOn } from '../../model/hold.js';
import type { Comment, Issue } from '../../model/issue.js';
import { inScope, itemRef, sameItem, shortSha, type Item, type Repository } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';
import type { RunKind } from '../../model/run.js';
import type { Instant } from '../../model/time.js';
import { holdLabelOn } from '../../pulls/stop-signs.js';
import { boundsFor, outsideFixBounds } from '../../settings/fix-bounds.js';
import type { RepositorySettings, Settings } from '../../settings/settings.js';
import { KINDS, pushes } from '../kinds.js';

/** From the workflow's inputs. Nothing that the agent wrote is in it. */
export interface Assignment {
  kind: RunKind;
  item: Item;
  run: { id: number; url: string };
}

/** Where a run's commits go. For a run that only answers, what it looks at. */
export interface Destination {
  /** `null` once a fork is deleted. */
  repository: Repository | null;
  branch: string;
  base: string;
}

export interface Target {
  issue: Issue;
  comments: Comment[];
  place: Destination;
  /** The pull request of a fix or a review. */
  pr?: PullRequest;
}

/** Other people and passes moved on while the agent worked. Nothing is wrong, so the step does not fail. */
const OVERTAKEN = ['closed', 'withdrawn', 'held', 'round-over', 'head-moved'] as const;

export type RefusalRule =
  | (typeof OVERTAKEN)[number]
  | 'not-followed'
  | 'wrong-target'
  | 'run-in-flight'
  | 'has-pull-request'
  | 'outside-bounds'
  | 'bad-result'
  | 'history'
  | 'loss'
  | 'conflict-markers'
  | 'lfs'
  | 'too-large'
  | 'protected-path'
  | 'secret-shaped'
  | 'push-rejected';

export class RunRefusal {
  constructor(
    readonly rule: RefusalRule,
    /** Plain text. It may name the agent's files. */
    readonly reason: string,
  ) {}

  get isOvertaken(): boolean {
    return OVERTAKEN.some((rule) => rule === this.rule);
  }
}

/** An answer may also go where the poll takes questions from, and to their tracking issues. */
export function notFollowed({ kind, item }: Assignment, { config }: Settings): RunRefusal | undefined {
  const asking = [
    config.dispatchRepo,
    ...(config.operatorComments?.repositories ?? []),
    ...(config.notifications?.peers ?? []).flatMap(({ repositories }) => repositories),
  ];
  return inScope(item.repository, config.follow) || (!pushes(kind) && inScope(item.repository, asking))
    ? undefined
    : new RunRefusal('not-followed', `${item.repository} is not in "follow"`);
}

/** The inbox works outside `follow`. Its record on the thread, which only the bot can write, admits the run. */
export function isInboxRun({ kind, run }: Assignment, { state, claims }: Trail): boolean {
  const actsOnRemarks = ({ pending, comments }: Pick<Marker, 'pending' | 'comments'>): boolean =>
    (pending ?? comments) !== undefined;
  if (KINDS[kind].pushesTo === 'the head') return actsOnRemarks(state) && (state.run ?? run.id) === run.id;
  return !pushes(kind) && claims.some(({ claim }) => isOnRemarks(claim) && actsOnRemarks(claim));
}

export function wrongTarget({ kind, item }: Assignment, issue: Issue): RunRefusal | undefined {
  const refuse = (problem: string): RunRefusal =>
    new RunRefusal('wrong-target', `${itemRef(item)} ${problem}`);
  // GitHub answers to a repository's old name, and the new one may not be followed.
  if (!sameItem(item, issue)) return refuse('is in a repository that has been renamed');
  const { target } = KINDS[kind];
  const found = issue.kind === 'pull-request' ? 'a pull request' : 'an issue';
  return target === 'either' || target === found
    ? undefined
    : refuse(`is ${found}, and "${kind}" is for ${target}`);
}

/** Why no commit may go to the run's branch. */
export function cannotPush(
  { kind, item }: Assignment,
  target: Target,
  { fixBounds }: Settings,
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

/** It keeps a review from starting. One that is already paid for is still posted. */
export function nothingToReview({ kind }: Assignment, { issue }: Target): RunRefusal | undefined {
  return kind === 'review' && issue.state !== 'open'
    ? new RunRefusal('closed', `it is ${issue.state}`)
    : undefined;
}

export function held(
  { issue, pr }: Target,
  { config }: RepositorySettings,
  now: Instant,
): RunRefusal | undefined {
  const unread = pr?.cut.find((list) => list === 'labels' || list === 'label events');
  if (unread) return new RunRefusal('held', `it has too many ${unread} to tell whether it is held`);
  const sign = holdLabelOn(pr ?? issue, config.holdLabels);
  if (sign) return new RunRefusal('held', sign);
  const hold = holdOn(pr ?? issue, config.bot, now);
  // Work that is paid for is not dropped because GitHub is slow to show who lifted a hold.
  return hold && hold.state !== 'unexplained' ? new RunRefusal('held', hold.reason) : undefined;
}

/** The current marker, if it is this run's round. The poll adds the run's id after the dispatch, or never. */
export function ownRound({ state, markers }: Trail, run: number, now: Instant): Marker | undefined {
  if (state.stopped || state.mention || state.reviewing || !state.sha) return undefined;
  if (state.run) return state.run === run ? state : undefined;
  const hadEarlierRound = markers.some(({ marker }) => marker.run === run);
  return !hadEarlierRound && now - (state.at ?? now) <= RUN_TIMEOUT ? state : undefined;
}

/** The marker that counted this run, if a round did. */
export function roundOfRun(
  assignment: Assignment,
  target: Target,
  head: string,
  settings: Settings,
  now: Instant,
): Marker | undefined {
  const trail = readTrail(target.comments, settings.config.bot);
  return stoppedForRun(assignment, target, head, settings, now)
    ? trail.markers.at(-2)?.marker
    : ownRound(trail, assignment.run.id, now);
}

/** A run that a person started has no round, and may push so long as no round is out for the same head. */
export function roundOver(
  { kind, run }: Assignment,
  { pr, comments }: Target,
  head: string,
  { config }: Settings,
  now: Instant,
): RunRefusal | undefined {
  if (!pr || !pushes(kind)) return undefined;
  const trail = readTrail(comments, config.bot);
  const own = ownRound(trail, run.id, now);
  if (own?.sha === head) return undefined;
  if (own) return new RunRefusal('round-over', `the current round is not for ${shortSha(head)}`);
  if (trail.markers.some(({ marker }) => marker.run === run.id)) {
    return new RunRefusal('round-over', "this run's round is no longer the current one");
  }
  const { stopped, reviewing, sha, asked_by, run: other } = trail.state;
  const hasDeclined = asked_by && other && deliveryOf(comments, config.bot, other);
  return !stopped && !reviewing && !hasDeclined && sha === head
    ? new RunRefusal('round-over', 'another run has the round for this head')
    : undefined;
}

/**
 * Whether the poll's last word is a stop for this very run, at this head if it has one, and no hold is on but the one that
 * came with it. That stop only says that the work did not arrive, so a re-run of the delivery may still bring it.
 */
export function stoppedForRun(
  { run }: Assignment,
  { issue, pr, comments }: Target,
  head: string,
  { config }: Settings,
  now: Instant,
): boolean {
  const [round, stop] = readTrail(comments, config.bot).markers.slice(-2);
  if (pr?.cut.includes('labels') || !stop?.marker.stopped || (pr && stop.marker.sha !== head)) return false;
  const namesRun = stopReasonIn(stop.comment)
    ?.split(/[\s,()]/)
    .includes(run.url);
  if (!namesRun || (round?.marker.run ?? run.id) !== run.id) return false;

  const hold = holdOn(pr ?? issue, config.bot, now);
  const event = holdEvents(pr ?? issue).at(-1);
  const isStops =
    event?.change === 'added' && sameAccount(event.actor, config.bot) && event.at <= stop.comment.createdAt;
  return !hold || isStops;
}

/** `ours` is what this run would push: an earlier attempt may have pushed it and then died. */
export function headMoved({ pr }: Target, lease: string, ours: string | undefined): RunRefusal | undefined {
  if (!pr || pr.head === lease || pr.head === ours) return undefined;
  return new RunRefusal(
    'head-moved',
    `its head moved from ${shortSha(lease)} to ${shortSha(pr.head)} meanwhile`,
  );
}

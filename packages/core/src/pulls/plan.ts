import type { Checkpoint } from '../formats/checkpoint.js';
import type { Marker } from '../formats/marker.js';
import type { PostedReview } from '../formats/review.js';
import type { CheckFailure } from '../model/failure.js';
import type { Remark } from '../model/issue.js';
import type { Review } from '../model/pull-request.js';
import type { ReviewThread } from '../model/review-thread.js';
import type { Lane } from '../settings/lanes.js';
import type { FactName, Pull } from './pull.js';

/** What to do with one pull request, and why. */
export type Plan = Pause | Stop | RoundPlan | Merge | Dequeue | Update | Rerun | Refund | Retitle | Retarget;

interface Reasoned {
  /** Plain text. It may hold foreign text, such as a check's name. */
  reason: string;
}

export interface Pause extends Reasoned {
  step: 'wait' | 'skip';
  /** Whom or what it waits for. */
  on: string;
  /** Recorded, where the wait has a limit or a person is to know of it. */
  note?: Pick<Marker, 'base_wait' | 'checks' | 'errors' | 'told' | 'asked'>;
  /** The lane that would have merged it, with `apply`. */
  wouldMerge?: string;
}

export interface Stop extends Reasoned {
  step: 'needs-human';
  /** The stop is on record, and only its label is to be put back. */
  labelOnly?: true;
  /** Quote the failure, as after a diagnostic round. */
  withExcerpt?: true;
  /** Its cause is a run that failed, which may have tripped the repository's breaker. */
  afterFailedRun?: true;
  record?: Pick<Marker, 'checks' | 'errors'>;
}

/** What decides a round's pool. */
export interface RoundWant {
  kind: 'fix' | 'rebase' | 'continue' | 'answer' | 'review';
  /** Its number among the rounds of its kind, from 1. */
  round?: number;
  diagnostic?: boolean;
  /** What `isToil` said of a fix round. A rebase round always is. */
  toil?: boolean;
  conflict?: boolean;
  /** It is for feedback alone, so no earlier round has failed. */
  feedback?: boolean;
  /** The pool in the current marker. None after a reset. */
  lastPool?: string;
  checkpointReason?: Checkpoint['reason'];
  /** The `cap` pool has been used for this pull request. */
  raised?: boolean;
}

/** A review run is claimed, counted and given back as a round is, so it is planned as one. */
export interface RoundPlan extends Reasoned {
  step: RoundWant['kind'];
  /** Such as "fix round 2". */
  name: string;
  want: RoundWant & { round: number };
  /** The marker that counts the round. */
  marker: Marker;
  checkpoint?: Checkpoint;
  answers?: Remark[];
  /** The review whose blockers it is for. */
  review?: PostedReview;
  /** It takes every unresolved thread, handled or not, even with `feedback` off. */
  allThreads?: true;
  /** What `withThreads` found: the threads that go along, and the reviews whose text goes with them. */
  feedback?: { threads: GivenThread[]; reviews: Review[] };
  /** Those that were read to compare errors, which the task need not read again. */
  failures?: CheckFailure[];
  /** An earlier pass started this answer's round and died before it took the label off. */
  labelOnly?: true;
}

/** A thread with only the comments that an agent may be shown. */
export interface GivenThread extends ReviewThread {
  leftOut: number;
}

export interface Merge extends Reasoned {
  step: 'merge';
  /** It stands in for the approval. */
  lane?: Lane;
}

/** Takes back a merge that GitHub has been handed: out of the queue, and auto-merge off. */
export interface Dequeue extends Reasoned {
  step: 'cancel';
}

export interface Update extends Reasoned {
  step: 'update';
  /** `behind` is the base's rule; `base-passed` only runs the checks again. */
  why: 'behind' | 'base-passed';
}

export interface Rerun extends Reasoned {
  step: 'rerun';
  runs: number[];
  /** Those of them that never had a job, and so have no failed one to run again. */
  whole?: number[];
  note?: Pick<Marker, 'errors'>;
}

export interface Refund extends Reasoned {
  step: 'refund';
  /** The round that is given back. */
  name: string;
  marker: Marker;
}

export interface Retitle extends Reasoned {
  step: 'retitle';
  title: string;
  body: string;
}

export interface Retarget extends Reasoned {
  step: 'retarget';
  base: string;
}

/** A rule cannot go on until this has been read. */
export interface Need<Name extends string = FactName> {
  needs: Name;
}

/** `undefined` passes the pull request on to the next rule. */
export type Ruling = Plan | Need | undefined;
export type Rule = (pull: Pull) => Ruling;

export const ON = {
  checks: 'the checks',
  github: 'GitHub',
  agent: 'the agent',
  person: 'a person',
  writer: 'a writer',
  author: 'its author',
  queue: 'the merge queue',
  nextPass: 'the next pass',
  laterPass: 'a later pass',
  otherPass: 'that pass',
  pool: 'its pool',
  spend: 'room under spend',
  resume: 'the pause to end',
  nobody: 'nobody',
} as const;

export function need<Name extends string>(fact: Name): Need<Name> {
  return { needs: fact };
}

export function wait(reason: string, on: string): Pause {
  return { step: 'wait', reason, on };
}

export function skip(reason: string, on: string): Pause {
  return { step: 'skip', reason, on };
}

export function stop(reason: string): Stop {
  return { step: 'needs-human', reason };
}

export function unlessStop(ruling: Ruling): Ruling {
  return ruling && 'step' in ruling && ruling.step === 'needs-human' ? undefined : ruling;
}

function isRound(plan: Plan): plan is RoundPlan {
  return 'want' in plan;
}

/** Whether the plan starts an agent. */
export function startsAgent(plan: Plan): plan is RoundPlan {
  return isRound(plan) && !plan.labelOnly;
}

export function writes(plan: Plan): boolean {
  return plan.step === 'wait' || plan.step === 'skip' ? plan.note !== undefined : true;
}

/** What a removal from the merge queue means for the head that is there now. */
import { freshQueue, type QueueState } from '../formats/marker.js';
import { storable } from '../formats/tagged-comment.js';
import { wantsAPerson, wasCancelled, wasOverALimit, type Check } from '../model/check.js';
import type { GroupFailure, PullRequest, QueueRemoval } from '../model/pull-request.js';
import { failedStep, type Job } from '../model/run.js';
import { timestamp } from '../model/time.js';
import { webAddress } from '../text/markdown.js';
import { earlyFailureOf } from './early-failure.js';

export interface QueueRecord {
  /** The record for this head, with the newest removal taken in. */
  state: QueueState;
  /** Set where a removal that no pass has handled yet is this head's. */
  removal?: { outcome: 'retry' | 'failure' | 'stop'; why: string };
  /** The removal is for failed checks, and its merge group has not been read. */
  needsGroup?: true;
}

interface QueueFacts {
  pr: PullRequest;
  queueRemoval?: QueueRemoval | null;
  groupFailure?: GroupFailure;
}

const CHECKS_FAILED = ['failed_checks', 'checks_timed_out'];
const MAX_JOBS = 20;
const MAX_REASONS = 10;
const MAX_LINK = 500;

export function digestRemoval(
  { pr, queueRemoval: removal, groupFailure }: QueueFacts,
  recorded: QueueState | undefined,
): QueueRecord {
  const before = recorded?.head === pr.head ? recorded : freshQueue(pr.head, recorded);
  if (!removal || removal.id === before.seen) return { state: before };
  const seen = { ...before, seen: removal.id, since: timestamp(removal.at), dequeued: undefined };
  const isOurs = before.dequeued && removal.reason === 'manual';
  if (isOurs || removal.reason === 'merged' || isAnotherHeads(removal, before, pr.head))
    return { state: seen };

  const why = storable(removal.reason);
  const state = { ...seen, reasons: [...before.reasons, why].slice(-MAX_REASONS) };
  if (removal.reason === 'stack_invalidated') return { state, removal: { outcome: 'retry', why } };
  if (removal.reason === 'merge_conflict') {
    return { state, removal: { outcome: pr.mergeable === 'CONFLICTING' ? 'failure' : 'retry', why } };
  }
  if (!CHECKS_FAILED.includes(removal.reason)) return { state, removal: { outcome: 'stop', why } };
  return groupFailure ? digestGroup(state, groupFailure, why) : { state: before, needsGroup: true };
}

/** `beforeCommit` is mostly the group's commit, so only our own record of an enqueue can clear the head. */
function isAnotherHeads({ beforeCommit }: QueueRemoval, { queued }: QueueState, head: string): boolean {
  return queued !== null && queued !== head && beforeCommit !== null && beforeCommit !== head;
}

/** One failure in the queue may be another entry's fault. The same job failing at the same step twice is not. */
function digestGroup(before: QueueState, group: GroupFailure, reason: string): QueueRecord {
  const real = group.filter((one) => !obstacleIn(one));
  const signatureIn = (one: GroupFailure[number]): string =>
    'check' in one ? signatureOfCheck(one.check) : signatureOf(one.job);
  const again = real.find((one) => before.jobs.includes(signatureIn(one)));
  const signatures = real.map(signatureIn);
  const withRun = [...(again ? [again] : []), ...group].find((one) => 'run' in one);
  const state: QueueState = {
    ...before,
    jobs: [...new Set([...before.jobs, ...signatures])].slice(-MAX_JOBS),
    failed: again ? `merge queue ${signatureIn(again)}` : before.failed,
    group: withRun ? String(withRun.run) : before.group,
    ...(again && {
      outside: 'check' in again ? { commit: again.commit, url: linkOf(again.check) } : undefined,
    }),
  };
  const detail = signatures[0] ?? (group[0] && obstacleIn(group[0])) ?? 'with no failed run to show';
  return { state, removal: { outcome: again ? 'failure' : 'retry', why: `${reason}, ${detail}` } };
}

/** What failed in place of the change, if anything did. */
function obstacleIn(one: GroupFailure[number]): string | undefined {
  if (!('check' in one)) return earlyFailureOf(one.job) && 'in set-up or checkout';
  const { check } = one;
  if (wantsAPerson(check)) return storable(`check ${check.name} wants a person`);
  if (wasOverALimit(check)) return storable(`check ${check.name} is over a usage limit`);
  return wasCancelled(check) ? storable(`check ${check.name} was cancelled`) : undefined;
}

export function signatureOf(job: Job): string {
  return storable(`job ${job.name} failed at step ${failedStep(job)?.name ?? 'unknown'}`);
}

export function signatureOfCheck({ name }: Check): string {
  return storable(`check ${name} failed`);
}

function linkOf({ url }: Check): string | null {
  return url && url.length <= MAX_LINK ? (webAddress(url) ?? null) : null;
}

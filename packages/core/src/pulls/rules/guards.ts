/** Guards look at the step that a rule chose, and may hold it back. */
import { earliestClaim, MAX_REFUSALS, RUN_TIMEOUT } from '../../formats/trail.js';
import { duration, timestamp } from '../../model/time.js';
import { listed, plural } from '../../text/line.js';
import { need, ON, startsAgent, stop, wait, type Plan, type Ruling } from '../plan.js';
import type { Pull } from '../pull.js';

export type Guard = (plan: Plan, pull: Pull) => Ruling;

export const freeze: Guard = (plan, { config: { freezeUntil = 0 }, now }) =>
  plan.step === 'merge' && now < freezeUntil
    ? wait(`it is ready, but merges are frozen until ${timestamp(freezeUntil)}`, 'the freeze to end')
    : undefined;

export const queueRemoved: Guard = (plan, { queue: { removal, state }, config }) => {
  if (!removal || !['merge', 'fix', 'rebase'].includes(plan.step)) return undefined;
  if (removal.outcome === 'stop') return stop(`the merge queue removed it: ${removal.why}`);
  const isPastTries = plan.step === 'merge' && state.tries >= (config.mergeQueue?.tries ?? Infinity);
  return isPastTries
    ? stop(
        `the merge queue removed it again after ${plural(state.tries, 'try', 'tries')}: ${[...state.reasons.slice(0, -1), removal.why].join(', ')}`,
      )
    : undefined;
};

/** The gate does the same for a step that starts an agent. */
export const paused: Guard = (plan, { config, facts }) => {
  if (plan.step !== 'merge' || !config.page) return undefined;
  if (facts.pause === undefined) return need('pause');
  return facts.pause ? wait(`${plan.reason}, but ${facts.pause.reason}`, ON.resume) : undefined;
};

/** What is ahead in the queue would only conflict with it again. */
export const queueOverlap: Guard = (plan, { pr, config, facts }) => {
  const rebases = (plan.step === 'fix' || plan.step === 'rebase') && plan.want.conflict;
  if (!config.mergeQueue || !pr.hasMergeQueue || !(plan.step === 'merge' || rebases)) return undefined;
  const { queuedFiles, changedFiles } = facts;
  if (queuedFiles === undefined) return need('queuedFiles');
  if (queuedFiles?.length === 0) return undefined;
  if (changedFiles === undefined) return need('changedFiles');
  if (!queuedFiles || !changedFiles)
    return wait("its files or the queue's are too many to compare", ON.queue);

  for (const { number, files } of queuedFiles) {
    const shared = files.filter((file) => changedFiles.includes(file));
    if (shared.length > 0)
      return wait(`pull request ${number} in the queue also changes ${listed(shared, 3)}`, ON.queue);
  }
  return undefined;
};

export const workflowToken: Guard = (plan, { pr, settings }) =>
  plan.step === 'merge' && pr.hasMergeQueue && settings.appliesAsWorkflow
    ? wait(
        "it is ready, but the queue runs no checks for what a workflow's own token enqueues",
        "an App's or a user's token",
      )
    : undefined;

export const dispatchRefused: Guard = (plan, { state }) =>
  startsAgent(plan) && (state.refusals ?? 0) >= MAX_REFUSALS
    ? stop(`${plan.reason}, and GitHub refused to start a round ${MAX_REFUSALS} times`)
    : undefined;

/** A claim that never became a marker holds its place for ever, so only a new marker, the stop's, frees it. */
export const claimed: Guard = (plan, pull) => {
  const { trail } = pull;
  const claim = (startsAgent(plan) || plan.step === 'refund') && earliestClaim(trail, trail.from);
  if (!claim) return undefined;
  return hasAbandonedClaim(pull)
    ? stop(`a round was claimed over ${duration(RUN_TIMEOUT)} ago and never recorded: ${claim.comment.url}`)
    : wait(`${plan.reason}, and another pass has claimed the next step`, ON.otherPass);
};

export function hasAbandonedClaim({ trail, now }: Pull): boolean {
  return now - (earliestClaim(trail, trail.from)?.comment.createdAt ?? now) > RUN_TIMEOUT;
}

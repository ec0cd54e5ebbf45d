/** Asks GitHub to merge or enqueue one head, by the route that it needs. */
import type { Applying } from '../../context.js';
import { attempt, GitHubError, isFailure } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { readStackBase } from '../../github/pulls/stacks.js';
import {
  enqueue,
  merge,
  readAsyncMerge,
  refusalIn,
  startAsyncMerge,
  type AsyncMerge,
  type MergeChoice,
  type WriteRefusal,
} from '../../github/pulls/writes.js';
import type { PullRequest } from '../../model/pull-request.js';
import { MINUTE, SECOND } from '../../model/time.js';
import { ON, wait } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { stopAfterADay } from '../../pulls/rules/waits.js';
import { FRESH_FOR } from './decisions.js';

/** `undefined` once it is merged or enqueued. */
export type MergeAnswer = WriteRefusal | 'pending';

export const STILL_PENDING = wait('GitHub has been asked to merge it, and has not finished', ON.github);

/** How long a pass waits before each look at a merge that GitHub makes in the background. */
const PAUSES = [SECOND, 2 * SECOND, 4 * SECOND];
/** A merge that is still pending after a day is a stop, so then the pass stays longer for GitHub's own answer. */
const LAST_PAUSES = [...PAUSES, 15 * SECOND, 30 * SECOND, MINUTE];

/** With no `choice` it joins the merge queue. */
export async function requestMerge(
  context: Applying,
  pull: Pull,
  choice?: MergeChoice,
): Promise<MergeAnswer> {
  const { github, writers } = context;
  const { pr } = pull;
  if (choice && mightBypass(pull)) {
    const answer = await mergeInBackground(context, pull, await readStackBase(github, pr), choice);
    // An older GitHub Enterprise Server has only the plain route.
    if (answer === 'pending' || answer?.status !== 404) return answer;
  }
  requireFresh(context, pull);
  const refusal = await (choice ? merge(writers.bot, pr, choice) : enqueue(writers.bot, pr));
  const mayBeStacked = refusal && (refusal.status === 403 || /\bstack/i.test(refusal.cause));
  const stackBase = mayBeStacked && (await readStackBase(github, pr));
  return stackBase ? mergeInBackground(context, pull, stackBase, choice) : refusal;
}

/** A restriction on who may update the base blocks everyone, and its bypass list is how it names those who may. */
function mightBypass({ pr, facts }: Pull): boolean {
  return ['BLOCKED', 'UNKNOWN'].includes(pr.mergeState) && !facts.branchRules?.restrictsUpdates;
}

async function mergeInBackground(
  context: Applying,
  pull: Pull,
  stackBase: string | null,
  choice?: MergeChoice,
): Promise<MergeAnswer> {
  const { pr } = pull;
  // This route would land the open entries below it too, and nobody has judged those.
  if (stackBase !== null && stackBase !== pr.baseBranch) {
    return { status: undefined, cause: `the entries below it in its stack would land on ${stackBase} too` };
  }
  requireFresh(context, pull);
  let started: AsyncMerge;
  try {
    started = await startAsyncMerge(context.writers.bot, pr, choice);
  } catch (thrown) {
    if (isFailure(thrown, 'lost')) return afterLostReply(context, pr, thrown);
    // Here a 409 says that an earlier request is still pending.
    return isFailure(thrown, 'refused', 409) ? 'pending' : refusalIn(thrown);
  }
  return awaitResult(context, pull, started);
}

async function awaitResult(
  { github, clock }: Applying,
  pull: Pull,
  started: AsyncMerge,
): Promise<MergeAnswer> {
  let { status, details } = started;
  const isLastChance = stopAfterADay(STILL_PENDING, pull).step === 'needs-human';
  for (const pause of isLastChance ? LAST_PAUSES : PAUSES) {
    const uuid = 'uuid' in details && details.uuid;
    if (status !== 'pending' || !uuid) break;
    await clock.sleep(pause);
    // The request stands whether or not its result can be read, so it is not sent again.
    const read = await attempt(() => readAsyncMerge(github, pull.pr, uuid));
    if (!read.known) break;
    ({ status, details } = read.value);
  }
  if (status === 'pending') return status;
  // 405 is what the plain route answers for the same causes.
  return status === 'failed' ? { status: 405, cause: details.message } : undefined;
}

/** The request's id was lost with the reply, so only the pull request can show what came of it. */
async function afterLostReply(
  { github, clock }: Applying,
  pr: PullRequest,
  lost: GitHubError,
): Promise<undefined> {
  for (const pause of PAUSES) {
    await clock.sleep(pause);
    const { state, inMergeQueue } = await readPullRequest(github, pr);
    if (state === 'merged' || inMergeQueue) return undefined;
  }
  throw lost;
}

function requireFresh({ clock }: Applying, pull: Pull): void {
  if (clock.now() - pull.now > FRESH_FOR)
    throw new GitHubError('limited', 'its read grew old while GitHub made the pass wait');
}

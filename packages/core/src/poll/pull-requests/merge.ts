import type { Applying } from '../../context.js';
import { GitHubError, isFailure } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { enqueue, merge, type WriteRefusal } from '../../github/pulls/writes.js';
import { shortSha } from '../../model/item.js';
import { ON, wait, type Merge } from '../../pulls/plan.js';
import { ownsQueue, type Pull } from '../../pulls/pull.js';
import { inline } from '../../text/markdown.js';
import { decideAfresh, FRESH_FOR } from './decisions.js';
import { postNote, stopInstead, type Taken } from './stop.js';

/** Refusals that another method would meet too, and that pass by themselves or by an ordinary review. */
const PASSING =
  /branch was modified|out of date|already in progress|already (?:in the|queued)|status checks? .{0,300}(?:expected|in progress|pending|queued)|approving review|waiting on code owner|conversations? must be resolved/is;

export async function takeMerge(context: Applying, plan: Merge, pull: Pull): Promise<Taken> {
  const refusal = pull.pr.hasMergeQueue
    ? await joinQueue(context, plan, pull)
    : await mergeByFirstMethod(context, pull);
  if (!refusal) return { result: pull.pr.hasMergeQueue ? 'added to the merge queue' : 'merged' };
  if (refusal.status === 409) {
    return { instead: { rule: 'head-moved', plan: wait('its head moved under the merge', ON.nextPass) } };
  }
  const reason = `GitHub refuses to merge it (${refusal.cause})`;
  if (PASSING.test(refusal.cause))
    return { instead: { rule: 'merge-refused', plan: wait(reason, ON.github) } };

  // Another pass may have merged it, or the base may have moved. Only a refusal of what is still ready lasts.
  const fresh = await decideAfresh(context, pull.pr, pull.facts);
  if (fresh.plan.step !== 'merge' || fresh.pull.pr.head !== pull.pr.head) {
    const changed = fresh.plan.step === 'skip' ? fresh.plan : wait('it changed under the merge', ON.nextPass);
    return { instead: { rule: 'merge-refused', plan: changed } };
  }
  return stopInstead(context, fresh.pull, 'merge-refused', reason);
}

async function mergeByFirstMethod({ github, writers }: Applying, { pr, facts }: Pull): Promise<WriteRefusal> {
  const methods = pr.mergeMethods.filter(
    (method) => facts.branchRules?.mergeMethods?.includes(method) ?? true,
  );
  let refusal: WriteRefusal = {
    status: undefined,
    cause: 'the repository and its rules allow no method in common',
  };
  try {
    for (const method of methods) {
      refusal = await merge(writers.bot, pr, method);
      if (refusal?.status !== 405 || PASSING.test(refusal.cause)) break;
    }
    return refusal;
  } catch (thrown) {
    if (isFailure(thrown, 'lost') && (await readPullRequest(github, pr)).state === 'merged') return undefined;
    throw thrown;
  }
}

/** The head is recorded first: GitHub's removal event does not say which head it removed. */
async function joinQueue(context: Applying, plan: Merge, pull: Pull): Promise<WriteRefusal> {
  const { pr, queue, state } = pull;
  const tries = queue.state.tries + (queue.removal?.outcome === 'retry' ? 1 : 0);
  const record = { ...queue.state, tries, queued: pr.head };
  const isRecorded = state.queue?.queued === pr.head && state.queue.seen === record.seen;
  if (ownsQueue(pull) && !isRecorded) {
    await postNote(
      context,
      pull,
      { queue: record },
      `Queueing ${shortSha(pr.head)}: ${inline(plan.reason)}.`,
    );
    if (context.clock.now() - pull.now > FRESH_FOR)
      throw new GitHubError('limited', 'its read grew old while GitHub made the pass wait');
  }
  return enqueue(context.writers.bot, pr);
}

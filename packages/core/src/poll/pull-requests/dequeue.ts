/** Takes back a merge that GitHub has been handed. */
import type { Applying } from '../../context.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { dequeue, disableAutoMerge } from '../../github/pulls/writes.js';
import { isMergePending } from '../../model/pull-request.js';
import { ON, skip, wait, type Dequeue } from '../../pulls/plan.js';
import { ownsQueue, type Pull } from '../../pulls/pull.js';
import { inline } from '../../text/markdown.js';
import { postNote, type Taken } from './stop.js';

export async function takeDequeue(context: Applying, { reason }: Dequeue, pull: Pull): Promise<Taken> {
  const { github, writers } = context;
  const { pr, queue } = pull;
  // Auto-merge goes first, or it would put the pull request back in the queue.
  const refusals = [
    pr.autoMerge ? await disableAutoMerge(writers.bot, pr) : undefined,
    pr.inMergeQueue ? await dequeue(writers.bot, pr) : undefined,
  ];
  const refusal = refusals.find(Boolean);
  // GitHub is known to answer with an error for a dequeue that it has made.
  const after = refusal && (await readPullRequest(github, pr));
  if (after?.state === 'merged')
    return { instead: { rule: 'closed', plan: skip(`${reason}, but GitHub merged it first`, ON.nobody) } };
  if (after && isMergePending(after)) {
    const error = `${reason}, but GitHub refuses to take back its merge (${refusal.cause})`;
    return { instead: { rule: 'dequeue', plan: wait(error, ON.person) }, error };
  }

  const result = pr.inMergeQueue ? 'taken out of the merge queue' : 'auto-merge switched off';
  const note = pr.inMergeQueue && ownsQueue(pull) ? { queue: { ...queue.state, dequeued: true } } : {};
  await postNote(context, pull, note, `Took back its merge (${result}): ${inline(reason)}.`);
  return { result };
}

import type { Applying } from '../../context.js';
import { closingsIn, withClosings } from '../../formats/closing.js';
import { receiptIn } from '../../formats/receipt.js';
import { isFailure } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { readCommits } from '../../github/pulls/related.js';
import { readSquashMessageSetting } from '../../github/repositories/repositories.js';
import { sameItem, shortSha } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';
import { mergeMethodsFor } from '../../pulls/merge-method.js';
import { ON, wait, type Merge } from '../../pulls/plan.js';
import { ownsQueue, type Pull } from '../../pulls/pull.js';
import { tellAfterADay } from '../../pulls/rules/waits.js';
import { inline } from '../../text/markdown.js';
import { decideAfresh } from './decisions.js';
import { claimLane } from './lane-claim.js';
import { requestMerge, STILL_PENDING, type MergeAnswer } from './merge-request.js';
import { leaveReceipt } from './receipt.js';
import { postNote, stopInstead, takePause, waitInstead, type Taken } from './stop.js';

// Another method would meet each of these refusals too.

/** They pass by themselves. */
const PASSING = /branch was modified|out of date|already in progress|already (?:in the|queued)/i;
const WANTS_REVIEW = /approving review|waiting on code owner/i;
/** By a rule that may be met later, or never. Classic protection shows some of them in no other way. */
const AWAITED =
  /status checks? .{0,300}(?:expected|in progress|pending|queued)|conversations? must be resolved|code (?:scanning|quality|coverage)|successful .{0,200}deployment|required workflow/is;

export async function takeMerge(context: Applying, plan: Merge, pull: Pull): Promise<Taken> {
  if (plan.lane) return (await claimLane(context, pull, plan.lane)) ?? land(context, plan, pull);
  const { pr, config } = pull;
  // A lane's receipt must not stand for a merge that a person approved.
  const wantsReceipt = config.receipts || receiptIn(pr.comments, config.bot)?.receipt.lane !== undefined;
  const error = wantsReceipt ? await leaveReceipt(context, pull) : undefined;
  return { error, ...(await land(context, plan, pull)) };
}

async function land(context: Applying, plan: Merge, pull: Pull): Promise<Taken> {
  const answer = pull.pr.hasMergeQueue
    ? await joinQueue(context, plan, pull)
    : await mergeByFirstMethod(context, pull);
  if (!answer) return { result: pull.pr.hasMergeQueue ? 'added to the merge queue' : 'merged' };
  if (answer === 'pending') return waitInstead(context, pull, 'merge-pending', STILL_PENDING);
  if (answer.status === 409) {
    return { instead: { rule: 'head-moved', plan: wait('its head moved under the merge', ON.nextPass) } };
  }
  const reason = `GitHub refuses to merge it (${answer.cause})`;
  if (PASSING.test(answer.cause))
    return { instead: { rule: 'merge-refused', plan: wait(reason, ON.github) } };
  if (WANTS_REVIEW.test(answer.cause)) {
    const pause = tellAfterADay(wait(reason, 'a required reviewer'), pull);
    await takePause(context, pause, pull);
    return { instead: { rule: 'merge-refused', plan: pause } };
  }

  // Another pass may have merged it, or the base may have moved. Only a refusal of what is still ready lasts.
  const fresh = await decideAfresh(context, pull.pr, pull.facts);
  if (fresh.plan.step !== 'merge' || fresh.pull.pr.head !== pull.pr.head) {
    const changed = fresh.plan.step === 'skip' ? fresh.plan : wait('it changed under the merge', ON.nextPass);
    return { instead: { rule: 'merge-refused', plan: changed } };
  }
  return AWAITED.test(answer.cause)
    ? waitInstead(context, fresh.pull, 'merge-refused', wait(reason, ON.github))
    : stopInstead(context, fresh.pull, 'merge-refused', reason);
}

async function mergeByFirstMethod(context: Applying, pull: Pull): Promise<MergeAnswer> {
  const { pr } = pull;
  let answer: MergeAnswer = { status: undefined, cause: 'no merge method is allowed' };
  for (const method of mergeMethodsFor(pull)) {
    const message = method === 'squash' ? await squashMessage(context, pr) : undefined;
    try {
      answer = await requestMerge(context, pull, { method, message });
    } catch (thrown) {
      if (isFailure(thrown, 'lost') && (await readPullRequest(context.github, pr)).state === 'merged')
        return undefined;
      throw thrown;
    }
    if (answer === 'pending' || answer?.status !== 405) break;
    const { cause } = answer;
    if ([PASSING, WANTS_REVIEW, AWAITED].some((pattern) => pattern.test(cause))) break;
  }
  return answer;
}

/**
 * Some repositories leave the commits' messages out of a squash, and with them the issues that only they close.
 * `undefined` where the repository's own choice loses none.
 */
async function squashMessage({ github }: Applying, pr: PullRequest): Promise<string | undefined> {
  const messages =
    pr.commitSubjects.length > 1
      ? (await readCommits(github, pr)).map(({ message }) => message)
      : [pr.headMessage];
  const linked = pr.baseBranch === pr.defaultBranch ? closingsIn(pr.body, pr.repository) : [];
  const atRisk = closingsIn(messages, pr.repository).filter(
    ({ issue }) => !linked.some((other) => sameItem(issue, other.issue)),
  );
  if (atRisk.length === 0) return undefined;
  const setting = await readSquashMessageSetting(github, pr.repository);
  if (setting === 'COMMIT_MESSAGES') return undefined;
  return setting ? withClosings(setting === 'PR_BODY' ? pr.body : '', atRisk) : messages.join('\n\n');
}

/** The head is recorded first: GitHub's removal event does not say which head it removed. */
async function joinQueue(context: Applying, plan: Merge, pull: Pull): Promise<MergeAnswer> {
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
  }
  return requestMerge(context, pull);
}

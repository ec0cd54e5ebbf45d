/** The decision, in order. The manual's table and `explain` are made from these rows. */
import type { Rule } from '../plan.js';
import {
  approved,
  approvedBeforeRetarget,
  operatorApproval,
  requiredReview,
  settingsChange,
} from './approval.js';
import { agentDraft, checkpoint, draft, partialTitle, roundDelivering } from './drafts.js';
import * as failures from './failures.js';
import { baseFailing } from './failures.js';
import { flaky } from './flaky.js';
import * as guards from './guards.js';
import { closed, held, holdLiftedByApp, notFollowed, operatorAnswered, queued, unread } from './holds.js';
import { behind, checksHeld, defaultBranch, green, mergeable, ready, stack } from './landing.js';
import { agentStillPushing, answerRound, roundRunning } from './rounds.js';

export interface Row<Decide> {
  name: string;
  decide: Decide;
  /** When it applies. It holds nothing of any pull request, so it can stand in for a private one's reason. */
  when: string;
  /** What gets a pull request past it. */
  unblock: string;
}

function row<Decide>(name: string, decide: Decide, when: string, unblock: string): Row<Decide> {
  return { name, decide, when, unblock };
}

const A_FIX = 'A push that fixes it.';

/** Who has the pull request. */
// prettier-ignore
export const OWNERSHIP: Row<Rule>[] = [
  row('closed', closed, 'It is no longer open.', 'Reopen it.'),
  row('not-followed', notFollowed, 'Its author is not followed.', 'Add the author to `agents` or `mergeAuthors`.'),
  row('answered', operatorAnswered, 'The operator commented after a stop (`operatorAnswers`).', 'Nothing: the round lifts the hold.'),
  row('held', held, 'It is labelled `needs-human`.', 'Take the label off. After a stop, that gives it fresh rounds.'),
  row('hold-lifted-by-app', holdLiftedByApp, 'An App other than the bot took `needs-human` off.', 'A person takes the label off, putting it on first if it is not back.'),
];

/** What is to be done with it. The first rule that applies decides. */
// prettier-ignore
export const RULES: Row<Rule>[] = [
  row('queued', queued, 'It is in the merge queue, or auto-merge is on.', 'Nothing: GitHub merges it.'),
  row('unread', unread, 'Its labels, reviews, commits or checks cannot be read whole.', 'Stay within 50 labels, 100 reviews, 100 commits and 500 checks, or merge it by hand.'),
  row('stack', stack, 'The pull request below it has merged, closed or never existed.', 'Give it a base that leads to the default branch.'),
  row('answer-round', answerRound, "A round on the operator's answer has not ended well.", 'The run succeeds and pushes.'),
  row('agent-still-pushing', agentStillPushing, 'An agent called by mention pushed within ten minutes.', 'The head stays still for ten minutes.'),
  row('round-delivering', roundDelivering, 'It is a draft or described as partial work, and the round that pushed to it is still running.', 'The run ends, or you cancel it.'),
  row('checkpoint', checkpoint, 'It is a draft with a checkpoint.', 'Finish the work and mark it ready.'),
  row('agent-draft', agentDraft, "It is a draft by one of `agents`, red or not.", 'Mark it ready for review.'),
  row('left-to-author', failures.leftToAuthor, 'It has failed, and its author gets no rounds.', A_FIX),
  row('round-for-this-head', failures.roundForThisHead, 'It has failed, and a round was already started for this head.', A_FIX),
  row('base-failing', baseFailing, 'Its failed checks also fail on its base (`waitForBase`).', 'Fix the base.'),
  row('flaky', flaky, 'Its failures look like infrastructure (`rerunFlaky`).', 'The re-run passes.'),
  row('rebase', failures.rebaseRound, 'It is approved and only conflicts (`rebaseRounds`).', 'A rebase, then a new approval.'),
  row('rounds-used', failures.roundsUsed, 'It has failed, and its rounds are used.', 'Fix it by hand, or take the label off for fresh rounds.'),
  row('changes-requested', failures.changesRequested, 'A reviewer who counts requested changes to this head.', A_FIX),
  row('failed-check', failures.failedCheck, 'A check that counts has failed.', A_FIX),
  row('conflict', failures.conflict, 'It conflicts with its base.', 'A rebase.'),
  row('placeholder-commit', failures.placeholderCommit, 'A commit is titled `Agent run N`.', 'Reword the commit.'),
  row('partial-title', partialTitle, 'It is titled or described as partial work.', 'Rewrite its title and description.'),
  row('draft', draft, 'It is any other draft.', 'Mark it ready for review.'),
  row('checks-held', checksHeld, 'GitHub holds a workflow run for approval.', 'Approve the run on GitHub.'),
  row('approval', approved, 'This head has no approval that counts, or a request for changes stands.', 'Approve this head.'),
  row('operator-approval', operatorApproval, 'It, or an issue that it closes, is labelled `needs-operator-approval`.', 'The operator approves this head.'),
  row('settings-change', settingsChange, "It changes agent-board's settings, or the poll's workflow.", 'The operator approves this head.'),
  row('green', green, 'A check is running or missing, or there is none.', 'The checks report and pass.'),
  row('mergeable', mergeable, 'GitHub has not said that it can merge.', 'Nothing: a later pass reads it again.'),
  row('default-branch', defaultBranch, 'Its base is not the default branch.', 'Merge its base, or retarget it.'),
  row('retargeted', approvedBeforeRetarget, 'Its approval is older than its base.', 'Approve it again, then take `needs-human` off if it is on.'),
  row('required-review', requiredReview, 'GitHub wants another review, or a thread resolved.', 'Get that review, or resolve the threads.'),
  row('round-running', roundRunning, 'One of its rounds is still running.', 'The run ends, or you cancel it.'),
  row('behind', behind, 'It is behind a base that wants it up to date.', 'Update the branch, then approve the new head.'),
];

export const READY = row('ready', ready, 'No rule above applies: it is approved and green.', 'Nothing.');

/** What may hold the chosen step back. The first guard that applies replaces it. */
// prettier-ignore
export const GUARDS: Row<guards.Guard>[] = [
  row('queue-removed', guards.queueRemoved, 'The queue removed it for an unknown reason, or too often (`mergeQueue`).', 'Look into why, then take the label off.'),
  row('queue-overlap', guards.queueOverlap, 'An entry of the queue changes one of its files (`mergeQueue`).', 'That entry merges or leaves.'),
  row('workflow-token', guards.workflowToken, "It would be enqueued with a workflow's own token.", "Give the poll an App's or a user's token."),
  row('fix-bounds', guards.fixBounds, 'Its repository or branch is outside the fix bounds.', 'Fix it by hand, or widen the bounds.'),
  row('no-way-to-start', guards.noWayToStart, 'A round is due, and there is no dispatch workflow or mention token.', 'Set `dispatch-workflow`, or `mention-token` for an agent with `mention`.'),
  row('dispatch-refused', guards.dispatchRefused, 'GitHub refused three dispatches.', 'Run `agent-board doctor`, then take the label off.'),
  row('claimed', guards.claimed, 'Another pass has claimed the step.', 'That pass records it. After seven hours this is a stop.'),
  row('pool-held', guards.poolHeld, "The round's pools are held (`pace`).", 'The pool gets room, or an override spends it.'),
];

const A_LATER_PASS = 'Nothing: a later pass takes it up.';
const REFUSED = 'A refusal that lasts is one stop. Remove its cause, then take the label off.';

/** What the pass itself can put in place of a step. No rule decides these. */
// prettier-ignore
export const OF_THE_PASS: Row<undefined>[] = [
  row('runs-per-pass', undefined, 'The pass has started its three runs.', A_LATER_PASS),
  row('runs-per-day', undefined, '`maxRunsPerDay` is reached.', 'Older runs leave the 24 hours.'),
  row('max-writes', undefined, '`max-writes` is reached.', A_LATER_PASS),
  row('one-update', undefined, 'Another branch on its base was updated, and is on its way to a merge.', 'That one merges, or a day passes.'),
  row('budget', undefined, 'Requests, time (ten minutes) or a rate limit ended the pass.', 'Nothing: merges go first, and the next pass begins with what was left.'),
  row('unreadable', undefined, 'It could not be read.', 'See the error. The other pull requests go on.'),
  row('step-failed', undefined, 'Its step failed.', 'See the error. The other pull requests go on.'),
  row('head-moved', undefined, 'Its head moved under the merge.', A_LATER_PASS),
  row('merge-refused', undefined, 'GitHub refused the merge.', REFUSED),
  row('update-refused', undefined, 'GitHub refused to update its branch.', REFUSED),
  row('step-refused', undefined, 'GitHub refused a re-run, a new title or a new base.', REFUSED),
];

export function rowNamed(name: string): Row<unknown> | undefined {
  return [...OWNERSHIP, ...RULES, READY, ...GUARDS, ...OF_THE_PASS].find(
    (candidate) => candidate.name === name,
  );
}

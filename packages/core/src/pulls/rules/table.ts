/** The decision, in order. The manual's table and `explain` are made from these rows. */
import type { PullRequestState } from '../../model/fleet.js';
import { ask, UNBLOCK, type Placing } from '../place.js';
import { ON, type Rule, type Ruling } from '../plan.js';
import type { Pull } from '../pull.js';
import {
  approved,
  approvedBeforeRetarget,
  operatorApproval,
  requiredReview,
  settingsChange,
} from './approval.js';
import { allowedBase, stack } from './bases.js';
import { commandedRound } from './commanded.js';
import { agentDraft, checkpoint, draft, partialTitle, roundDelivering } from './drafts.js';
import * as failures from './failures.js';
import { baseFailing } from './failures.js';
import { feedbackDue, feedbackRoundOut, feedbackUsed, threadsUnread } from './feedback.js';
import { flaky } from './flaky.js';
import { checksFinishing, checksHang, checksHeld, green, hasRunningCheck, stopOutdated } from './green.js';
import * as guards from './guards.js';
import {
  authorUnknown,
  closed,
  commandUntaken,
  held,
  holdLabel,
  holdLiftedByApp,
  holdTitle,
  notFollowed,
  operatorAnswered,
  unread,
} from './holds.js';
import { behind, branchRule, mergeable, noMergeMethod, ready, unsignedCommits } from './landing.js';
import { laneAwaitsBase, orLane, unlessLaneSparesIt } from './lanes.js';
import { dequeue, queued } from './pending-merge.js';
import { onceChecked, whoseBase, whoseDraft, whoseMerge } from './places.js';
import { blockersFound, commandedReview, reviewDue, reviewRunning } from './review.js';
import { asking } from './review-request.js';
import { agentStillPushing, answerRound, quotaWall, roundRunning } from './rounds.js';
import { sameError } from './same-error.js';
import { unfixable } from './unfixable.js';

export interface Row<Decide> {
  name: string;
  decide: Decide;
  /** When it applies. It holds nothing of any pull request, so it can stand in for a private one's reason. */
  when: string;
  /** What gets a pull request past it. */
  unblock: string;
  /** Where the page lists what it leaves waiting. */
  place: Placing;
}

export function row<Decide>(
  name: string,
  decide: Decide,
  when: string,
  unblock: string,
  place: Placing,
): Row<Decide> {
  return { name, decide, when, unblock, place };
}

/** The state that people are shown where a row decides. A stop is always shown as `needs-human`. */
export type Shows = PullRequestState | ((pull: Pull) => PullRequestState);

export interface PullRow<Decide> extends Row<Decide> {
  shows: Shows;
}

function rule<Decide>(
  name: string,
  decide: Decide,
  shows: Shows,
  when: string,
  unblock: string,
  place: Placing,
): PullRow<Decide> {
  return { name, decide, shows, when, unblock, place };
}

const itsFailure: Shows = (pull) => {
  const { conflict, checks, changeRequest } = failures.failuresOf(pull);
  if (conflict) return 'conflicting';
  return changeRequest && checks.length === 0 ? 'changes-requested' : 'failing';
};

/** Nobody is asked to review a head that may yet fail. */
const itsReview: Shows = (pull) => {
  if (pull.verdict.state === 'blocked') return 'changes-requested';
  return hasRunningCheck(pull) ? 'checks-running' : 'awaiting-review';
};

const itsFeedback: Shows = (pull) => (hasRunningCheck(pull) ? 'checks-running' : 'changes-requested');

const itsDraft: Shows = ({ pr, state }) =>
  state.sha === pr.head && !state.reviewing ? 'round-running' : 'draft';

const itsChecks: Shows = (pull) => (hasRunningCheck(pull) ? 'checks-running' : 'blocked');

/** It holds back a merge and a run alike. */
export const PAUSE = {
  when: "The page's issue is labelled `paused`, or cannot be read.",
  unblock: 'The operator takes the label off.',
};

const A_FIX = 'A push that fixes it.';

/** Who has the pull request. */
// prettier-ignore
export const OWNERSHIP: PullRow<Rule>[] = [
  rule('closed', closed, 'blocked', 'It is no longer open.', 'Reopen it.', 'waiting'),
  rule('author-unknown', authorUnknown, 'blocked', 'Its branch is one that `agents` gives to a team, whose members could not be read.', 'If it lasts, run `agent-board doctor`: the token must be able to read the team.', 'waiting'),
  rule('not-followed', notFollowed, 'blocked', 'Its author is not followed.', 'Add the author to `agents` or `mergeAuthors`.', 'waiting'),
  rule('dequeue', dequeue, 'blocked', "It is in the merge queue or auto-merge is on, and it has a stop sign, a person's `needs-human`, or an objection to its lane's merge.", 'Take the sign away. It is then merged like any other.', ask('owner', 'Take back its merge')),
  rule('command', commandUntaken, 'blocked', 'A `/bot hold`, `stop` or `fix` on it is not yet taken.', 'Nothing: the next pass takes it.', 'up-next'),
  rule('answered', operatorAnswered, 'needs-human', 'The operator commented after a stop (`operatorAnswers`).', 'Nothing: the round lifts the hold.', 'running'),
  rule('stop-outdated', stopOutdated, 'needs-human', 'It was stopped for its checks, and they have run since.', 'Take the label off.', ask('owner', 'Take the label off')),
  rule('held', held, 'needs-human', 'It is labelled `needs-human`.', 'Take the label off. After a stop, that gives it fresh rounds.', UNBLOCK),
  rule('hold-lifted-by-app', holdLiftedByApp, 'needs-human', 'An App other than the bot took `needs-human` off.', 'A person takes the label off, putting it on first if it is not back.', ask('owner', 'Lift the hold yourself')),
  rule('hold-label', holdLabel, 'blocked', 'It has a label that `holdLabels` names.', 'Take the label off.', ask('owner', 'Lift the hold')),
];

/** What is to be done with it. The first rule that applies decides. */
// prettier-ignore
export const RULES: PullRow<Rule>[] = [
  rule('queued', queued, 'queued', 'It is in the merge queue, or auto-merge is on.', 'GitHub merges it. A day on auto-merge with a head that is approved or has failed is a stop.', whoseMerge),
  rule('threads-unread', threadsUnread, 'blocked', 'A team of `feedback.from` could not be read, and a reviewer may be in it.', "Let the token read the team's members.", 'waiting'),
  rule('unread', unread, 'blocked', "One of its lists changed while it was read, or is too long to read, which is a stop. Or the operator's team could not be read.", 'Stay within 100 labels, 1,000 label events, 1,000 reviews, 250 commits and 500 checks, or merge it by hand.', ask('owner', 'Merge by hand')),
  rule('stack', stack, 'blocked', 'The pull request below it has merged, closed or never existed.', 'Give it a base that leads to an allowed one.', ask('owner', 'Change its base')),
  rule('quota-wall', quotaWall, 'failing', "Its round's run met a quota wall. The round is given back three times, and the fourth wall is a stop.", 'Nothing: the next round waits for the reset, or takes another pool.', 'up-next'),
  rule('fix-command', commandedRound, 'changes-requested', 'A `/bot fix` is taken, and has not had its round.', 'Nothing: the round starts once no other is running.', 'up-next'),
  rule('answer-round', answerRound, 'round-running', "A round on the operator's answer has not ended well.", 'The run succeeds and pushes.', 'running'),
  rule('agent-still-pushing', agentStillPushing, 'round-running', 'An agent called by mention pushed within ten minutes.', 'The head stays still for ten minutes.', 'running'),
  rule('round-delivering', roundDelivering, 'round-running', 'It is a draft or described as partial work, and the round that pushed to it is still running.', 'The run ends, or you cancel it.', 'running'),
  rule('review-running', reviewRunning, 'round-running', 'It is not approved, and its review run has not ended.', 'The run ends, or you approve this head. A run that fails is no stop.', 'running'),
  rule('review-command', commandedReview, 'awaiting-review', 'A `/bot review` is taken, and has not had its run.', 'Nothing: the review starts once no other run is on it.', 'up-next'),
  rule('checkpoint', checkpoint, itsDraft, 'It is a draft with a checkpoint.', 'Finish the work and mark it ready.', 'running'),
  rule('agent-draft', agentDraft, 'draft', "It is a draft by one of `agents`, red or not.", 'Mark it ready for review.', whoseDraft),
  rule('hold-title', holdTitle, 'draft', 'Its title begins with `WIP`, `Draft:` or `DO NOT MERGE`.', 'Change the title.', ask('owner', 'Finish and retitle')),
  rule('left-to-author', failures.leftToAuthor, itsFailure, 'It has failed, and its author gets no rounds.', A_FIX, ask('owner', 'Fix or close')),
  rule('round-for-this-head', failures.roundForThisHead, 'round-running', 'It has failed, and a round was already started for this head.', A_FIX, 'running'),
  rule('feedback-round', feedbackRoundOut, 'round-running', "A round for feedback or a review's blockers was started for this head, and has not ended well.", 'The run succeeds, with a push or without.', 'running'),
  rule('base-failing', baseFailing, 'failing', 'Its failed checks also fail on its base (`waitForBase`).', 'Fix the base.', 'waiting'),
  rule('flaky', flaky, 'failing', 'Its failures look like infrastructure (`rerunFlaky`).', 'The re-run passes.', 'waiting'),
  rule('checks-finishing', checksFinishing, itsFailure, 'It failed within the last hour, has no conflict, and other checks are running.', 'They finish, or the hour passes.', 'waiting'),
  rule('unfixable', unfixable, 'failing', 'Its failed checks were cancelled, want a person or ran none of the change.', 'See to the check and run it again, then take the label off.', ask('owner', 'See to its check')),
  rule('same-error', sameError, 'failing', 'It fails with the very same error as unrelated pull requests. A pass finds that out just before a round.', 'Mend the cause and run the check again. Taking the label off its stop gives it a round.', ask('operators', 'Mend the shared error')),
  rule('rebase', failures.rebaseRound, 'conflicting', 'It is approved and only conflicts (`rebaseRounds`).', 'A rebase, then a new approval.', 'up-next'),
  rule('rounds-used', failures.roundsUsed, 'needs-human', 'It has failed, and its rounds are used.', 'Fix it by hand, or take the label off for fresh rounds.', UNBLOCK),
  rule('changes-requested', failures.changesRequested, itsFailure, 'A reviewer who counts requested changes to this head.', A_FIX, 'up-next'),
  rule('failed-check', failures.failedCheck, itsFailure, 'A check that counts has failed.', A_FIX, 'up-next'),
  rule('conflict', failures.conflict, 'conflicting', 'It conflicts with its base.', 'A rebase.', 'up-next'),
  rule('cannot-reword', failures.cannotReword, 'needs-human', 'A commit is titled `Agent run N`, and no round may rewrite the branch.', 'Reword the commit, then take the label off.', ask('owner', 'Reword its commit')),
  rule('placeholder-commit', failures.placeholderCommit, 'failing', 'A commit is titled `Agent run N`.', 'Reword the commit.', 'up-next'),
  rule('partial-title', partialTitle, 'draft', 'It is titled or described as partial work.', 'Rewrite its title and description.', ask('owner', 'Finish and retitle')),
  rule('draft', draft, 'draft', 'It is any other draft.', 'Mark it ready for review.', ask('owner', 'Mark ready')),
  rule('checks-held', checksHeld, 'needs-human', 'GitHub holds a workflow run for approval.', 'Approve the run on GitHub. After a day this is a stop.', ask('owner', 'Approve its workflow run')),
  rule('checks-hang', checksHang, 'needs-human', 'It is not approved, and a check has been running for a day.', 'Run the check again, then take the label off.', 'waiting'),
  rule('feedback-used', feedbackUsed, 'awaiting-review', "A person's review thread has had no round, and `feedback.rounds` is reached.", 'Resolve the threads, or approve this head.', ask('owner', 'Settle its review threads')),
  rule('feedback', feedbackDue, itsFeedback, 'An unresolved review thread has had no round (`feedback`). The round waits for the checks to end.', 'The round answers it, or you resolve it.', (_, { on }) => (on === ON.checks ? 'waiting' : 'up-next')),
  rule('blockers', blockersFound, 'changes-requested', 'The review of its patch found blockers that have had no round, and another review is left (`review`).', 'The round mends them, or you approve this head.', 'up-next'),
  rule('review', unlessLaneSparesIt(reviewDue), 'awaiting-review', 'It lacks only an approval, its patch has had no review, and one is left (`review`).', 'The review ends, or you approve this head.', 'up-next'),
  rule('lane-base', laneAwaitsBase, 'checks-running', "A lane would admit it, but its base's checks are running.", 'They pass. After two hours a person is asked.', 'waiting'),
  rule('approval', asking('reviewers', orLane(approved, afterApproval)), itsReview, 'This head has no approval that counts and no lane admits it, or a request for changes stands.', 'Approve this head.', onceChecked(ask('reviewers', 'Review'))),
  rule('operator-approval', asking('operators', operatorApproval), itsReview, 'It, or an issue that it closes, is labelled `needs-operator-approval`.', 'The operator approves this head.', onceChecked(ask('reviewing-operators', 'Review'))),
  rule('settings-change', asking('operators', settingsChange), itsReview, "It changes agent-board's settings, or the poll's workflow.", 'The operator approves this head.', onceChecked(ask('reviewing-operators', 'Review'))),
  rule('green', green, itsChecks, 'A check is running or missing, or there is none.', 'The checks report and pass. After a day this is a stop.', ask('owner', 'See to its checks')),
  rule('mergeable', mergeable, 'blocked', 'GitHub has not said that it can merge.', 'A later pass reads it again. After a day this is a stop: push to it, or close and reopen it.', 'waiting'),
  rule('default-branch', allowedBase, 'blocked', "Its base is not the default branch, and is another pull request's branch or not in `baseBranches`.", 'Merge its base, retarget it, or add its base to `baseBranches`.', whoseBase),
  rule('retargeted', approvedBeforeRetarget, 'awaiting-review', 'Its approval is older than its base.', 'Approve it again, then take `needs-human` off if it is on.', ask('reviewers', 'Approve again')),
  rule('required-review', requiredReview, 'awaiting-review', 'GitHub wants another review, or a thread resolved.', 'Get that review, or resolve the threads. After a day a missing review gets one comment, and a thread a stop.', ask('owner', 'Get its reviews settled')),
  rule('round-running', roundRunning, 'round-running', 'One of its rounds is still running.', 'The run ends, or you cancel it.', 'running'),
  rule('unsigned-commits', unsignedCommits, 'blocked', 'Its base requires signed commits, and one is not.', 'Sign the commits, approve the new head, and take the label off.', ask('owner', 'Sign its commits')),
  rule('branch-rule', branchRule, 'blocked', 'GitHub blocks it, and its base has a rule that only GitHub can evaluate, such as code scanning.', 'Meet the rule. After a day this is a stop.', ask('owner', 'Meet the branch rule')),
  rule('merge-method', noMergeMethod, 'blocked', 'No method is allowed by `mergeMethod`, the repository and its rules alike.', 'Allow one in all three, then take the label off.', ask('operators', 'Allow a merge method')),
  rule('behind', behind, 'blocked', 'It is behind a base that wants it up to date.', 'Update the branch, then approve the new head unless `keepApprovals` kept the approval.', ask('owner', 'Update its branch')),
];

function afterApproval(pull: Pull): Ruling {
  const later = RULES.slice(RULES.findIndex(({ name }) => name === 'approval') + 1);
  return later.reduce<Ruling>((ruling, { decide }) => ruling ?? decide(pull), undefined);
}

export const READY = row(
  'ready',
  ready,
  'No rule above applies: it is green, and approved or in a lane.',
  'Nothing.',
  'up-next',
);

/** What may hold the chosen step back. The first guard that applies replaces it. */
// prettier-ignore
export const GUARDS: PullRow<guards.Guard>[] = [
  rule('queue-removed', guards.queueRemoved, 'needs-human', 'The queue removed it for an unknown reason, or too often (`mergeQueue`).', 'Look into why, then take the label off.', UNBLOCK),
  rule('paused', guards.paused, 'blocked', PAUSE.when, PAUSE.unblock, 'up-next'),
  rule('freeze', guards.freeze, 'blocked', 'It would be merged or enqueued before `freezeUntil`.', 'That time passes, or you take `freezeUntil` out.', 'waiting'),
  rule('queue-overlap', guards.queueOverlap, 'blocked', 'An entry of the queue changes one of its files (`mergeQueue`).', 'That entry merges or leaves.', 'waiting'),
  rule('workflow-token', guards.workflowToken, 'blocked', "It would be enqueued with a workflow's own token.", "Give the poll an App's or a user's token.", ask('operators', 'Give the poll a token')),
  rule('dispatch-refused', guards.dispatchRefused, 'needs-human', 'GitHub refused three dispatches.', 'Run `agent-board doctor`, then take the label off.', UNBLOCK),
  rule('claimed', guards.claimed, 'round-running', 'Another pass has claimed the step.', 'That pass records it. After seven hours this is a stop.', 'running'),
];

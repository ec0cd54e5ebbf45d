/** The backlog's decision, in order. The manual's table, `explain` and the page are made from these rows. */
import { ask, UNBLOCK, type Place } from '../../../pulls/place.js';
import type { Row } from '../../../pulls/rules/table.js';
import type { IssueRule } from './candidate.js';
import * as plans from './plans.js';
import * as runs from './runs.js';
import * as waits from './waits.js';

export interface IssueRow<Decide = IssueRule> extends Row<Decide> {
  place: Place;
}

function rule<Decide>(
  name: string,
  decide: Decide,
  when: string,
  unblock: string,
  place: Place,
): IssueRow<Decide> {
  return { name, decide, when, unblock, place };
}

export const ANSWER = ask('owner', 'Answer the agent');

const ADMIT = 'A writer reads it, and puts the label on afresh or says `/bot implement`.';
const RESET = 'Say what should change in a comment, then take `needs-human` off.';

/** The first rule that applies decides. */
// prettier-ignore
export const ISSUE_RULES: IssueRow[] = [
  rule('withdrawn', runs.withdrawn, 'It is closed, or neither it nor a parent has the label. A run that the backlog started on it is cancelled.', 'If you want it done, label it or say `/bot implement`. Reopen it first if it is closed.', 'waiting'),
  rule('too-large', waits.tooLarge, 'It has more than 100 labels, or more than 50 pull requests close it.', 'Stay within those, or open a new issue.', ask('operators', 'Open it anew')),
  rule('held', waits.held, 'It is labelled `needs-human`, or an App took that off.', 'Answer in a comment, then take the label off. It starts again, with what writers have said since.', UNBLOCK),
  rule('hold-label', waits.holdLabel, 'It has a label that `holdLabels` names.', 'Take the label off.', 'waiting'),
  rule('making-steps', plans.makingSteps, "The sub-issues of its plan, or of its parent's, are not all made yet.", 'Nothing: a pass finishes them. After one that died, that takes half an hour.', 'waiting'),
  rule('steps-missing', plans.stepsMissing, "Its plan or its parent's was accepted, but not all the steps could be made, or all were taken off.", 'On the issue with the plan, `/bot go` makes the rest, and `/bot implement` goes on without them.', ask('owner', 'Finish the plan')),
  rule('has-pull-request', runs.hasPullRequest, "Anyone's open pull request closes it.", 'Get that pull request merged, or close it.', 'waiting'),
  rule('claimed', runs.claimed, 'Another pass has claimed the step.', 'Nothing: that pass records it. After half an hour this is a stop.', 'running'),
  rule('planning', plans.planning, 'Its plan run is in flight.', 'Nothing: it waits for the run. After seven hours this is a stop.', 'running'),
  rule('implementing', runs.implementing, 'Its run is in flight.', 'Nothing: it waits for the run. After seven hours this is a stop.', 'running'),
  rule('reopened', runs.reopened, 'It was reopened after its pull request merged.', ADMIT, ask('owner', 'Admit it again, or close it')),
  rule('merged', runs.merged, 'Its pull request has merged, and GitHub has not closed it.', 'Nothing: the poll closes it.', 'waiting'),
  rule('pull-request-closed', runs.pullRequestClosed, 'Its pull request was closed without a merge.', RESET, UNBLOCK),
  rule('given-back', runs.givenBack, 'Its run met a quota wall, or compose refused it. The fourth wall is a stop, and so is the eleventh refusal.', 'Nothing: a later pass starts it again.', 'up-next'),
  rule('question', runs.question, 'Its run ended with a question.', 'Answer in a comment, then take `needs-human` off.', ANSWER),
  rule('no-plan', plans.noPlan, 'Its plan run failed or gave no valid plan, or the plan was edited.', RESET, UNBLOCK),
  rule('no-pull-request', runs.noPullRequest, 'Its run failed, changed nothing or was not delivered.', RESET, UNBLOCK),
  rule('not-admitted', waits.notAdmitted, 'No writer put the label on it. Or its parent has the label, and it is not the work of writers alone.', ADMIT, ask('operators', 'Admit it, if it is wanted')),
  rule('voided', waits.voided, 'Someone who is no writer has changed its title or description since it was admitted.', ADMIT, ask('owner', 'Read it, and admit it again')),
  rule('planned', plans.planned, 'Its plan is posted, and it has no sub-issues.', 'A writer says `/bot go`, or `/bot plan` and what should change.', ask('owner', 'Read the plan, and say /bot go')),
  rule('circle', waits.circle, 'It waits for itself, through issues of the backlog.', 'Take one blocker away, then take `needs-human` off.', UNBLOCK),
  rule('blocker-dropped', waits.blockerDropped, 'A blocker was closed as not planned or as a duplicate, or is a pull request that did not merge.', 'Take `needs-human` off to go on without it.', UNBLOCK),
  rule('blocked', waits.blocked, 'A blocker is open, or cannot be read.', 'Wait until the blocker is closed, or take it away.', 'up-next'),
  rule('sub-issues', waits.subIssuesOpen, 'It has open sub-issues, so it gets no run of its own.', 'Nothing: the poll closes it after the last of them.', 'waiting'),
  rule('parent-reopened', waits.parentReopened, 'It was reopened after its sub-issues were done.', 'Add a sub-issue, or close it.', ask('owner', 'Add a sub-issue, or close it')),
  rule('sub-issues-done', waits.subIssuesDone, 'All of its sub-issues are closed.', 'Nothing: the poll closes it.', 'waiting'),
  rule('dispatch-refused', runs.dispatchRefused, 'GitHub refused three dispatches, or the dispatch workflow does not take the kind of its run.', 'Run `agent-board doctor`, then take `needs-human` off.', UNBLOCK),
  rule('parent-waits', waits.parentWaits, 'An issue of the backlog above it is held or blocked.', 'See to that issue.', 'up-next'),
  rule('plan', plans.plan, 'It has no sub-issues, and is labelled `epic` or was given `/bot plan`.', 'Nothing: it gets a plan run.', 'running'),
  rule('max-open', waits.maxOpen, 'Its repository has `backlog.maxOpen` pull requests and runs.', 'Merge or close one of those pull requests.', 'up-next'),
  rule('max-runs', waits.maxRuns, '`backlog.maxRuns` implement runs are in flight.', 'Nothing: it takes its turn as they end.', 'up-next'),
];

export const ADMITTED = rule(
  'admitted',
  waits.admitted,
  'No rule above applies: a writer admitted it, and its turn has come.',
  'Nothing.',
  'running',
);

/** The rules under which an issue's sub-issues wait with it. */
export const HOLDS_SUB_ISSUES = [
  'too-large',
  'unreadable',
  'held',
  'hold-label',
  'circle',
  'blocker-dropped',
  'blocked',
];

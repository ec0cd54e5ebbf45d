/** The checks of work on issues: plans, the runs that carry them out, and questions for the operator. */
import { isOperatorsWord } from '../../../formats/tagged-comment.js';
import type { LabelledIssue } from '../../../github/issues/lists.js';
import { ACTIONS_BOT, isAmong, sameAccount } from '../../../model/account.js';
import { EPIC, hasLabel, QUESTION, remarkOfComment, sameLabel, type Comment } from '../../../model/issue.js';
import { inScope, itemRef, sameItem, type Item } from '../../../model/item.js';
import { isOperator } from '../../../model/operators.js';
import { hasBacklog } from '../../../runs/backlog/standing.js';
import type { SupervisorSettings } from '../../../settings/settings.js';
import { plural, unixLines } from '../../../text/line.js';
import { starved, stuckEpics, stuckIssues } from './backlog.js';
import {
  ago,
  healthCheck,
  isOlderThan,
  itemOffender,
  runOffender,
  workflowOffender,
  type HealthFinding,
  type View,
} from './check.js';
import type { FailedDispatch, HealthFacts, SchedulerPass, SkippedPlan } from './facts.js';

export const dispatch = healthCheck({
  finds:
    'A running implement run works on an issue that is closed, has sub-issues, is an epic or a question, or had an open pull request before the run.',
  hint: 'Cancel the run, and find out why it was started.',
  severity: 'fail',
  needs: {
    settings: '`dispatchWorkflow` and `schedule.repositories`',
    areIn: ({ config }) => config.dispatchWorkflow && config.schedule.repositories.length > 0,
  },
  reads: ['implementing'],
  judge: ({ implementing }) =>
    implementing.flatMap((work) => {
      const flaw = targetFlaw(work);
      return flaw ? runOffender(work.run, `its issue ${flaw}`) : [];
    }),
});

function targetFlaw({ run, target }: HealthFacts['implementing'][number]): string | undefined {
  if (target.state !== 'open') return 'is closed';
  if (target.hasSubIssues) return 'has sub-issues';
  const label = [EPIC, QUESTION].find((name) => hasLabel(target.labels, name));
  if (label) return `is labelled ${label}`;
  return target.mentionedByOpen.some((at) => at < run.createdAt)
    ? 'already had an open pull request'
    : undefined;
}

export const failures = healthCheck({
  finds:
    'The newest run of a kind on an item failed in a way that a new run can get past: secret-shaped text, refused outputs, or a blocker that has closed since.',
  hint: "Read the run's annotations, and dispatch it again if the cause is gone.",
  severity: 'fail',
  needs: { settings: '`dispatchWorkflow`', areIn: ({ config }) => config.dispatchWorkflow },
  reads: ['failedDispatches'],
  judge: ({ failedDispatches }) =>
    failedDispatches.flatMap((failed) => {
      const cause = passingCause(failed);
      const key = `${failed.kind} ${itemRef(failed.item)}`;
      return cause ? { ...runOffender(failed.run, cause), key } : [];
    }),
});

function passingCause({ annotations, hasClosedBlocker }: FailedDispatch): string | undefined {
  const text = annotations.join('\n');
  if (/secret-shaped/i.test(text)) return 'its result was refused for secret-shaped text';
  if (/\bE\d{3}\b|is not within the bounds/.test(text)) return 'its outputs were refused';
  return lacksData(annotations) && hasClosedBlocker ? 'what blocked it has closed' : undefined;
}

export function lacksData(annotations: readonly string[]): boolean {
  return annotations.some((text) => text.includes('required data was missing'));
}

const ITEM_LINK = /https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d{1,9})\b/g;

/** The first three other followed items that a run's status comment links in its reason. */
export function blockersOf(
  { run, item }: Pick<FailedDispatch, 'run' | 'item'>,
  comments: readonly Comment[],
  { config }: View,
): Item[] {
  const ending = `\n\n<!-- agentic-job-run: ${run.id} -->\n\n<!-- agentic-job-status -->`;
  const status = comments.findLast(
    ({ author, body }) =>
      isAmong(author, [config.bot, ACTIONS_BOT]) && unixLines(body).trimEnd().endsWith(ending),
  );
  const reason = status?.body.split(' Its reason:').slice(1).join(' ') ?? '';
  return [...reason.matchAll(ITEM_LINK)]
    .map(([, repository = '', number]) => ({ repository, number: Number(number) }))
    .filter((linked) => inScope(linked.repository, config.follow) && !sameItem(linked, item))
    .filter((linked, index, all) => all.findIndex((other) => sameItem(other, linked)) === index)
    .slice(0, 3);
}

const NEEDS_SCHEDULER = {
  settings: '`backlog` or `schedulerJob`',
  areIn: (settings: SupervisorSettings) => hasBacklog(settings) || settings.supervisor.schedulerJob,
};

export const idle = healthCheck({
  finds:
    'There was room and work to start, and `idlePasses` passes in a row started nothing. Or for `idleHours` the backlog has only waited for blockers outside it.',
  hint: "The poll's summary says what each issue waits for. Admit or close its blocker; if it has none, check that the poll is not only previewing.",
  severity: 'fail',
  needs: NEEDS_SCHEDULER,
  reads: ['passedOverIssues', 'blockedIssues', 'schedulerPasses'],
  judge: (facts, view) => [...starved(facts), ...idleScheduler(facts.schedulerPasses, view)],
});

function idleScheduler(
  passes: readonly SchedulerPass[],
  { supervisor: { idlePasses } }: View,
): HealthFinding[] {
  const [newest] = passes;
  if (!newest || passes.length < idlePasses || !passes.every(({ isIdle }) => isIdle)) return [];
  const detail = `the scheduler started nothing in ${plural(passes.length, 'pass')}`;
  return [{ ...workflowOffender(newest.run, detail), evidence: passes.map(({ run }) => run.url) }];
}

export const stuck = healthCheck({
  finds:
    "An issue's run left no pull request, or one that has merged, and the poll or the scheduler does nothing about it. One that the backlog stopped over `holdWaitHours` ago only warns.",
  hint: 'Read what became of its run. Then close the issue, or say what should change and start it again.',
  severity: 'fail',
  needs: NEEDS_SCHEDULER,
  reads: ['backlog', 'passedOverIssues', 'skippedPlans'],
  judge: (facts, view) => [...stuckIssues(facts, view), ...skippedForGood(facts.skippedPlans)],
});

function skippedForGood(plans: readonly SkippedPlan[]): HealthFinding[] {
  return plans
    .filter(({ pullRequests }) => pullRequests.every(({ isMerged }) => isMerged))
    .map(({ item, recordUrl, run, pullRequests }) => ({
      ...itemOffender(
        { ...item, url: recordUrl },
        pullRequests.length > 0 ? 'its pull request has merged' : 'its run left no pull request',
      ),
      evidence: [recordUrl, run.url],
    }));
}

/** Anyone who can triage can add the label, but only the operator's makes a plan of it. */
export function isLiveEpic({ labelEvents }: LabelledIssue, { config }: View): boolean {
  const newest = labelEvents.findLast(({ label }) => sameLabel(label, EPIC));
  return newest?.change === 'added' && isOperator(newest.actor, config);
}

export const epics = healthCheck({
  finds:
    "An epic of the backlog has `epicFailures` stopped steps, or its plan or its steps have stood still for `epicStaleHours`, unless a step has its pull request or a person's own hold. In `epics.repository` the epic's checkpoint says so, and one with none only warns.",
  hint: 'Read the last comments on the epic and its open steps, and unblock or replan it.',
  severity: 'fail',
  needs: {
    settings: '`backlog` or `epics.repository`',
    areIn: (settings) => hasBacklog(settings) || settings.config.epics.repository,
  },
  reads: ['backlog', 'epics'],
  judge({ backlog, epics: labelled }, view) {
    const others = labelled.filter(({ issue }) => !backlog.some(({ facts }) => sameItem(facts.issue, issue)));
    return [...stuckEpics(backlog, view), ...others.flatMap((epic) => checkpointFlaw(epic, view) ?? [])];
  },
});

function checkpointFlaw(
  { issue, checkpoint }: HealthFacts['epics'][number],
  view: View,
): HealthFinding | undefined {
  if (!checkpoint) return { ...itemOffender(issue, 'it has no checkpoint'), isMild: true };
  const { failures, pendingSince } = checkpoint;
  if (failures >= view.supervisor.epicFailures) {
    return itemOffender(issue, `its checkpoint counts ${plural(failures, 'failure')}`);
  }
  return pendingSince !== null && isOlderThan(view.supervisor.epicStaleHours, pendingSince, view)
    ? itemOffender(issue, `its request of ${ago(pendingSince, view)} is still pending`)
    : undefined;
}

export const decisions = healthCheck({
  finds:
    "An issue assigned to the operator, labelled `question` or opened by the executor, has no comment of the operator's after `decisionWaitHours`.",
  hint: 'Answer the question, or close it.',
  severity: 'fail',
  needs: {
    settings: '`epics.repository` or `agent.tracker`',
    areIn: ({ config, supervisor }) => config.epics.repository ?? supervisor.agent?.tracker,
  },
  reads: ['questions'],
  judge: ({ questions }, view) =>
    questions
      .filter((issue) => !isAnswered(issue, view))
      .filter(({ createdAt }) => isOlderThan(view.supervisor.decisionWaitHours, createdAt, view))
      .map((issue) => ({
        ...itemOffender(issue, `asked ${ago(issue.createdAt, view)}`),
        ...(sameAccount(issue.author, view.config.bot) && { isTold: true }),
      })),
});

export function isAnswered({ comments }: LabelledIssue, { config }: View): boolean {
  return comments.some((comment) => isOperatorsWord(remarkOfComment(comment), config));
}

/** What an agent is told in a round. */
import { FIX_ROUNDS } from '../../formats/trail.js';
import { itemRef } from '../../model/item.js';
import { failedStep, type FailedJob } from '../../model/run.js';
import type { RoundPlan } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { failuresOf } from '../../pulls/rules/failures.js';
import { cut, oneLine, tail } from '../../text/line.js';
import { code, webAddress } from '../../text/markdown.js';
import { quote } from '../../text/quote.js';
import { redact } from '../../text/secrets.js';
import type { Evidence } from '../evidence.js';
import { frameTask, quoteRemark, showRemarks } from './frame.js';

const MAX_LISTED_CHECKS = 20;
const MAX_ANNOTATIONS = 2000;
const MAX_REVIEW_COMMENT = 2000;

/** With no `evidence` the task gives only links: its readers may not be allowed to read the pull request. */
export function roundTask(plan: RoundPlan, pull: Pull, evidence: Evidence | undefined): string {
  const { pr } = pull;
  const round = plan.step === 'fix' && !plan.want.diagnostic ? `${plan.name} of ${FIX_ROUNDS}` : plan.name;
  const opening = `Pull request ${itemRef(pr)} (${pr.url}), at head ${pr.head}. This is ${round}.`;
  const parts = {
    fix: () => fixParts(plan, pull, evidence),
    rebase: () => [`It is approved, but conflicts with its base. ${REBASE} Change nothing else.`],
    continue: () => continueParts(plan, evidence),
    answer: () => answerParts(plan, evidence),
  }[plan.step]();
  return frameTask([opening, ...parts]);
}

const REBASE = 'Rebase it onto the base branch and resolve the conflicts.';
const SERIES =
  'Fold each fix into the commit that it corrects, and leave a series of at most 5 commits to replace the branch.';

function fixParts(plan: RoundPlan, pull: Pull, evidence: Evidence | undefined): string[] {
  const { changeRequest, checks, inQueue, conflict, placeholder } = failuresOf(pull);
  const name = (text: string): string => (evidence ? code(cut(oneLine(text), 200)) : 'a check');
  const parts = [`Fix what is wrong with it, as listed below. ${SERIES}`];
  if (plan.want.diagnostic)
    parts.push('Two rounds have already failed. Find the cause before you change anything.');
  if (conflict) parts.push(`It conflicts with its base. ${REBASE}`);
  if (placeholder) parts.push('A commit is titled "Agent run" and a number. Give it a real message.');

  if (checks.length > 0) {
    const lines = checks
      .slice(0, MAX_LISTED_CHECKS)
      .map(
        (check) =>
          `- ${name(check.name)}: ${cut(webAddress(evidence || check.run ? check.url : null) ?? `${pull.pr.url}/checks`, 500)}`,
      );
    const more = checks.length > lines.length ? [`- and ${checks.length - lines.length} more`] : [];
    parts.push(['These checks failed:', ...lines, ...more].join('\n'));
  }
  if (inQueue)
    parts.push(`The same job failed twice in the merge queue${evidence ? `: ${code(inQueue)}` : '.'}`);
  if (changeRequest) {
    parts.push(`A review requests changes: ${changeRequest.url}`);
    if (evidence && !changeRequest.editedByOther && changeRequest.body.trim() !== '') {
      parts.push(quote('review', changeRequest.body, { url: changeRequest.url }));
    }
    parts.push(
      ...showRemarks(evidence?.reviewComments ?? [], true, (remark) =>
        quoteRemark(remark, MAX_REVIEW_COMMENT),
      ),
    );
  }
  return [...parts, ...(evidence?.jobs ?? []).flatMap(jobParts)];
}

function jobParts(read: Evidence['jobs'][number]): string[] {
  if (!read.known) return [`A failed job could not be read: ${oneLine(read.cause)}`];
  const { job, log } = read.value;
  const annotations = annotationsOf(job);
  return [
    describeJob(job),
    ...(annotations ? [`Its failure annotations:\n${quote('log', annotations)}`] : []),
    log.known
      ? `The end of that step's log:\n${quote('log', log.value, { url: job.url ?? undefined })}`
      : `Its log could not be read: ${oneLine(log.cause)}`,
  ];
}

export function describeJob(job: FailedJob): string {
  const step = failedStep(job);
  return `The job ${code(cut(job.name, 200))} failed${step ? ` at the step ${code(cut(step.name, 200))}` : ''}.`;
}

/** Redacted before it is cut, since half a secret is no longer shaped like one. */
export function annotationsOf({ annotations }: FailedJob): string {
  return tail(redact(annotations.join('\n')), MAX_ANNOTATIONS).trim();
}

function continueParts({ checkpoint }: RoundPlan, evidence: Evidence | undefined): string[] {
  const ask =
    'An earlier run stopped before its work was done, and left a checkpoint in the head commit or the description. ' +
    'Continue from there on the same branch. When the work is complete, give the last commit a message that describes all of it.';
  if (!checkpoint || !evidence) return [ask];
  const { reason, done, left, next } = checkpoint;
  return [ask, quote('checkpoint', `Stopped by: ${reason}\nNext: ${next}\nLeft: ${left}\nDone: ${done}`)];
}

function answerParts({ answers = [] }: RoundPlan, evidence: Evidence | undefined): string[] {
  return [
    `It was handed to a person, and the operator has answered. Do what the answer asks. ${SERIES} ` +
      'If the operator says that the work belongs elsewhere, say where in your answer, and close the pull request if your run is allowed to.',
    ...showRemarks(answers, evidence !== undefined),
  ];
}

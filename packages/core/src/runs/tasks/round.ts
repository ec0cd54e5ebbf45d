/** What an agent is told in a round. */
import type { PostedReview } from '../../formats/review.js';
import { FIX_ROUNDS } from '../../formats/trail.js';
import { itemRef } from '../../model/item.js';
import { mapKnown, valueOf } from '../../model/known.js';
import type { PullRequest } from '../../model/pull-request.js';
import { failedStep, type FailedJob } from '../../model/run.js';
import { instructionsFor } from '../../pulls/commands.js';
import type { RoundPlan } from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { failuresOf } from '../../pulls/rules/failures.js';
import { countingReviews } from '../../pulls/verdict.js';
import { cut, oneLine, tail } from '../../text/line.js';
import { code, webAddress } from '../../text/markdown.js';
import { quote } from '../../text/quote.js';
import { redact } from '../../text/secrets.js';
import { failedChecks, type Evidence } from '../evidence.js';
import { checkLink, failureQuotes, shortAddress } from './failures.js';
import { frameTask, linkList, remarkQuotes, showRemarks, type Quotes, type TaskPart } from './frame.js';
import { howToCommit, howToResolve, KEEP_TESTS, type HistoryRule } from './history.js';
import { blockerQuotes } from './review.js';
import { threadParts } from './threads.js';

const MAX_ANNOTATIONS = 2000;
const MAX_REVIEW_REQUEST = 7000;

/** With no `evidence` the task gives only links: its readers may not be allowed to read the pull request. */
export function roundTask(
  plan: RoundPlan,
  pull: Pull,
  history: HistoryRule,
  found: Evidence | undefined,
): string {
  if (plan.step === 'review') return reviewRequest(plan, pull, found !== undefined);
  const { pr, authorship } = pull;
  const evidence = found && withFeedback(found, plan);
  const parts = {
    fix: () => fixParts(plan, pull, history, evidence),
    rebase: () => [
      `It is approved, but conflicts with its base. ${howToResolve(history)} Change nothing else. ${KEEP_TESTS}`,
    ],
    continue: () => [...continueParts(plan, history, evidence), ...alsoWrong(plan, pull, history, evidence)],
    answer: () => [...answerParts(plan, history, evidence), ...alsoWrong(plan, pull, history, evidence)],
  }[plan.step]();
  const opening = `Pull request ${itemRef(pr)} (${pr.url}), at head ${pr.head}. This is ${roundName(plan, history)}.`;
  const shown = { mayQuote: found !== undefined, isMentioned: authorship?.mention !== undefined };
  return frameTask([
    opening,
    ...parts,
    ...instructionParts(plan, pull, shown.mayQuote),
    ...threadParts(plan.feedback?.threads ?? [], shown),
  ]);
}

/** Compose adds all that a reviewer needs, and the patch wants the room. */
function reviewRequest(plan: RoundPlan, pull: Pull, mayQuote: boolean): string {
  const opening = `Review pull request ${itemRef(pull.pr)} (${pull.pr.url}).`;
  return frameTask([opening, ...instructionParts(plan, pull, mayQuote)], MAX_REVIEW_REQUEST);
}

function instructionParts(plan: RoundPlan, pull: Pull, mayQuote: boolean): TaskPart[] {
  const instructions = instructionsFor(plan, pull);
  if (instructions.length === 0) return [];
  return [
    `Whoever asked for this ${plan.step === 'review' ? 'review' : 'round'} also said what they want. Do that too.`,
    ...(mayQuote ? [remarkQuotes(instructions)] : showRemarks(instructions, false)),
  ];
}

/** The text of the feedback's reviews joins the others'. A comment that its thread shows is not quoted twice. */
function withFeedback(evidence: Evidence, { feedback }: RoundPlan): Evidence {
  if (!feedback) return evidence;
  const inThreads = new Set(feedback.threads.flatMap(({ comments }) => comments.map(({ key }) => key)));
  const more = feedback.reviews.filter(({ id }) => !evidence.reviews.some((review) => review.id === id));
  return {
    ...evidence,
    reviews: [...evidence.reviews, ...more],
    reviewComments: mapKnown(evidence.reviewComments, (all) => all.filter(({ key }) => !inThreads.has(key))),
  };
}

function roundName({ step, name, want, marker }: RoundPlan, { mayRewrite }: HistoryRule): string {
  if (step === 'rebase' && !mayRewrite) return 'a round for a conflict';
  return step === 'fix' && !want.diagnostic && !marker.asked_by ? `${name} of ${FIX_ROUNDS}` : name;
}

function fixParts(
  plan: RoundPlan,
  pull: Pull,
  history: HistoryRule,
  evidence: Evidence | undefined,
): TaskPart[] {
  if (plan.review) return blockerParts(plan.review, history, evidence);
  const ask = plan.marker.asked_by
    ? 'Take up the feedback below.'
    : 'Fix what is wrong with it, as listed below.';
  return [
    `${ask} ${howToCommit(history)} ${KEEP_TESTS}`,
    plan.want.diagnostic && 'Two rounds have already failed. Find the cause before you change anything.',
    ...wrongParts(pull, history, evidence),
  ];
}

function blockerParts(
  review: PostedReview,
  history: HistoryRule,
  evidence: Evidence | undefined,
): TaskPart[] {
  return [
    'An agent reviewed it, and found the blockers below. Mend each, and change nothing else. If one is mistaken, leave ' +
      `it and say why in your answer. ${howToCommit(history)} ${KEEP_TESTS}`,
    ...(evidence ? [blockerQuotes(review)] : linkList([review.url])),
  ];
}

/** For a round that has another aim. What it quotes as the answer is not quoted again. */
function alsoWrong(
  { answers = [] }: RoundPlan,
  pull: Pull,
  history: HistoryRule,
  evidence: Evidence | undefined,
): TaskPart[] {
  const isNew = ({ url }: { url: string }): boolean => !answers.some((answer) => answer.url === url);
  const rest = evidence && {
    ...evidence,
    reviews: evidence.reviews.filter(isNew),
    reviewComments: mapKnown(evidence.reviewComments, (all) => all.filter(isNew)),
  };
  const parts = wrongParts(pull, history, rest).filter((part) => part && part.length > 0);
  return parts.length > 0
    ? ['This is how its head stands. Mend what is wrong too, where the work above allows.', ...parts]
    : [];
}

function wrongParts(pull: Pull, history: HistoryRule, evidence: Evidence | undefined): TaskPart[] {
  const { changeRequest, inQueue, conflict, placeholder } = failuresOf(pull);
  const { pr, queue } = pull;
  const inQueueAt = evidence && webAddress(queue.state.outside?.url);
  return [
    conflict && `It conflicts with its base, so see to that first. ${howToResolve(history)}`,
    placeholder &&
      `A commit is titled "Agent run" and a number. ${history.mayRewrite ? 'Give it a real message, and keep what it changes as it is.' : 'Leave it, and say in your answer what its message should be.'}`,
    inQueue &&
      `The same check failed twice in the merge queue${evidence ? `: ${code(inQueue)}` : '.'}${inQueueAt ? ` (${cut(inQueueAt, 500)})` : ''}`,
    changeRequest && `A review requests changes: ${changeRequest.url}`,
    ...(evidence ? evidenceParts(evidence, pr) : linkParts(pull)),
  ];
}

function evidenceParts(
  { reviews, reviewComments, failures, otherChecks }: Evidence,
  pr: PullRequest,
): TaskPart[] {
  const texts: Quotes = reviews
    .filter(({ body, editedByOther }) => !editedByOther && body.trim() !== '')
    .map(({ author, body, url }) => ({
      link: url,
      show: (max) =>
        `${author ?? 'A deleted account'} reviewed, at ${url}:\n${quote('review', body, { url, max })}`,
    }));
  const others: Quotes = otherChecks.map((check) => {
    const link = checkLink(check, pr);
    return { link, show: () => `${link} ${check.result === 'CANCELLED' ? 'was cancelled' : 'failed too'}.` };
  });
  return [
    [...texts, ...remarkQuotes(valueOf(reviewComments) ?? [])],
    !reviewComments.known &&
      `The reviews' comments on the diff could not be read (${oneLine(reviewComments.cause)}). They are at ${pr.url}/files`,
    [...failureQuotes(failures, pr), ...others],
  ];
}

const MAX_LINKED_CHECKS = 20;

/** Another App chooses its check's address, which may itself say too much. */
function linkParts(pull: Pull): string[] {
  const { pr, config, facts } = pull;
  const reviews = countingReviews(pr, config, facts.reviewEvidence?.teamMembers ?? []);
  const checks = failedChecks(pull).map(
    (check) => `a failed check: ${shortAddress(check.run ? check : undefined, pr)}`,
  );
  return [...linkList(reviews.map(({ url }) => `a review: ${url}`)), ...linkList(checks, MAX_LINKED_CHECKS)];
}

export function describeJob(job: FailedJob): string {
  const step = failedStep(job);
  return `The job ${code(cut(job.name, 200))} failed${step ? ` at the step ${code(cut(step.name, 200))}` : ''}.`;
}

/** Redacted before it is cut, since half a secret is no longer shaped like one. */
export function annotationsOf({ annotations }: FailedJob): string {
  return tail(redact(annotations.join('\n')), MAX_ANNOTATIONS).trim();
}

function continueParts(
  { checkpoint }: RoundPlan,
  history: HistoryRule,
  evidence: Evidence | undefined,
): string[] {
  const ask =
    'An earlier run stopped before its work was done, and left a checkpoint in the head commit or the description. ' +
    `Continue from there on the same branch. ${howToCommit(history)} When the work is complete, give your last commit a message that describes all of it. ${KEEP_TESTS}`;
  if (!checkpoint || !evidence) return [ask];
  const { reason, done, left, next } = checkpoint;
  return [ask, quote('checkpoint', `Stopped by: ${reason}\nNext: ${next}\nLeft: ${left}\nDone: ${done}`)];
}

function answerParts(
  { answers = [] }: RoundPlan,
  history: HistoryRule,
  evidence: Evidence | undefined,
): TaskPart[] {
  return [
    `It was handed to a person, and the operator has answered. Do what the answer asks. ${howToCommit(history)} ${KEEP_TESTS} ` +
      'If the operator says that the work belongs elsewhere, say where in your answer, and close the pull request if your run is allowed to.',
    ...(evidence ? [remarkQuotes(answers)] : showRemarks(answers, false)),
  ];
}

/** Review threads as a cause of a round. */
import { countsOf } from '../../formats/marker.js';
import { isApp } from '../../model/account.js';
import { SETTLED } from '../../model/hold.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { listed, plural } from '../../text/line.js';
import { headArrivedAt, isOfHead } from '../arrival.js';
import {
  areRoundsUsed,
  authorsOf,
  callingThreads,
  doubtAboutFeedback,
  givesFeedback,
  isFeedback,
  isFeedbackDue,
  isQuotable,
  mayStartRound,
  openThreads,
  type OpenThread,
} from '../feedback.js';
import { need, ON, wait, type Need, type RoundPlan, type Rule } from '../plan.js';
import { lacksEvidence, stateToRecord, type Pull } from '../pull.js';
import { waitForChecks } from './check-stops.js';
import { checkNames, describeFailures } from './failures.js';
import { roundOutcome } from './rounds.js';

/** More would not fit a task. The others are left for the next round. */
const MAX_THREADS = 100;

/** Every comment on the diff belongs to a review, so the reviews tell whether the threads are worth a request. */
function mayHaveFeedback(pull: Pull): boolean {
  const { pr, config, getsRounds } = pull;
  if (!config.feedback || !getsRounds) return false;
  const mayGetRound = describeFailures(pull) !== '';
  return pr.reviews.some(
    (review) => givesFeedback(review, pull) && (mayGetRound || mayStartRound(review, pull)),
  );
}

/** It comes before every other costly fact, so that one query reads the threads of many pull requests. */
export const threadsUnread: Rule = (pull) => {
  if (!pull.facts.reviewThreads && mayHaveFeedback(pull)) return need('reviewThreads');
  const doubt = pull.getsRounds && doubtAboutFeedback(pull);
  return doubt ? wait(`a reviewer may have given feedback, and ${doubt}`, ON.nextPass) : undefined;
};

/** Why a merge that GitHub has been handed must be taken back. A held pull request has no round coming. */
export function feedbackSign(pull: Pull): string | Need | undefined {
  const { pr, facts } = pull;
  if (!mayHaveFeedback(pull) || hasLabel(pr.labels, NEEDS_HUMAN)) return undefined;
  if (!facts.reviewThreads) return need('reviewThreads');
  if (!isFeedbackDue(pull)) return undefined;
  return lacksEvidence(pull) ? need('reviewEvidence') : describeThreads(callingThreads(pull));
}

function describeThreads(threads: OpenThread[]): string {
  return `${listed(authorsOf(threads), 3)} left feedback in ${plural(threads.length, 'review thread')}`;
}

/** Such a round may be on a green head, and may leave it as it is. */
export const feedbackRoundOut: Rule = (pull) =>
  pull.state.asked_by && pull.state.sha === pull.pr.head ? roundOutcome(pull) : undefined;

export const feedbackUsed: Rule = (pull) => {
  const threads = areRoundsUsed(pull) ? callingThreads(pull) : [];
  if (threads.length === 0) return undefined;
  const used = `feedback.rounds (${pull.config.feedback?.rounds}) is reached`;
  return wait(`${describeThreads(threads)}, and ${used}`, ON.person);
};

export const feedbackDue: Rule = (pull) => {
  const threads = callingThreads(pull);
  if (threads.length === 0) return undefined;
  const reason = describeThreads(threads);
  const awaited = awaitedChecks(pull);
  if (awaited) return waitForChecks(wait(`${reason}, and a round waits for ${awaited}`, ON.checks), pull);

  const round = (pull.state.feedback ?? 0) + 1;
  const byApps = authorsOf(threads).every(isApp);
  const counts = countsOf(stateToRecord(pull));
  return {
    step: 'fix',
    name: `feedback round ${round}`,
    reason,
    want: { kind: 'fix', round, feedback: true },
    marker: {
      ...counts,
      feedback: round,
      app_feedback: byApps || counts.app_feedback,
      asked_by: byApps ? 'apps' : 'people',
    },
  };
};

/** A check that fails would need a round of its own. One that has not started gets a few minutes to. */
function awaitedChecks({ pr, checks, config, now }: Pull): string | undefined {
  if (checks.running.length > 0) return checkNames(checks.running.map((name) => ({ name })));
  const mayStart = checks.pending.length > 0 || (checks.passed.length === 0 && !config.allowNoChecks);
  return mayStart && now - headArrivedAt(pr, now) < SETTLED ? 'its checks to start' : undefined;
}

/**
 * The round with the threads that go along, named in its marker: those with unhandled feedback or, where the plan has
 * `allThreads`, every unresolved one. `decide` passes each round through this. A rebase round may change nothing else.
 */
export function withThreads(plan: RoundPlan, pull: Pull): RoundPlan | Need {
  const { pr, facts } = pull;
  const mayHaveAny = pr.reviews.some((review) => plan.allThreads ?? givesFeedback(review, pull));
  if (plan.step === 'rebase' || plan.step === 'review' || !mayHaveAny) return plan;
  if (!facts.reviewThreads) return need('reviewThreads');

  const open = openThreads(pull, { resuming: plan.step !== 'fix' })
    .filter(({ unhandled }) => plan.allThreads ?? unhandled.length > 0)
    .map(({ thread, unhandled }) => {
      const comments = thread.comments.filter((comment) => isQuotable(comment, pull));
      return {
        thread: { ...thread, comments, leftOut: thread.comments.length - comments.length },
        unhandled,
      };
    })
    .filter(({ thread }) => thread.comments.length > 0)
    .slice(0, MAX_THREADS);
  if (open.length === 0) return plan;

  const sources = open.flatMap(({ unhandled }) => unhandled.map(({ onDiff }) => onDiff.review));
  const reviews = pr.reviews.filter(
    (review) =>
      isFeedback(review, pull) &&
      review.state !== 'DISMISSED' &&
      (sources.includes(review.id) || isOfHead(review, pr)),
  );
  return {
    ...plan,
    reason: plan.marker.asked_by
      ? plan.reason
      : `${plan.reason}; ${plural(open.length, 'review thread')} to answer`,
    want: { ...plan.want, toil: false },
    marker: {
      ...plan.marker,
      threads: open.flatMap(({ thread }) => thread.comments.at(-1)?.key ?? []),
      reviewers: authorsOf(open).filter((author) => !isApp(author)),
    },
    feedback: { threads: open.map(({ thread }) => thread), reviews },
  };
}

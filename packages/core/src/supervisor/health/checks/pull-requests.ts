/** The checks of pull requests: approved and not landing, held for long, or green for nothing. */
import type { RecentPullRequest } from '../../../github/pulls/lists.js';
import { isAmong, isApp, sameAccount } from '../../../model/account.js';
import type { Check } from '../../../model/check.js';
import { ON_ITS_WAY } from '../../../model/fleet.js';
import { holdEvents } from '../../../model/hold.js';
import { hasLabel, NEEDS_HUMAN, type Comment } from '../../../model/issue.js';
import type { PullRequest } from '../../../model/pull-request.js';
import type { Instant } from '../../../model/time.js';
import { generalReason } from '../../../poll/rules.js';
import { isHollow, newestChecks } from '../../../pulls/checks.js';
import type { Decided } from '../../../pulls/decide.js';
import { writes } from '../../../pulls/plan.js';
import { stopSignOn } from '../../../pulls/stop-signs.js';
import {
  ago,
  checksOn,
  healthCheck,
  isAgents,
  isOlderThan,
  itemOffender,
  lookbackStart,
  type HealthFinding,
  type View,
} from './check.js';
import type { HealthFacts } from './facts.js';

export const approved = healthCheck({
  finds:
    'A head that was approved more than `approvedWaitHours` ago is still open. Drafts, held pull requests, those with a stop sign, and those that wait for `freezeUntil`, a pause or a limit of `spend` are left out.',
  hint: "Read what the poll's summary says that this pull request waits for.",
  severity: 'fail',
  reads: ['decidedPullRequests', 'heldBackPullRequests'],
  judge({ decidedPullRequests, heldBackPullRequests }, view) {
    const free = decidedPullRequests.filter(({ pull }) => !heldBackPullRequests.includes(pull.pr));
    return approvedFor(view.supervisor.approvedWaitHours, free, view);
  },
});

/** The rules under which an approval is not yet the one that counts. */
const WANT_THE_OPERATOR = ['operator-approval', 'settings-change'];

/** How long past its limit a head may be on its way. A check that never ends, or a queue that never moves, needs a person. */
const PATIENCE_HOURS = 24;

/** Where the poll has nothing to do, the offender's `kind` is the rule that says so, and no nudge starts the poll. */
function approvedFor(hours: number, all: readonly Decided[], view: View): HealthFinding[] {
  return all.flatMap(({ pull: { pr, verdict, config, now }, rule, plan, state }) => {
    const isHeld = hasLabel(pr.labels, NEEDS_HUMAN) || stopSignOn(pr, config.holdLabels) !== undefined;
    const isFrozen = now < (config.freezeUntil ?? 0);
    const isMeantToLand = !pr.draft && !isHeld && !isFrozen && !WANT_THE_OPERATOR.includes(rule);
    if (!isMeantToLand || verdict.state !== 'approved') return [];
    const { submittedAt } = verdict.review;
    if (!isOlderThan(hours, submittedAt, view)) return [];
    const detail = `approved ${ago(submittedAt, view)}`;
    const isMoving = ON_ITS_WAY[state] && !isOlderThan(hours + PATIENCE_HOURS, submittedAt, view);
    if (writes(plan) || rule === 'mergeable' || isMoving) return itemOffender(pr, detail);
    const why =
      rule === 'not-followed'
        ? 'the poll does not merge for its author'
        : `the poll waits: ${generalReason(rule) ?? rule}`;
    return { ...itemOffender(pr, `${detail}, and ${why}`), kind: rule };
  });
}

export const unqueued = healthCheck({
  finds:
    'A head that GitHub calls clean, approved more than `unqueuedWaitHours` ago, is neither merged nor queued, and no rule of the poll keeps it waiting.',
  hint: 'Check that the poll is not only previewing, and that its token may merge.',
  severity: 'fail',
  reads: ['decidedPullRequests'],
  judge({ decidedPullRequests }, view) {
    const idle = decidedPullRequests.filter(
      ({ pull: { pr }, rule }) =>
        pr.mergeState === 'CLEAN' &&
        !pr.inMergeQueue &&
        ['ready', 'workflow-token', 'not-followed'].includes(rule),
    );
    return approvedFor(view.supervisor.unqueuedWaitHours, idle, view);
  },
});

export const held = healthCheck({
  finds: "An agent's pull request has carried `needs-human` for more than `holdWaitHours`.",
  hint: 'Read why it was stopped. Then fix it, close it, or take the label off.',
  severity: 'fail',
  reads: ['pullRequests'],
  judge: ({ pullRequests }, view) =>
    pullRequests.flatMap((pr) => {
      if (!isAgents(pr, view) || !hasLabel(pr.labels, NEEDS_HUMAN)) return [];
      // A hold that is further back than the events that were read is an old one.
      const since = heldAt(pr).at(-1);
      if (since !== undefined && !isOlderThan(view.supervisor.holdWaitHours, since, view)) return [];
      const offender = itemOffender(pr, `held ${since === undefined ? 'long ago' : ago(since, view)}`);
      const why =
        pr.comments.findLast(({ author }) => sameAccount(author, view.config.bot)) ?? pr.comments.at(-1);
      return why ? { ...offender, evidence: [pr.url, why.url] } : offender;
    }),
});

/** Each time that `needs-human` was put on, oldest first. */
export function heldAt(pr: PullRequest): Instant[] {
  return holdEvents(pr).flatMap(({ change, at }) => (change === 'added' ? at : []));
}

/** The whole name, so that `dependency-review`, which writes no review, is not taken for one. */
const REVIEWER = /^(?:(?:(?:ai|claude|code|codex|copilot|pr)[ _-])*review|coderabbit)$/i;
const DECLINED = /rate limit|review (?:was )?skipped/i;

export const hollow = healthCheck({
  finds:
    "An agent's open or lately merged pull request is green though every check was skipped, neutral or instant, or its review check passed with no review.",
  hint: 'See whether these checks can fail at all. The setting distrustEmptyChecks keeps an empty green from merging.',
  severity: 'warn',
  reads: ['pullRequests', 'mergedPullRequests'],
  judge: ({ pullRequests, mergedPullRequests }, view) =>
    [...pullRequests.filter((pr) => isAgents(pr, view)), ...mergedPullRequests].flatMap((pr) => {
      const flaw = hollowFlaw(pr, view);
      return flaw ? itemOffender(pr, flaw) : [];
    }),
});

function hollowFlaw(pr: PullRequest, view: View): string | undefined {
  const { failed, pending, awaitingApproval, passed } = checksOn(pr, view);
  const isGreen = failed.length + pending.length + awaitingApproval.length === 0;
  if (isGreen && isHollow(passed)) return 'every check was skipped, neutral or instant';

  const { reviewWorkflow } = view.for(pr.repository).config;
  const isGate = ({ name, run }: Check): boolean =>
    REVIEWER.test(name) || (run !== null && run.workflowFile === reviewWorkflow);
  const gates = newestChecks(pr.checks).filter((check) => isGate(check) && check.result !== 'SKIPPED');
  const gatesPassed = gates.length > 0 && gates.every(({ result }) => result === 'SUCCESS');
  return gatesPassed && pending.length === 0 && !wasReviewed(pr, view)
    ? 'its review check passed with no review'
    : undefined;
}

/** Some reviewers answer with a comment, which they edit for each head. */
function wasReviewed(pr: PullRequest, { config }: View): boolean {
  const isReviewers = ({ author }: Comment): boolean =>
    author !== null && isApp(author) && !sameAccount(author, config.bot) && !sameAccount(author, pr.author);
  const isOnHead = ({ edit, createdAt }: Comment): boolean => (edit?.at ?? createdAt) >= pr.headCommittedAt;
  return (
    pr.reviews.some(({ commit, author }) => commit === pr.head && !sameAccount(author, pr.author)) ||
    pr.comments.some((comment) => isReviewers(comment) && isOnHead(comment) && !DECLINED.test(comment.body))
  );
}

export const queue = healthCheck({
  finds:
    'The merge queue removed a pull request without merging it, within `eventLookbackHours`, and the poll has not queued it again.',
  hint: "Read the pull request's merge-group run: the queue's checks may be flaky or broken.",
  severity: 'fail',
  reads: ['recentPullRequests'],
  judge: ({ recentPullRequests }, view) => ejected(recentPullRequests, view),
});

/** Even one that a person has merged since: the trouble is the queue's. */
function ejected(prs: HealthFacts['recentPullRequests'], view: View): HealthFinding[] {
  return prs.flatMap((pr) => {
    const { removals, lastEnqueued } = pr;
    const isThePolls = lastEnqueued && sameAccount(lastEnqueued.by, view.config.bot);
    const removal = ejectionIn(isThePolls ? lastEnqueued.removals : removals, view);
    return removal ? itemOffender(pr, `the merge queue removed it ${ago(removal.at, view)}`) : [];
  });
}

/** The newest within the lookback. A merge is none, nor is one that the poll took back. */
export function ejectionIn(removals: PullRequest['removals'], view: View): { at: Instant } | undefined {
  return removals.findLast(
    ({ reason, at, by }) =>
      at >= lookbackStart(view) && reason?.toLowerCase() !== 'merged' && !sameAccount(by, view.config.bot),
  );
}

export const dependabot = healthCheck({
  finds: 'As `queue`, for a pull request by one of `mergeAuthors`.',
  hint: 'No agent fixes this pull request: fix the update by hand, or close it.',
  severity: 'fail',
  needs: {
    settings: '`mergeAuthors`',
    areIn: ({ configs }) => configs.some(({ mergeAuthors }) => mergeAuthors.length > 0),
  },
  reads: ['recentPullRequests'],
  judge: ({ recentPullRequests }, view) =>
    ejected(
      recentPullRequests.filter(({ author, repository }) =>
        isAmong(author, view.for(repository).config.mergeAuthors),
      ),
      view,
    ),
});

export const unclosed = healthCheck({
  finds:
    'An issue is still open `unclosedWaitHours` after the pull request that implements it merged, unless that says it is "Part of" the issue.',
  hint: 'Close the issue if it is done, or triage what is left of it.',
  severity: 'fail',
  needs: { settings: '`dispatchWorkflow`', areIn: ({ config }) => config.dispatchWorkflow },
  reads: ['implemented'],
  judge: ({ implemented }) =>
    implemented
      .filter(({ issue }) => issue.state === 'open')
      .map(({ pr, issue }) => ({
        ...itemOffender(pr, 'it merged, and its issue is still open'),
        evidence: [pr.url, issue.url],
      })),
});

/** The run that made a merged pull request, if the issue of that run should be closed by now. */
export function closingRunOf(pr: RecentPullRequest, view: View): number | undefined {
  const { implementBranchPrefix: prefix, unclosedWaitHours } = view.supervisor;
  if (!sameAccount(pr.author, view.config.bot) || /^[ \t]*part of\b/im.test(pr.body)) return undefined;
  if (pr.mergedAt === null || !isOlderThan(unclosedWaitHours, pr.mergedAt, view)) return undefined;
  const id = pr.headBranch.slice(prefix.length);
  return pr.headBranch.startsWith(prefix) && /^\d{1,15}$/.test(id) ? Number(id) : undefined;
}

import { readPullRequests } from '../../../github/pulls/details.js';
import {
  listOpenPullRequests,
  listRecentPullRequests,
  type RecentPullRequest,
} from '../../../github/pulls/lists.js';
import { readRemovals } from '../../../github/pulls/merge-queue.js';
import { readApprovalsAndLabels } from '../../../github/pulls/related.js';
import { reviewEvidenceReader } from '../../../github/review-evidence.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { itemRef } from '../../../model/item.js';
import type { ListedPullRequest, PullRequest } from '../../../model/pull-request.js';
import { verdictOf, type Verdict } from '../../../pulls/verdict.js';
import { isAgents, isOlderThan, lookbackStart } from '../checks/check.js';
import type { HealthFacts } from '../checks/facts.js';
import { isMeantToLand } from '../checks/pull-requests.js';
import { after, followed, seeEach, seenIn, type Reader, type Reading, type Seen } from './reading.js';

export const pullRequests: Reader<PullRequest> = async (reading) => {
  const { github, view } = reading;
  const repositories = await reading.once(followed);
  const listed = seenIn(await listOpenPullRequests(github, repositories.found), String, (all) => all);
  const agents = listed.found.filter((pr) => isAgents(pr, view));
  const others = listed.found.filter((pr) => !isAgents(pr, view));
  const ofNote = seenIn(
    await readApprovalsAndLabels(github, others),
    itemRef,
    ({ wasEverApproved, labels }, pr) => (wasEverApproved || hasLabel(labels, NEEDS_HUMAN) ? [pr] : []),
  );
  const { found, gaps } = await inDetail(reading, [...agents, ...ofNote.found]);
  // One may have merged since the list was read.
  return after([repositories, listed, ofNote], {
    found: found.filter(({ state }) => state === 'open'),
    gaps,
  });
};

async function inDetail(
  { github }: Reading,
  listed: readonly ListedPullRequest[],
): Promise<Seen<PullRequest>> {
  const { found, gaps } = seenIn(await readPullRequests(github, listed), itemRef, (pr) => [pr]);
  // No check looks at the list of commits.
  const cutOf = (pr: PullRequest): string[] => pr.cut.filter((list) => list !== 'commits');
  const cut = found.filter((pr) => cutOf(pr).length > 0);
  return {
    found: found.filter((pr) => !cut.includes(pr)),
    gaps: [
      ...gaps,
      ...cut.map((pr) => `${itemRef(pr)}: its ${cutOf(pr).join(' and ')} could not be read whole`),
    ],
  };
}

/** Gives a pull request's verdict, and reads the evidence for each at most once. */
export function verdictReader({ github, view }: Reading): Promise<(pr: PullRequest) => Promise<Verdict>> {
  const evidenceFor = reviewEvidenceReader(github, view.config);
  const given = new Map<PullRequest, Promise<Verdict>>();
  return Promise.resolve((pr) => {
    const verdict = given.get(pr) ?? evidenceFor(pr).then((evidence) => verdictOf(pr, view.config, evidence));
    given.set(pr, verdict);
    return verdict;
  });
}

export const verdicts: Reader<HealthFacts['verdicts'][number]> = async (reading) => {
  const { view } = reading;
  const open = await reading.once(pullRequests);
  const readVerdict = await reading.once(verdictReader);
  const hours = Math.min(view.supervisor.approvedWaitHours, view.supervisor.unqueuedWaitHours);
  const hasOldReview = (pr: PullRequest): boolean =>
    pr.reviews.some(({ commit, submittedAt }) => commit === pr.head && isOlderThan(hours, submittedAt, view));
  const waiting = open.found.filter((pr) => isMeantToLand(pr) && hasOldReview(pr));
  return after(
    [open],
    await seeEach(waiting, itemRef, async (pr) => [{ pr, verdict: await readVerdict(pr) }]),
  );
};

export const recentlyChanged: Reader<RecentPullRequest> = async (reading) => {
  const { github, view } = reading;
  const repositories = await reading.once(followed);
  const window = { ...view.supervisor, since: lookbackStart(view) };
  const lists = await listRecentPullRequests(github, repositories.found, window);
  return after(
    [repositories],
    seenIn(lists, String, (all) => all),
  );
};

/** Removals are read only where there is a merge queue, and where no other check's details hold them. */
export const recentPullRequests: Reader<HealthFacts['recentPullRequests'][number]> = async (reading) => {
  const recent = await reading.once(recentlyChanged);
  const detailed = (await reading.ifRead(pullRequests))?.found ?? [];
  const removalsById = new Map(detailed.map(({ id, removals }) => [id, removals]));
  const isUnread = (pr: RecentPullRequest): boolean => pr.hasMergeQueue && !removalsById.has(pr.id);

  const reads = await readRemovals(reading.github, recent.found.filter(isUnread));
  const read = seenIn(reads, itemRef, (removals, pr) => [{ ...pr, removals }]);
  const rest = recent.found
    .filter((pr) => !isUnread(pr))
    .map((pr) => ({ ...pr, removals: removalsById.get(pr.id) ?? [] }));
  return after([recent, read], { found: [...rest, ...read.found], gaps: [] });
};

export const mergedPullRequests: Reader<PullRequest> = async (reading) => {
  const { view } = reading;
  const recent = await reading.once(recentlyChanged);
  const merged = recent.found.filter((pr) => isAgents(pr, view) && (pr.mergedAt ?? 0) >= lookbackStart(view));
  return after([recent], await inDetail(reading, merged));
};

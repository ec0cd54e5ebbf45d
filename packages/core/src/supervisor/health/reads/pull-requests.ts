import type { Context } from '../../../context.js';
import type { GitHub } from '../../../github/client/client.js';
import { readPullRequests } from '../../../github/pulls/details.js';
import {
  listOpenPullRequests,
  listRecentPullRequests,
  type RecentPullRequest,
} from '../../../github/pulls/lists.js';
import { readLastEnqueuings, readRemovals } from '../../../github/pulls/merge-queue.js';
import { readApprovalsAndLabels } from '../../../github/pulls/related.js';
import { hasLabel, NEEDS_HUMAN } from '../../../model/issue.js';
import { itemRef } from '../../../model/item.js';
import type { ListedPullRequest, PullRequest } from '../../../model/pull-request.js';
import { LIMITS } from '../../../poll/rules.js';
import type { Decided } from '../../../pulls/decide.js';
import { startsAgent } from '../../../pulls/plan.js';
import { readPause } from '../../../runs/pause.js';
import { roundRequest } from '../../../runs/rules/admission.js';
import { IS_PAUSED } from '../../../runs/rules/pause.js';
import { decideForDisplay } from '../../decisions.js';
import { isAgents, lookbackStart } from '../checks/check.js';
import type { HealthFacts } from '../checks/facts.js';
import { ejectionIn } from '../checks/pull-requests.js';
import { gate, pacedPools } from './gate.js';
import { after, followed, NOTHING, see, seenIn, type Reader, type Seen } from './reading.js';
import { dispatchRuns } from './runs.js';

export const pullRequests: Reader<PullRequest> = async (reading) => {
  const { github } = reading;
  const repositories = await reading.once(followed);
  const listed = seenIn(await listOpenPullRequests(github, repositories.found), String, (all) => all);
  return after([repositories, listed], await readOfNote(reading.context, listed.found));
};

/** In detail: the agents' pull requests, and those of others that were ever approved or are held. */
export async function readOfNote(
  { github, settings }: Context,
  listed: readonly ListedPullRequest[],
): Promise<Seen<PullRequest>> {
  const agents = listed.filter((pr) => isAgents(pr, settings));
  const others = listed.filter((pr) => !isAgents(pr, settings));
  const ofNote = seenIn(
    await readApprovalsAndLabels(github, others),
    itemRef,
    ({ wasEverApproved, labels }, pr) => (wasEverApproved || hasLabel(labels, NEEDS_HUMAN) ? [pr] : []),
  );
  const { found, gaps } = await inDetail(github, [...agents, ...ofNote.found]);
  // One may have merged since the list was read.
  return after([ofNote], { found: found.filter(({ state }) => state === 'open'), gaps });
}

async function inDetail(github: GitHub, listed: readonly ListedPullRequest[]): Promise<Seen<PullRequest>> {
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

/** What the poll decides for each. */
export const decidedPullRequests: Reader<Decided> = async (reading) => {
  const open = await reading.once(pullRequests);
  const listed = (await reading.ifRead(dispatchRuns))?.found ?? [];
  const decided = await decideForDisplay(reading.context, open.found, listed);
  return after(
    [open],
    seenIn(decided, itemRef, (one) => [one]),
  );
};

export const limitedPullRequests: Reader<HealthFacts['limitedPullRequests'][number]> = async (reading) => {
  const decided = await reading.once(decidedPullRequests);
  // The gate keeps what it has read, so whoever asks second costs no request.
  await reading.ifRead(pacedPools);
  const limited = await see('the limits', async () => {
    const found = [];
    for (const { pull, plan } of decided.found) {
      const ruling = startsAgent(plan) && (await (await reading.once(gate)).admit(roundRequest(plan, pull)));
      if (ruling && 'rule' in ruling && LIMITS.includes(ruling.rule))
        found.push({ pr: pull.pr, rule: ruling.rule, reason: ruling.reason });
    }
    return found;
  });
  return after([decided], limited);
};

export const heldBackPullRequests: Reader<PullRequest> = async (reading) => {
  const { found } = await reading.once(decidedPullRequests);
  const approved = found.flatMap(({ pull }) => (pull.verdict.state === 'approved' ? pull.pr : []));
  if (approved.length === 0) return NOTHING;
  // A page that cannot be read stops the merges too, but that is nobody's wish.
  if ((await readPause(reading.context))?.reason === IS_PAUSED) return { found: approved, gaps: [] };
  const limited = (await reading.ifRead(limitedPullRequests))?.found ?? [];
  const unpaid = limited.flatMap(({ pr, rule }) => (rule === 'spend-limit' ? pr : []));
  return { found: approved.filter((pr) => unpaid.includes(pr)), gaps: [] };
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
  const all = [...rest, ...read.found];
  const isEjected = ({ removals }: (typeof all)[number]): boolean => !!ejectionIn(removals, reading.view);
  const enqueuings = await readLastEnqueuings(reading.github, all.filter(isEjected));
  const ejected = seenIn(enqueuings, itemRef, (lastEnqueued, pr) => [{ ...pr, lastEnqueued }]);
  const found = [...ejected.found, ...all.filter((pr) => !isEjected(pr))];
  return after([recent, read, ejected], { found, gaps: [] });
};

export const mergedPullRequests: Reader<PullRequest> = async (reading) => {
  const { view } = reading;
  const recent = await reading.once(recentlyChanged);
  const merged = recent.found.filter((pr) => isAgents(pr, view) && (pr.mergedAt ?? 0) >= lookbackStart(view));
  return after([recent], await inDetail(reading.github, merged));
};

import { freshUsage, readUsageSnapshot, type UsageSnapshot } from '../../../formats/usage-snapshot.js';
import { whole } from '../../../github/client/failure.js';
import { readComments } from '../../../github/issues/comments.js';
import { MINUTE } from '../../../model/time.js';
import type { HealthFacts } from '../checks/facts.js';
import { backlog, blockedIssues, passedOverIssues } from './backlog.js';
import { failedDispatches, implemented, implementing } from './dispatches.js';
import { pacedPools } from './gate.js';
import { epics, questions } from './issues.js';
import {
  decidedPullRequests,
  heldBackPullRequests,
  limitedPullRequests,
  mergedPullRequests,
  pullRequests,
  recentPullRequests,
} from './pull-requests.js';
import { seeEach, tips, type Reader } from './reading.js';
import { overdueReleases, pins } from './release.js';
import { activeRuns, heartbeats, pollRuns, probeRuns, scheduledRuns } from './runs.js';
import { schedulerPasses, skippedPlans } from './scheduler.js';

export const usage: Reader<UsageSnapshot> = ({ github, view }) =>
  seeEach(
    view.usage ? [view.usage] : [],
    ({ repository, issue }) => `${repository}#${issue}`,
    async ({ repository, issue, bot }) => {
      const { maxPages, usageStaleMinutes } = view.supervisor;
      const comments = await readComments(github, { repository, number: issue }, { maxPages });
      return [whole(freshUsage(readUsageSnapshot(comments, bot), view.now, usageStaleMinutes * MINUTE))];
    },
  );

/** How each fact is read. */
export const READERS: { [Name in keyof HealthFacts]: Reader<HealthFacts[Name][number]> } = {
  pollRuns,
  probeRuns,
  activeRuns,
  scheduledRuns,
  heartbeats,
  pullRequests,
  decidedPullRequests,
  limitedPullRequests,
  heldBackPullRequests,
  recentPullRequests,
  mergedPullRequests,
  tips,
  epics,
  questions,
  implementing,
  failedDispatches,
  implemented,
  backlog,
  passedOverIssues,
  blockedIssues,
  schedulerPasses,
  skippedPlans,
  pins,
  overdueReleases,
  usage,
  pacedPools,
};

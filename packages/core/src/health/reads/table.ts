import type { HealthFacts } from '../checks/facts.js';
import { failedDispatches, implemented, implementing } from './dispatches.js';
import { epics, questions } from './issues.js';
import { mergedPullRequests, pullRequests, recentPullRequests, verdicts } from './pull-requests.js';
import type { Reader } from './reading.js';
import { overdueReleases, pins } from './release.js';
import { tips } from './repositories.js';
import { activeRuns, heartbeats, pollRuns, probeRuns, scheduledRuns } from './runs.js';
import { schedulerPasses, skippedPlans } from './scheduler.js';
import { usage } from './usage.js';

/** How each fact is read. */
export const READERS: { [Name in keyof HealthFacts]: Reader<HealthFacts[Name][number]> } = {
  pollRuns,
  probeRuns,
  activeRuns,
  scheduledRuns,
  heartbeats,
  pullRequests,
  verdicts,
  recentPullRequests,
  mergedPullRequests,
  tips,
  epics,
  questions,
  implementing,
  failedDispatches,
  implemented,
  schedulerPasses,
  skippedPlans,
  pins,
  overdueReleases,
  usage,
};

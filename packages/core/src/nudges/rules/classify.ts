import type { PullRequestState } from '../../model/fleet.js';
import { itemRef } from '../../model/item.js';
import { FLAKY, sameName, type FleetFacts, type IncidentId } from './incidents.js';

const ON_ITS_WAY: Partial<Record<PullRequestState, string>> = {
  queued: 'it is in the merge queue',
  'checks-running': 'its checks are still running',
  'round-running': 'an agent is at work on it',
};

/** Why this trouble may pass by itself, if it may. Such trouble waits, and costs no nudge. */
export function whyTransient({ check, key }: IncidentId, { report, flakes }: FleetFacts): string | undefined {
  if (check === FLAKY) {
    const flake = flakes.get(key);
    return flake?.known && flake.value?.finished === false ? 'its run has not ended' : undefined;
  }
  const pullRequest = report.fleet?.pullRequests.find((pr) => sameName(itemRef(pr), key));
  return pullRequest && ON_ITS_WAY[pullRequest.state];
}

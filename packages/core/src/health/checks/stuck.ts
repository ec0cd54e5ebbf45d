import { healthCheck, itemOffender } from './check.js';
import { NEEDS_SCHEDULER } from './idle.js';

export const stuck = healthCheck({
  finds:
    'The scheduler skips an issue as dispatched already, but its implement run left no pull request, or one that has merged.',
  hint: 'Triage the issue again, so that it is closed or gets a new plan.',
  severity: 'fail',
  needs: NEEDS_SCHEDULER,
  reads: ['skippedPlans'],
  judge: ({ skippedPlans }) =>
    skippedPlans
      .filter(({ pullRequests }) => pullRequests.every(({ isMerged }) => isMerged))
      .map(({ item, recordUrl, run, pullRequests }) => ({
        ...itemOffender(
          { ...item, url: recordUrl },
          pullRequests.length > 0 ? 'its pull request has merged' : 'its run left no pull request',
        ),
        evidence: [recordUrl, run.url],
      })),
});

import type { SupervisorSetup } from '../../config/setup.js';
import { MINUTE } from '../../model/time.js';
import { ago, hasEnded, healthCheck, workflowOffender } from './check.js';

export const NEEDS_PROBE = {
  settings: '`probeWorkflow`',
  areIn: ({ supervisor }: SupervisorSetup) => supervisor.probeWorkflow,
};

export const broker = healthCheck({
  finds: "The probe's newest run did not succeed, or is older than `probeStaleMinutes`.",
  hint: "Read the probe's newest run. If it is only old, run the probe again.",
  severity: 'fail',
  needs: NEEDS_PROBE,
  reads: ['probeRuns'],
  blind: ({ probeRuns }) => (probeRuns.some(hasEnded) ? undefined : 'the probe has no finished run'),
  judge({ probeRuns }, view) {
    const newest = probeRuns.find(hasEnded);
    if (!newest) return [];
    if (newest.conclusion !== 'success') {
      return [{ ...workflowOffender(newest, 'the newest probe did not succeed'), kind: 'failed' }];
    }
    if (view.now - newest.updatedAt <= view.supervisor.probeStaleMinutes * MINUTE) return [];
    return [
      { ...workflowOffender(newest, `the newest probe ended ${ago(newest.updatedAt, view)}`), kind: 'stale' },
    ];
  },
});

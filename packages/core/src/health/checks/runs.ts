import { duration, MINUTE } from '../../model/time.js';
import { healthCheck, runOffender } from './check.js';

export const runs = healthCheck({
  finds: 'A run in `dispatchRepo` is unfinished after `runTimeoutMinutes`.',
  hint: 'Cancel the run, or give it the runner or the approval that it waits for.',
  severity: 'fail',
  reads: ['activeRuns'],
  judge: ({ activeRuns }, { now, supervisor }) =>
    activeRuns
      .filter(({ startedAt }) => now - startedAt > supervisor.runTimeoutMinutes * MINUTE)
      .map((run) => runOffender(run, `unfinished after ${duration(now - run.startedAt)}`)),
});

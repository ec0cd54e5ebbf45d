import { duration, type Instant, MINUTE } from '../../model/time.js';
import { healthCheck, type View, workflowUrl } from './check.js';

const MISSED_INTERVALS = 3;

export const stalled = healthCheck({
  finds: 'A workflow in `loops` has been silent for three times its interval. A disabled one is left out.',
  hint: "Run the workflow by hand. GitHub's schedules can be hours late, so give it events too.",
  severity: 'warn',
  needs: { settings: '`loops`', areIn: ({ supervisor }) => supervisor.loops.length > 0 },
  reads: ['heartbeats'],
  judge: ({ heartbeats }, view) =>
    heartbeats
      .filter(({ at, everyMinutes, isDisabled }) => !isDisabled && isSilent(at, everyMinutes, view))
      .map(({ repository, workflow, at, everyMinutes }) => ({
        key: `${repository}/${workflow}`,
        detail: `silent for ${duration(view.now - at)}, and should run every ${duration(everyMinutes * MINUTE)}`,
        evidence: [workflowUrl(repository, workflow, view)],
        repository,
        workflow,
      })),
});

export function isSilent(since: Instant, everyMinutes: number, { now }: View): boolean {
  return now - since > MISSED_INTERVALS * everyMinutes * MINUTE;
}

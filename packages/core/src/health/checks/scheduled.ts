import { hasFailed, type Run } from '../../model/run.js';
import { hasEnded, healthCheck, workflowOf, workflowOffender, workflowUrl } from './check.js';

export const scheduled = healthCheck({
  finds: 'A workflow ran on its schedule at least twice within `eventLookbackHours`, and failed every time.',
  hint: 'Fix the workflow, or disable it.',
  severity: 'fail',
  reads: ['scheduledRuns'],
  judge: ({ scheduledRuns }, view) =>
    byWorkflow(scheduledRuns.filter(hasEnded)).flatMap((runs) => {
      const [newest] = runs;
      if (!newest || runs.length < 2 || !runs.every(hasFailed)) return [];
      return {
        ...workflowOffender(newest, `its last ${runs.length} scheduled runs failed`),
        evidence: [workflowUrl(newest.repository, workflowOf(newest), view), newest.url],
      };
    }),
});

function byWorkflow(runs: readonly Run[]): Run[][] {
  const groups = new Map<string, Run[]>();
  for (const run of runs) {
    const key = `${run.repository}/${run.path}`;
    groups.set(key, [...(groups.get(key) ?? []), run]);
  }
  return [...groups.values()];
}

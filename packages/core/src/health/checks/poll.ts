import { hasFailed } from '../../model/run.js';
import { plural } from '../../text/line.js';
import { hasEnded, healthCheck, workflowOffender } from './check.js';

export const poll = healthCheck({
  finds: "The poll's newest `pollFailures` runs all failed.",
  hint: "Read the newest poll run's log, and fix the settings or the token that it names.",
  severity: 'fail',
  reads: ['pollRuns'],
  judge({ pollRuns }, { supervisor: { pollFailures } }) {
    const runs = pollRuns.filter(hasEnded).slice(0, pollFailures);
    const [newest] = runs;
    if (!newest || runs.length < pollFailures || !runs.every(hasFailed)) return [];
    const offender = workflowOffender(newest, `its last ${plural(runs.length, 'run')} failed`);
    return [{ ...offender, evidence: runs.map(({ url }) => url) }];
  },
});

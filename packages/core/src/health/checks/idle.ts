import type { SupervisorSetup } from '../../config/setup.js';
import { plural } from '../../text/line.js';
import { healthCheck, workflowOffender } from './check.js';

export const NEEDS_SCHEDULER = {
  settings: '`schedulerJob`',
  areIn: ({ supervisor }: SupervisorSetup) => supervisor.schedulerJob,
};

export const idle = healthCheck({
  finds: 'The scheduler had room and started nothing, `idlePasses` passes in a row.',
  hint: "Read why the scheduler's log skips each issue. One with no plan needs a triage run.",
  severity: 'fail',
  needs: NEEDS_SCHEDULER,
  reads: ['schedulerPasses'],
  judge({ schedulerPasses: passes }, { supervisor: { idlePasses } }) {
    const [newest] = passes;
    if (!newest || passes.length < idlePasses || !passes.every(({ isIdle }) => isIdle)) return [];
    const detail = `the scheduler started nothing in ${plural(passes.length, 'pass')}`;
    return [{ ...workflowOffender(newest.run, detail), evidence: passes.map(({ run }) => run.url) }];
  },
});

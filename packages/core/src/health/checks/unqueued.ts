import { approvedFor } from './approved.js';
import { healthCheck } from './check.js';

export const unqueued = healthCheck({
  finds:
    'A head that GitHub calls clean, approved more than `unqueuedWaitHours` ago, is neither merged nor queued.',
  hint: 'Check that the poll is not only previewing, and that its token may merge.',
  severity: 'fail',
  reads: ['verdicts'],
  judge({ verdicts }, view) {
    const idle = verdicts.filter(({ pr }) => pr.mergeState === 'CLEAN' && !pr.inMergeQueue);
    return approvedFor(view.supervisor.unqueuedWaitHours, idle, view);
  },
});

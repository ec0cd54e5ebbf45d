import { EPIC, QUESTION } from '../../model/issue.js';
import { hasLabel } from '../../model/label.js';
import { healthCheck, runOffender } from './check.js';
import type { HealthFacts } from './facts.js';

export const dispatch = healthCheck({
  finds:
    'A running implement run works on an issue that is closed, has sub-issues, is an epic or a question, or had an open pull request before the run.',
  hint: 'Cancel the run, and find out why it was started.',
  severity: 'fail',
  needs: {
    settings: '`dispatchWorkflow` and `schedule.repositories`',
    areIn: ({ config }) => config.dispatchWorkflow && config.schedule.repositories.length > 0,
  },
  reads: ['implementing'],
  judge: ({ implementing }) =>
    implementing.flatMap((work) => {
      const flaw = targetFlaw(work);
      return flaw ? runOffender(work.run, `its issue ${flaw}`) : [];
    }),
});

function targetFlaw({ run, target }: HealthFacts['implementing'][number]): string | undefined {
  if (!target.isOpen) return 'is closed';
  if (target.hasSubIssues) return 'has sub-issues';
  const label = [EPIC, QUESTION].find((name) => hasLabel(target.labels, name));
  if (label) return `is labelled ${label}`;
  return target.mentionedByOpen.some((at) => at < run.createdAt)
    ? 'already had an open pull request'
    : undefined;
}

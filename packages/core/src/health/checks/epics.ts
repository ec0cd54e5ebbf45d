import type { LabelledIssue } from '../../github/labelled-issues.js';
import { sameAccount } from '../../model/account.js';
import { EPIC } from '../../model/issue.js';
import { sameLabel } from '../../model/label.js';
import { plural } from '../../text/line.js';
import { ago, healthCheck, isOlderThan, itemOffender, type HealthFinding, type View } from './check.js';

/** Anyone who can triage can add the label, but only the operator's makes a plan of it. */
export function isLiveEpic({ labelEvents }: LabelledIssue, { config }: View): boolean {
  const newest = labelEvents.findLast(({ label }) => sameLabel(label, EPIC));
  return newest?.change === 'added' && sameAccount(newest.actor, config.operator);
}

export const epics = healthCheck({
  finds:
    'The checkpoint of an epic that the operator labelled counts `epicFailures` failures, or a request older than `epicStaleHours`. An epic with no checkpoint only warns.',
  hint: "Read the epic's last comments, and unblock or replan it.",
  severity: 'fail',
  needs: { settings: '`epics.repository`', areIn: ({ config }) => config.epics.repository },
  reads: ['epics'],
  judge: (facts, view) =>
    facts.epics.flatMap(({ issue, checkpoint }): HealthFinding | [] => {
      if (!checkpoint) return { ...itemOffender(issue, 'it has no checkpoint'), isMild: true };
      const { failures, pendingSince } = checkpoint;
      if (failures >= view.supervisor.epicFailures) {
        return itemOffender(issue, `its checkpoint counts ${plural(failures, 'failure')}`);
      }
      if (pendingSince === null || !isOlderThan(view.supervisor.epicStaleHours, pendingSince, view))
        return [];
      return itemOffender(issue, `its request of ${ago(pendingSince, view)} is still pending`);
    }),
});

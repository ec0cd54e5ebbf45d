/** What the backlog changes in a run's task, and in whether it gets one. */
import type { Context } from '../../context.js';
import { writeRefusalAnnotation } from '../../formats/run-jobs.js';
import { itemRef } from '../../model/item.js';
import { Mistake } from '../../model/mistake.js';
import { isBacklogKind } from '../../model/run.js';
import type { Briefing } from '../tasks/run.js';
import { readBackground } from './background.js';
import { backlogRefusal } from './checks.js';
import { readAdmitted, screenComments, screenIssue } from './screen.js';

/** It throws where a run that the backlog started may not go on. Such a run is free, and is given back. */
export async function withBacklog(context: Context, briefing: Briefing): Promise<Briefing> {
  const { assignment, target, origin, head } = briefing;
  const admitted = await readAdmitted(context, origin ?? target);
  if (!admitted) return briefing;
  if (origin) {
    const comments = target.pr ? target.comments : await screenComments(admitted, target.comments);
    return {
      ...briefing,
      target: { ...target, comments },
      origin: await screenIssue(admitted, origin, assignment.kind),
    };
  }

  const refusal = await backlogRefusal(context, assignment, target, admitted);
  if (refusal) {
    const message = `No ${assignment.kind} run starts on ${itemRef(assignment.item)} (${refusal.rule}): ${refusal.reason}.`;
    throw new Mistake(message, writeRefusalAnnotation(refusal.rule));
  }
  return {
    ...briefing,
    target: { ...target, ...(await screenIssue(admitted, target, assignment.kind)) },
    background: isBacklogKind(assignment.kind)
      ? await readBackground(admitted, assignment.kind, head)
      : undefined,
  };
}

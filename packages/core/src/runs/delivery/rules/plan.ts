/** The comment of a plan run. */
import { writePlan } from '../../../formats/plan.js';
import { readSteps, STEPS_FENCE } from '../../../formats/steps.js';
import { withoutFences } from '../../../text/fence.js';
import { cut } from '../../../text/line.js';
import { inline } from '../../../text/markdown.js';
import type { Assignment } from '../../rules/assignment.js';
import { isDone, paragraphs, prose, reportOf, type Handover } from './wording.js';

const MAX_REMARKS = 2000;

/** What an unfinished agent has planned so far is no plan. */
export function reportOfPlan(assignment: Assignment, work: Handover, sentence?: string): string {
  if (!isDone(work)) return reportOf(assignment, work, sentence);
  const steps = readSteps(work.answer);
  if (!steps.known)
    return reportOf(assignment, work, paragraphs(`The answer ${inline(steps.cause)}.`, sentence));

  // They are set off, so that nothing in them passes for a further step.
  const remarks = prose(withoutFences(work.answer, STEPS_FENCE), MAX_REMARKS);
  const quoted = cut(remarks.replace(/^/gm, '> '), MAX_REMARKS);
  const answer = remarks && `The agent's remarks, which are part of no step:\n\n${quoted}`;
  return reportOf(assignment, { ...work, answer }, paragraphs(writePlan(steps.value), sentence));
}

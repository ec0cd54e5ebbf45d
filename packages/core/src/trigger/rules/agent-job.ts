import type { Job } from '../../model/run.js';

/** A job of a reusable workflow is named `CALLER / JOB`, and one of a matrix `JOB (VALUES)`. */
export function isAgentJob({ name, conclusion }: Pick<Job, 'name' | 'conclusion'>): boolean {
  return conclusion !== 'skipped' && name.split(' / ').some((part) => /^agent(?: \(.*\))?$/.test(part));
}

/** What a run's jobs say about it, by the names that our workflows give them. */
import { isFinished, type Job, type JobOutline, type Run } from '../model/run.js';

/** The reasons for which compose ends a run at no cost, so that whoever started it can try again. */
export const FREE_REFUSALS = [
  'paused',
  'held',
  'unknown-pool',
  'spend-limit',
  'not-admitted',
  'max-runs',
  'max-open',
] as const;
export type FreeRefusal = (typeof FREE_REFUSALS)[number];

export function writeRefusalAnnotation(rule: FreeRefusal): string {
  return `refused: ${rule}`;
}

export interface RunJobs {
  /** In how many attempts a model may have been started. Absent where the jobs do not show it. */
  modelStarts?: number;
  refusal?: FreeRefusal;
}

/** A job of a reusable workflow is named `CALLER / JOB`, and one of a matrix `JOB (VALUES)`. */
export function isAgentJob({ name }: Pick<Job, 'name'>): boolean {
  return name.split(' / ').some((part) => /^agent(?: \(.*\))?$/.test(part));
}

/** `jobs` are those of every attempt. */
export function readRunJobs(run: Run, jobs: readonly JobOutline[]): RunJobs {
  const agents = jobs.filter(isAgentJob);
  const started = agents.filter(mayHaveStartedModel);
  // Only a job that ran no agent can be believed to have refused.
  const said = started.length > 0 ? [] : jobs.flatMap(({ annotations }) => annotations);
  const refusal = FREE_REFUSALS.find((rule) => said.includes(writeRefusalAnnotation(rule)));
  const showsIt = isFinished(run)
    ? agents.length > 0 ||
      refusal !== undefined ||
      !jobs.some(mayHaveStartedModel) ||
      jobs.some(isFailedCompose)
    : run.attempt === 1 && agents.length > 0 && started.length === 0;
  // A re-run of the failed jobs lists those that passed again, with their old times.
  const starts = new Set(started.map(({ completedAt }) => completedAt)).size;
  return {
    modelStarts:
      showsIt && (jobs.length > 0 || run.conclusion !== 'success')
        ? Math.min(starts, run.attempt)
        : undefined,
    refusal,
  };
}

function mayHaveStartedModel({ conclusion, steps }: JobOutline): boolean {
  if (conclusion === null || conclusion === 'success') return true;
  const goal = steps.find(({ name }) => name.includes('action-goal'));
  // A job that no runner took has no steps, and one that a runner could not set up has only that one.
  const ran = steps.filter(
    (step) => step.conclusion !== 'skipped' && !/^(Set up|Complete) job$/.test(step.name),
  );
  return conclusion !== 'skipped' && (goal ? goal.conclusion !== 'skipped' : ran.length > 0);
}

function isFailedCompose({ name, conclusion }: JobOutline): boolean {
  return name.split(' / ').includes('compose') && conclusion !== 'success';
}

import type { Repository } from './item.js';
import type { Instant } from './time.js';

/** The kinds of agent run that we start. */
export const RUN_KINDS = ['fix', 'implement', 'triage', 'research', 'plan', 'review'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** Those that the backlog starts. */
export const BACKLOG_KINDS = ['implement', 'plan'] as const satisfies RunKind[];
export type BacklogKind = (typeof BACKLOG_KINDS)[number];

export function isBacklogKind(kind: string | undefined): kind is BacklogKind {
  return BACKLOG_KINDS.some((one) => one === kind);
}

/** A workflow run. Its status and conclusion are in REST's lower case. */
export interface Run {
  id: number;
  repository: Repository;
  url: string;
  /** Such as `.github/workflows/ci.yml`. */
  path: string;
  title: string;
  event: string;
  status: string;
  conclusion: string | null;
  attempt: number;
  /** The node id of its check suite, which holds the jobs of all its attempts. */
  suite: string;
  head: string;
  branch: string | null;
  createdAt: Instant;
  /** Of the newest attempt. */
  startedAt: Instant;
  updatedAt: Instant;
}

export interface Job {
  id: number;
  name: string;
  url: string | null;
  status: string;
  conclusion: string | null;
  steps: JobStep[];
}

export interface JobStep {
  name: string;
  conclusion: string | null;
  startedAt: Instant | null;
  completedAt: Instant | null;
}

/** As much of a job as can be read for many runs at once. */
export interface JobOutline extends Pick<Job, 'name' | 'conclusion'> {
  completedAt: Instant | null;
  steps: Pick<JobStep, 'name' | 'conclusion'>[];
  /** The messages of its first few annotations. */
  annotations: string[];
}

/** A job that failed, with its failure annotations. */
export interface FailedJob extends Job {
  annotations: string[];
}

export function isFinished({ status }: Run | Job): boolean {
  return status === 'completed';
}

export function hasFailed({ conclusion }: Run | Job | JobStep): boolean {
  return conclusion === 'failure' || conclusion === 'timed_out' || conclusion === 'startup_failure';
}

/** The steps that a job failed at. A job that timed out has its step as cancelled. */
export function failedSteps({ steps }: Job): JobStep[] {
  return steps.some(hasFailed)
    ? steps.filter(hasFailed)
    : steps.filter((step) => step.conclusion === 'cancelled');
}

export function failedStep(job: Job): JobStep | undefined {
  return failedSteps(job)[0];
}

export function workflowPath(file: string): string {
  return `.github/workflows/${file}`;
}

import type { Job } from './run.js';
import type { Instant } from './time.js';

export interface QueueRemoval {
  id: string;
  /** In lower case. GitHub gives any text here, or none. */
  reason: string;
  at: Instant;
  /** Most often the merge group's commit, not the pull request's head. */
  beforeCommit: string | null;
}

/** The jobs that failed in a pull request's newest merge group, each with its run. */
export type GroupFailure = { run: number; job: Job }[];

/** The files that each entry of a queue changes. `null` where an entry or the queue was too long to read. */
export type QueuedFiles = { number: number; files: string[] }[] | null;

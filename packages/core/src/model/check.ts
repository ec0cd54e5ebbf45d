import type { Instant } from './time.js';

/** A check run or a commit status. */
export interface Check {
  name: string;
  /** The conclusion or, while there is none, the status, in GitHub's capitals: `SUCCESS`, `QUEUED`. */
  result: string;
  url: string | null;
  /** A check run's id, which is also its Actions job's. A commit status has none. */
  id: number | null;
  /** A check run's id in GraphQL. */
  nodeId?: string;
  /** A commit status's one line. */
  description?: string;
  appId: number | null;
  run: RunOfCheck | null;
  startedAt: Instant | null;
  completedAt: Instant | null;
}

export interface RunOfCheck {
  id: number;
  event: string;
  workflowName: string;
  /** Such as `ci.yml`. */
  workflowFile: string;
}

/** A workflow run for a head. It exists before its jobs do, and some never get any. */
export interface HeadRun extends RunOfCheck {
  /** As a check's. */
  result: string;
  url: string;
  createdAt: Instant;
  /** A re-run changes only this. */
  updatedAt?: Instant;
}

const FAILED = ['FAILURE', 'TIMED_OUT', 'CANCELLED', 'ACTION_REQUIRED', 'STARTUP_FAILURE', 'ERROR'];
const PASSED = ['SUCCESS', 'SKIPPED', 'NEUTRAL'];

export function outcomeOf({ result }: { result: string }): 'passed' | 'failed' | 'pending' {
  if (PASSED.includes(result)) return 'passed';
  return FAILED.includes(result) ? 'failed' : 'pending';
}

/** A status has no such state, so other CI says it in the description. */
const CALLED_OFF = /(?:^|\b(?:was|were|build(?: #?\d+)?) )(?:cancell?ed|aborted)\b/i;

/** Of a check that has failed. */
export function wasCancelled({ result, description = '' }: Check): boolean {
  return result === 'CANCELLED' || CALLED_OFF.test(description);
}

/** Nor has it a state for this, as when a preview wants a member to allow it. */
const NEEDS_A_CLICK =
  /\b(?:(?:authori[sz]ation|approval) (?:is )?(?:required|needed)|(?:requires|needs|awaiting|waiting for) (?:manual )?(?:authori[sz]ation|approval)|must have access to)\b/i;

/** Of a check that has failed. */
export function wantsAPerson({ result, description = '' }: Check): boolean {
  return result === 'ACTION_REQUIRED' || NEEDS_A_CLICK.test(description);
}

/** For sorting: a job that was only cancelled has nothing to show. */
export function cancelledLast(a: Check, b: Check): number {
  return Number(a.result === 'CANCELLED') - Number(b.result === 'CANCELLED');
}

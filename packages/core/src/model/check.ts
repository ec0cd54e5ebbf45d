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
  /** A commit status's one line, or the title of a check from outside Actions. */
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

// A status can only fail, so other CI gives the cause in words, and some Apps do the same with a check.
const CALLED_OFF =
  /(?:^|\b(?:was|were|been|(?:build|pipeline|deploy(?:ment)?|preview)(?: #?[\d.]+)?:?) )(?:cancell?ed|aborted)\b/i;
const NEEDS_A_CLICK = [
  /\b(?:authori[sz]ation|approval) (?:is )?(?:required|needed)\b/i,
  /\b(?:requires?|needs?|awaiting|waiting for) (?:manual )?(?:authori[sz]ation|approval|review)\b/i,
  /\bmust have access to\b|^deployment (?:was )?blocked\b/i,
  /\b(?:CLA|license agreement)\b.{0,40}\bnot (?:been )?signed\b/i,
];
const OVER_A_LIMIT =
  /^(?:deployment|build) rate limited\b|^resource is limited\b|\b(?:out of|insufficient|not enough) (?:build )?(?:credits|minutes)\b/i;
/** Beside such a count, the other words may be about some of its tests only. */
const COUNTS_FAILURES = /(?<![#.\d])\b[1-9]\d* (?:\w+ )?fail(?:ed|ing|ures?)\b/i;

function says({ description = '' }: Check, ...patterns: RegExp[]): boolean {
  return !COUNTS_FAILURES.test(description) && patterns.some((pattern) => pattern.test(description));
}

/** Of a check that has failed, as are the next two. */
export function wasCancelled(check: Check): boolean {
  return check.result === 'CANCELLED' || says(check, CALLED_OFF);
}

export function wantsAPerson(check: Check): boolean {
  return check.result === 'ACTION_REQUIRED' || says(check, ...NEEDS_A_CLICK);
}

/** Another CI did not start it, as the account there has used up its plan. */
export function wasOverALimit(check: Check): boolean {
  return says(check, OVER_A_LIMIT);
}

/** For sorting: a job that was only cancelled has nothing to show. */
export function cancelledLast(a: Check, b: Check): number {
  return Number(a.result === 'CANCELLED') - Number(b.result === 'CANCELLED');
}

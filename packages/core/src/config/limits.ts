/** The bounds and thresholds of the supervisor's health pass. */
import * as z from 'zod';
import { whole } from './fields.js';

function bound(fallback: number, description: string, most = 10_000): z.ZodDefault<z.ZodInt> {
  return whole(1, most).default(fallback).describe(description);
}

function threshold(fallback: number, description: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).default(fallback).describe(description);
}

export const limitKeys = {
  pageSize: bound(100, 'Entries asked for in one page.', 100),
  maxRequests: bound(500, 'Requests in one health pass.'),
  collectionTimeoutSeconds: bound(420, 'The deadline for those requests.', 3600),
  maxPages: bound(6, 'Pages read of one list.'),
  maxItems: bound(25, 'Skip lines or failed runs that a check looks into.'),
  maxEvidence: bound(10, 'Links that a check reports.'),
  maxDownloadBytes: bound(8_388_608, 'The largest log that is read.', 67_108_864),
  unavailableFailHours: threshold(1, 'A check that is unavailable for this long fails.'),
  eventLookbackHours: threshold(24, 'How far back checks look for runs, merges and queue removals.'),
  pollFailures: bound(3, '`poll`: failed runs in a row.'),
  runTimeoutMinutes: threshold(360, '`runs`: how long a run may be unfinished.'),
  probeStaleMinutes: threshold(45, '`broker`: how old the last probe may be.'),
  epicStaleHours: threshold(48, "`epics`: how long an epic's request may be pending."),
  epicFailures: threshold(3, "`epics`: failures in an epic's checkpoint."),
  approvedWaitHours: threshold(2, '`approved`: how long an approved head may stay open.'),
  decisionWaitHours: threshold(24, '`decisions`: how long a question may wait for the operator.'),
  releaseIntervalHours: threshold(24, '`release`: the time from one release until the next is due.'),
  releaseOverdueHours: threshold(1, '`release`: how long a due release may wait for its train.'),
  idlePasses: bound(2, '`idle`: scheduler passes in a row that started nothing.'),
  paceMarginPercent: threshold(
    25,
    "`pace`: how far a pool's use may be from the share of its window passed.",
  ),
  usageStaleMinutes: threshold(45, '`pace`: how old the usage snapshot may be.'),
  holdWaitHours: threshold(12, '`held`: how long a pull request may carry `needs-human`.'),
  unqueuedWaitHours: threshold(1, '`unqueued`: how long an approved, clean head may stay out of the queue.'),
  unclosedWaitHours: threshold(
    1,
    '`unclosed`: how long an issue may stay open after its pull request merged.',
  ),
};

export type HealthLimits = z.output<z.ZodObject<typeof limitKeys>>;

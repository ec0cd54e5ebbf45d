/**
 * health.json: a bare array, one entry a check. The fleet travels in the same file, as the first entry's added
 * field `fleet` beside `read_at`, so one path is all that a later job needs.
 */
import * as z from 'zod';
import { type Fleet, PULL_REQUEST_STATES } from '../model/fleet.js';
import type { Repository } from '../model/item.js';
import { type Known, known, unknown } from '../model/known.js';
import type { Instant } from '../model/time.js';

export const HEALTH_FILE = 'health.json';

const STATUSES = ['ok', 'warn', 'fail'] as const;
export type HealthStatus = (typeof STATUSES)[number];

/** One thing that a check found wrong. Except in `poll`, it holds links and our own words, never foreign text. */
export interface Offender {
  /** The same in every pass for as long as the trouble lasts, and unique within its check. */
  key: string;
  /** What is wrong with it, in one line. It may change from pass to pass: "approved 3 hours ago". */
  detail: string;
  /** Links, the offender's own first. Under `unset` and `pace`, a name. */
  evidence: string[];
  /** Set where one check finds troubles with different remedies. `release` has `stale-pin` and `overdue`. */
  kind?: string | undefined;
  /** Worth a warning, but never a failure. */
  isMild?: boolean | undefined;
  /** A person has been called about it already, by a stop or an assigned question. It is not escalated. */
  isTold?: boolean | undefined;
  /** What the poll decides for it. `reason` may quote foreign text, and is left out where the report may not show that. */
  poll?: { rule: string; reason?: string | undefined } | undefined;
  repository?: Repository | undefined;
  isPrivate?: boolean | undefined;
  /** Of an issue or a pull request. */
  number?: number | undefined;
  head?: string | undefined;
  /** A workflow's file name. */
  workflow?: string | undefined;
  run?: number | undefined;
}

export interface CheckResult {
  id: string;
  status: HealthStatus;
  /** The offenders' evidence, cut to `maxEvidence`. */
  evidence: string[];
  suggestedAction: string;
  /** Every offender that was seen, uncut. An older report has none. */
  offenders: Offender[];
  /** Set where the check could not read everything, so there may be offenders that it did not see. */
  unavailable?: { since: Instant; cause: string };
  /** Set where the check is off or not configured: it looked at nothing, so it proves nothing gone. */
  skipped?: true;
}

export interface HealthReport {
  checks: CheckResult[];
  fleet?: Fleet;
  /** When the pass began to read. It says nothing of what was done after that. */
  readAt?: Instant;
}

export function worstStatus(statuses: readonly HealthStatus[]): HealthStatus {
  return STATUSES.findLast((status) => statuses.includes(status)) ?? 'ok';
}

export function failingChecks({ checks }: HealthReport): string[] {
  return checks.filter(({ status }) => status === 'fail').map(({ id }) => id);
}

const offenderSchema = z.object({
  key: z.string(),
  detail: z.string(),
  evidence: z.array(z.string()),
  kind: z.string().optional(),
  isMild: z.boolean().optional(),
  isTold: z.boolean().optional(),
  poll: z.object({ rule: z.string(), reason: z.string().optional() }).optional(),
  repository: z.string().optional(),
  isPrivate: z.boolean().optional(),
  number: z.int().positive().optional(),
  head: z.string().optional(),
  workflow: z.string().optional(),
  run: z.int().positive().optional(),
});

const itemSchema = z.object({
  repository: z.string(),
  number: z.int().positive(),
  url: z.string(),
  title: z.string().nullable(),
  isPrivate: z.boolean(),
  createdAt: z.number(),
});

function knownSchema<T>(value: z.ZodType<T>): z.ZodType<Known<T>> {
  return z.union([
    z.object({ known: z.literal(true), value }),
    z.object({ known: z.literal(false), cause: z.string() }),
  ]);
}

const poolSchema = z.object({
  name: z.string(),
  usedPercent: z.number(),
  allowedPercent: z.number().nullable(),
  held: z.boolean(),
});

const runnersSchema = z.object({
  organization: z.string(),
  hostedInProgress: z.number(),
  jobLimit: z.number().nullable(),
  labels: z.array(z.object({ label: z.string(), queued: z.number(), inProgress: z.number() })),
});

const fleetSchema = z.object({
  pullRequests: z.array(
    itemSchema.extend({ state: z.enum(PULL_REQUEST_STATES), head: z.string(), failedRuns: z.array(z.int()) }),
  ),
  questions: z.array(itemSchema),
  waitingIssues: z.array(itemSchema).exactOptional(),
  gaps: z.array(z.string()),
  pools: knownSchema(z.array(poolSchema)).exactOptional(),
  runners: knownSchema(runnersSchema).exactOptional(),
});

const entrySchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  evidence: z.array(z.string()),
  suggested_action: z.string(),
  unavailable_since: z.iso.datetime({ offset: true }).optional(),
  cause: z.string().optional(),
  skipped: z.literal(true).optional(),
  offenders: z.array(offenderSchema).default([]),
  fleet: fleetSchema.optional(),
  read_at: z.iso.datetime({ offset: true }).optional(),
});

export function readHealthReport(text: string): Known<HealthReport> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unknown('it is not JSON');
  }
  const parsed = z.array(entrySchema).safeParse(json);
  if (!parsed.success) {
    const path = parsed.error.issues[0]?.path.join('.');
    return unknown(`it is not a health report (${path ? `see entry ${path}` : 'expected a list of checks'})`);
  }
  const { fleet, read_at: at } = parsed.data[0] ?? {};
  return known({
    checks: parsed.data.map(resultOf),
    ...(fleet && { fleet }),
    ...(at && { readAt: Date.parse(at) }),
  });
}

function resultOf(entry: z.output<typeof entrySchema>): CheckResult {
  const { id, status, evidence, offenders, skipped, unavailable_since: since, cause } = entry;
  return {
    id,
    status,
    evidence,
    suggestedAction: entry.suggested_action,
    offenders,
    ...(since && { unavailable: { since: Date.parse(since), cause: cause ?? 'no cause was recorded' } }),
    ...(skipped && { skipped }),
  };
}

export function writeHealthReport({ checks, fleet, readAt }: HealthReport): string {
  const entries = checks.map((check, index) => ({
    ...briefEntry(check),
    skipped: check.skipped,
    offenders: check.offenders,
    fleet: index === 0 ? fleet : undefined,
    read_at: index === 0 && readAt !== undefined ? new Date(readAt).toISOString() : undefined,
  }));
  return `${JSON.stringify(entries, null, 2)}\n`;
}

function briefEntry({ id, status, evidence, suggestedAction, unavailable }: CheckResult): object {
  return {
    id,
    status,
    evidence,
    suggested_action: suggestedAction,
    unavailable_since: unavailable && new Date(unavailable.since).toISOString(),
    cause: unavailable?.cause,
  };
}

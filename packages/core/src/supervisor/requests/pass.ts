/**
 * One batch: check every request, reserve them all in one log entry, yield to the entries before it, apply them in
 * order, and record how each went. An entry only ever claims less than it did, so a crash at any point is safe.
 */
import { applies, type Applying } from '../../context.js';
import {
  writeEntry,
  writeRefusal,
  type BatchSource,
  type Heading,
  type LogLine,
  type Subject,
} from '../../formats/log-entry.js';
import { attempt } from '../../github/client/failure.js';
import type { Instant } from '../../model/time.js';
import {
  postable,
  subjectOf,
  type Executor,
  type PreparedRequest,
  type RefusedRequest,
  type Request,
} from './kind.js';
import { amendEntry, LOG_WINDOW, postEntry, readDayLog, readDayLogBefore } from './log.js';
import { admissionRefusal, refusalOf, underWay, type BatchRefusal, type DayLog } from './rules/batch.js';
import type { Refused } from './validators/form.js';

export interface Batch {
  source: BatchSource;
  /** When its comment was written. */
  writtenAt?: Instant;
  /** Or why there are none to be had. */
  requests: Request[] | Refused;
}

/** From least to most in need of attention. */
export const BATCH_OUTCOMES = ['none', 'previewed', 'done', 'refused', 'failed'] as const;
export type BatchOutcome = (typeof BATCH_OUTCOMES)[number];

export interface Execution {
  source: BatchSource;
  outcome: BatchOutcome;
  /** Why it was refused, or failed. */
  reason?: string;
  /** One a request, in order. In a preview, those that would be applied are `starting`. */
  lines: LogLine[];
  logUrl?: string;
  /** It was refused because an earlier executor had the same answer, or may have had. */
  isRepeat?: boolean;
}

interface Step {
  request: Request;
  plan: PreparedRequest | RefusedRequest;
  line: LogLine;
}

export async function executeBatch(executor: Executor, batch: Batch): Promise<Execution> {
  const now = executor.clock.now();
  const steps = await preflight(executor, batch, now);
  if ('refused' in steps) return refuse(executor, batch, steps);
  if (applies(executor)) return reserveAndApply(executor, batch, steps, now);
  const lines = steps.map(({ line }) => line);
  return { source: batch.source, outcome: lines.length > 0 ? 'previewed' : 'none', lines };
}

async function preflight(
  executor: Executor,
  { source, writtenAt, requests }: Batch,
  now: Instant,
): Promise<Step[] | BatchRefusal> {
  if (executor.run && executor.run.attempt > 1)
    return { refused: "this is a re-run, and only a run's first attempt applies requests", isRepeat: true };
  if ('refused' in requests) return requests;
  if (writtenAt !== undefined && writtenAt < now - LOG_WINDOW) {
    return { refused: 'the result is older than the day of the log that would show whether it was applied' };
  }
  const dayLog = await admitted(executor, source, requests, () => readDayLog(executor, now));
  if ('refused' in dayLog) return dayLog;

  const steps: Step[] = [];
  for (const [index, request] of requests.entries()) {
    const plan = await prepare(executor, request, [
      ...underWay(dayLog),
      ...requests.slice(0, index).map(subjectOf),
    ]);
    const othersGoAhead = 'refused' in plan && plan.alone && requests.length > 1;
    if ('refused' in plan && !othersGoAhead) return refusalOf(index, request.kind, plan.refused);
    steps.push({ request, plan, line: firstLine(request, plan) });
  }
  return steps;
}

/** The log, if it lets these requests follow. */
async function admitted(
  executor: Executor,
  source: BatchSource,
  requests: Request[],
  read: () => Promise<DayLog>,
): Promise<DayLog | BatchRefusal> {
  const dayLog = await attempt(read);
  if (!dayLog.known)
    return { refused: `the day's counts are unknown: ${postable(dayLog.cause, executor.log)}` };
  return admissionRefusal(source, requests, dayLog.value, executor.settings) ?? dayLog.value;
}

async function prepare(
  executor: Executor,
  { kind, fields }: Request,
  ahead: Subject[],
): Promise<PreparedRequest | RefusedRequest> {
  const plan = await attempt(() => kind.prepare(fields, executor, ahead));
  return plan.known
    ? plan.value
    : { refused: `its evidence could not be read: ${postable(plan.cause, executor.log)}` };
}

function firstLine(request: Request, plan: PreparedRequest | Refused): LogLine {
  const subject = subjectOf(request);
  if ('refused' in plan) return { ...subject, detail: `refused: ${plan.refused}`, state: 'not attempted' };
  const detail = [subject.detail, plan.remark].filter(Boolean).join('; ') || undefined;
  return { ...subject, detail, state: 'starting' };
}

async function reserveAndApply(
  executor: Applying<Executor>,
  batch: Batch,
  steps: Step[],
  now: Instant,
): Promise<Execution> {
  const { source } = batch;
  const heading = headingOf(executor, batch);
  const entry = await postEntry(
    executor,
    writeEntry(
      heading,
      steps.map(({ line }) => line),
    ),
  );
  if (!entry.known) {
    const reason = `nothing was applied, since the log entry was not confirmed: ${entry.cause}`;
    return { source, outcome: 'failed', reason, lines: unattempted(batch) };
  }
  const logUrl = entry.value.url;

  const requests = steps.map(({ request }) => request);
  const dayLog = await admitted(executor, source, requests, () =>
    readDayLogBefore(executor, entry.value, now),
  );
  if ('refused' in dayLog) {
    const withdrawn = await amendEntry(executor, entry.value, writeRefusal(heading, dayLog.refused));
    if (!withdrawn.known)
      executor.log.warn(`${logUrl} could not be withdrawn, so it uses up its caps: ${withdrawn.cause}`);
    return { ...refusedExecution(batch, dayLog), logUrl };
  }
  if (steps.length === 0) return { source, outcome: 'none', lines: [], logUrl };

  const lines = await applyInOrder(executor, steps, underWay(dayLog));
  const recorded = await amendEntry(executor, entry.value, writeEntry(heading, lines));
  const reason =
    shortfall(lines) ??
    (recorded.known ? undefined : `all was applied, but the log entry does not say so: ${recorded.cause}`);
  return { source, outcome: reason ? 'failed' : 'done', reason, lines, logUrl };
}

/** Stops at the first failure. */
async function applyInOrder(
  executor: Applying<Executor>,
  steps: Step[],
  ahead: Subject[],
): Promise<LogLine[]> {
  const lines: LogLine[] = [];
  for (const { request, plan, line } of steps) {
    if ('refused' in plan || lines.some(({ state }) => state === 'failed')) {
      lines.push({ ...line, state: 'not attempted' });
    } else {
      const fresh = plan.settled ? plan : await prepare(executor, request, ahead);
      lines.push(await apply(executor, fresh, line));
    }
  }
  return lines;
}

async function apply(
  executor: Applying<Executor>,
  plan: PreparedRequest | Refused,
  subject: Subject,
): Promise<LogLine> {
  if ('refused' in plan)
    return { ...subject, state: 'failed', cause: `on a second reading, ${plan.refused}` };
  const link = await attempt(() => plan.apply(executor));
  if (link.known) return { ...subject, state: 'done', link: link.value };
  return { ...subject, state: 'failed', cause: postable(link.cause, executor.log) };
}

function shortfall(lines: LogLine[]): string | undefined {
  const reasons = lines.flatMap((line, index) => {
    if (line.state === 'done') return [];
    return refusalOf(index, line, line.state === 'failed' ? line.cause : (line.detail ?? line.state)).refused;
  });
  return reasons[0];
}

async function refuse(executor: Executor, batch: Batch, refusal: BatchRefusal): Promise<Execution> {
  const { github, log } = executor;
  const refused = refusedExecution(batch, refusal);
  if (!applies(executor)) return refused;
  const body = writeRefusal(headingOf(executor, batch), refusal.refused);
  // The reason may be that the budget ran out.
  const entry = await github.meter.overdrawing(() => postEntry(executor, body));
  if (entry.known) return { ...refused, logUrl: entry.value.url };
  log.warn(`The refusal could not be logged: ${entry.cause}`);
  return refused;
}

function refusedExecution(batch: Batch, { refused: reason, isRepeat }: BatchRefusal): Execution {
  return { source: batch.source, outcome: 'refused', reason, lines: unattempted(batch), isRepeat };
}

function headingOf({ run }: Executor, { source }: Batch): Heading {
  return { runUrl: run?.url, source };
}

function unattempted({ requests }: Batch): LogLine[] {
  return 'refused' in requests
    ? []
    : requests.map((request) => ({ ...subjectOf(request), state: 'not attempted' }));
}

/** From the agent's text to requests, and whether they may follow the entries before them in the log. */
import * as z from 'zod';
import { readBatch } from '../../../formats/answer-blocks.js';
import { resultOf, type BatchSource, type LogEntry, type Subject } from '../../../formats/log-entry.js';
import { sameItem } from '../../../model/item.js';
import { MINUTE, type Instant } from '../../../model/time.js';
import type { SupervisorSettings } from '../../../settings/settings.js';
import { subjectOf, type Request, type RequestKind } from '../kind.js';
import type { Refused } from '../validators/form.js';

const withAction = z.object({ action: z.string() });

export function parseRequests(answer: string, kinds: readonly RequestKind[]): Request[] | Refused {
  const lines = readBatch(answer);
  if (!lines.known) return { refused: lines.cause };

  const requests: Request[] = [];
  for (const [index, line] of lines.value.entries()) {
    const action = withAction.safeParse(line).data?.action;
    const kind = kinds.find((one) => one.action === action);
    if (!kind) return { refused: `request ${index + 1} names no known action` };
    const parsed = kind.schema.safeParse(line, { error: complaint });
    if (!parsed.success) return refusalOf(index, kind, firstProblem(parsed.error));
    requests.push({ kind, fields: parsed.data });
  }
  return requests;
}

export function refusalOf(index: number, { action }: { action: string }, why: string): Refused {
  return { refused: `request ${index + 1} (\`${action}\`): ${why}` };
}

/** In place of zod's messages, some of which quote what they were given. */
function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') return 'has an unknown field';
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `is not of type ${issue.expected}`;
  if (issue.code === 'invalid_value') return `is not ${issue.values.map(String).join(' or ')}`;
  return issue.code === 'too_small' || issue.code === 'too_big' ? 'is out of range' : 'is not valid';
}

function firstProblem({ issues: [issue] }: z.ZodError): string {
  // Deeper than a request's own fields, a path holds keys that the agent chose.
  const [field, deeper] = issue?.path ?? [];
  const where =
    field === undefined ? 'it' : `${deeper === undefined ? '' : 'an entry of '}\`${String(field)}\``;
  return `${where} ${issue?.message ?? 'is not valid'}`;
}

/** Longer than a pass may take. An older entry that still says `starting` is that of an executor that died. */
const LONGEST_PASS = 15 * MINUTE;

export interface DayLog {
  /** The last day's entries that are before this batch's own. */
  entries: readonly LogEntry[];
  now: Instant;
}

export interface BatchRefusal extends Refused {
  /** An earlier executor may have had the same answer. */
  isRepeat?: boolean;
}

export function admissionRefusal(
  source: BatchSource,
  requests: readonly Request[],
  dayLog: DayLog,
  settings: SupervisorSettings,
): BatchRefusal | undefined {
  const replay = replayed(source, dayLog);
  const refused = untrusted(dayLog) ?? replay ?? overCap(requests, dayLog, settings);
  return refused ? { refused, ...(replay && { isRepeat: true }) } : clash(requests, dayLog);
}

/** How many more requests of a kind the day's cap allows. */
export function leftToday(
  { action, dailyCap }: Pick<RequestKind, 'action' | 'dailyCap'>,
  { entries }: DayLog,
  settings: SupervisorSettings,
): number {
  const used = entries.flatMap(({ spent }) => spent).filter((spent) => spent === action).length;
  return Math.max(0, dailyCap.of(settings) - used);
}

/** What other executors have reserved and may be applying this moment. */
export function underWay({ entries, now }: DayLog): Subject[] {
  return entries
    .filter(({ comment }) => now - comment.createdAt < LONGEST_PASS)
    .flatMap(({ starting }) => starting);
}

function untrusted({ entries }: DayLog): string | undefined {
  const edited = entries.find(({ editedByOther }) => editedByOther);
  return (
    edited && `the day's counts are unknown, since someone other than the bot edited ${edited.comment.url}`
  );
}

function replayed(source: BatchSource, { entries }: DayLog): string | undefined {
  const result = resultOf(source);
  const first = result && entries.find(({ applied }) => applied === result);
  return first ? `this result was applied already, ${first.comment.url}` : undefined;
}

function overCap(
  requests: readonly Request[],
  dayLog: DayLog,
  settings: SupervisorSettings,
): string | undefined {
  for (const kind of new Set(requests.map((request) => request.kind))) {
    const { action, dailyCap, batchCap } = kind;
    const asked = requests.filter((request) => request.kind === kind).length;
    const off = [dailyCap, batchCap].find((cap) => cap?.of(settings) === 0);
    if (off) return `\`${action}\` is off: ${off.setting} is 0`;

    const asks = `it asks for ${asked} \`${action}\``;
    if (batchCap && asked > batchCap.of(settings))
      return `${asks}, and ${batchCap.setting} is ${batchCap.of(settings)}`;
    const left = leftToday(kind, dayLog, settings);
    if (asked > left)
      return `${asks}, and the last 24 hours leave ${left} of ${dailyCap.setting} (${dailyCap.of(settings)})`;
  }
  return undefined;
}

function clash(requests: readonly Request[], dayLog: DayLog): Refused | undefined {
  const subjects = requests.map(subjectOf);
  for (const [index, request] of requests.entries()) {
    const bars = (earlier: Subject): boolean =>
      (request.kind.notAfter ?? []).includes(earlier.action) && sameTarget(earlier, subjectOf(request));
    const own = subjects.slice(0, index).find(bars);
    if (own)
      return refusalOf(
        index,
        request.kind,
        `it cannot follow the batch's \`${own.action}\` on the same target`,
      );
    const other = underWay(dayLog).find(bars);
    if (other)
      return refusalOf(
        index,
        request.kind,
        `another executor is applying a \`${other.action}\` to its target`,
      );
  }
  return undefined;
}

/** Where there is no item, the detail names the target. */
function sameTarget(a: Subject, b: Subject): boolean {
  return a.item && b.item ? sameItem(a.item, b.item) : !a.item && !b.item && a.detail === b.detail;
}

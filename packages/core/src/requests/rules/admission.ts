/** Whether a batch may follow the entries that are before it in the log. */
import type { SupervisorSetup } from '../../config/setup.js';
import { resultOf, type BatchSource, type LogEntry, type Subject } from '../../formats/log-entry.js';
import { sameItem } from '../../model/item.js';
import { MINUTE, type Instant } from '../../model/time.js';
import { subjectOf, type Request, type RequestKind } from '../kind.js';
import type { Refused } from '../validators/form.js';
import { refusalOf } from './parse.js';

/** Longer than a pass may take. An older entry that still says `starting` is that of an executor that died. */
const LONGEST_PASS = 15 * MINUTE;

export interface DayLog {
  /** The last day's entries that are before this batch's own. */
  entries: readonly LogEntry[];
  now: Instant;
}

export function admissionRefusal(
  source: BatchSource,
  requests: readonly Request[],
  ledger: DayLog,
  setup: SupervisorSetup,
): Refused | undefined {
  const refused = untrusted(ledger) ?? replayed(source, ledger) ?? overCap(requests, ledger, setup);
  return refused ? { refused } : clash(requests, ledger);
}

/** How many more requests of a kind the day's cap allows. */
export function leftToday(
  { action, dailyCap }: Pick<RequestKind, 'action' | 'dailyCap'>,
  { entries }: DayLog,
  setup: SupervisorSetup,
): number {
  const used = entries.flatMap(({ spent }) => spent).filter((spent) => spent === action).length;
  return Math.max(0, dailyCap.of(setup) - used);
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

function overCap(requests: readonly Request[], ledger: DayLog, setup: SupervisorSetup): string | undefined {
  for (const kind of new Set(requests.map((request) => request.kind))) {
    const { action, dailyCap, batchCap } = kind;
    const asked = requests.filter((request) => request.kind === kind).length;
    const off = [dailyCap, batchCap].find((cap) => cap?.of(setup) === 0);
    if (off) return `\`${action}\` is off: ${off.setting} is 0`;

    const asks = `it asks for ${asked} \`${action}\``;
    if (batchCap && asked > batchCap.of(setup))
      return `${asks}, and ${batchCap.setting} is ${batchCap.of(setup)}`;
    const left = leftToday(kind, ledger, setup);
    if (asked > left)
      return `${asks}, and the last 24 hours leave ${left} of ${dailyCap.setting} (${dailyCap.of(setup)})`;
  }
  return undefined;
}

function clash(requests: readonly Request[], ledger: DayLog): Refused | undefined {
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
    const other = underWay(ledger).find(bars);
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

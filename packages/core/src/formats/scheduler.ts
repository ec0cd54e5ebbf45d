/** What a scheduler, which is another program, writes: its log, an epic's checkpoint, and its list of holds. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { readItemRef, sameRepository, type Item, type Repository } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { findFence } from '../text/fence.js';
import { stripColour } from '../text/line.js';
import { parseStrictJson } from './answer-blocks.js';

export interface SchedulerLog {
  /** It had room, and started nothing. */
  isIdle: boolean;
  /** The comments that record the dispatches for which it skipped an issue. */
  records: { item: Item; comment: number }[];
}

const IDLE = /^idle: \d+ slot\(s\) free and nothing started/;
const SKIP =
  /^[\w.-]+\/[\w.-]+#\d+ \(epic .*\) skip: plan URL was dispatched already, https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/(\d{1,9})#issuecomment-(\d{1,15})\b/;

export function readSchedulerLog(log: string): SchedulerLog {
  const lines = log.split('\n').map((line) => stripColour(line).replace(/^(?:\S+Z )?(?:\[dry-run\] )?/, ''));
  const records = new Map<string, SchedulerLog['records'][number]>();
  for (const line of lines) {
    const [, repository, number, comment] = SKIP.exec(line) ?? [];
    if (!repository || !comment) continue;
    records.set(comment, { item: { repository, number: Number(number) }, comment: Number(comment) });
  }
  return { isIdle: lines.some((line) => IDLE.test(line)), records: [...records.values()] };
}

/** The run that a record names: its last link to a run of `dispatchRepo`. */
export function recordedRun(
  { author, body }: Comment,
  { bot, dispatchRepo }: { bot: Login; dispatchRepo: Repository },
): number | undefined {
  if (!sameAccount(author, bot) || !body.startsWith('<!-- agent-board-dispatch: ')) return undefined;
  const links = [...body.matchAll(/https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/actions\/runs\/(\d{1,15})/g)];
  const last = links.findLast(([, repository]) => sameRepository(repository, dispatchRepo));
  return last && Number(last[2]);
}

export interface EpicCheckpoint {
  failures: number;
  /** When the request that is still open was made. */
  pendingSince: Instant | null;
}

const EPIC_OPENING = '<!-- coordinator/v1: ';

const epicSchema = z.object({
  failures: z.int().min(0).default(0),
  pending: z.object({ at: z.string().transform(Date.parse).pipe(z.number()) }).nullish(),
});

/** The bot's newest checkpoint that nobody else edited, or `null` where there is none. */
export function readEpicCheckpoint(comments: readonly Comment[], bot: Login): Known<EpicCheckpoint | null> {
  const newest = comments.findLast(
    ({ author, edit, body }) =>
      sameAccount(author, bot) && (!edit || sameAccount(edit.by, bot)) && body.startsWith(EPIC_OPENING),
  );
  if (!newest) return known(null);
  const [, json = ''] = /^(\{.*\}) -->\r?\n/.exec(newest.body.slice(EPIC_OPENING.length)) ?? [];
  try {
    const { failures, pending } = epicSchema.parse(JSON.parse(json));
    return known({ failures, pendingSince: pending?.at ?? null });
  } catch {
    return unknown('its checkpoint is malformed');
  }
}

const HOLDS_OPENING = '<!-- agent-board-holds v1 -->';
const HOLDS_SCHEMA = 'agent-board/holds/v1';

export interface HoldsSnapshot {
  at: Instant;
  /** The holds that wait for a person, in the snapshot's order. */
  needsHuman: { item: Item; priority?: string }[];
}

const holdsSchema = z.object({
  schema: z.literal(HOLDS_SCHEMA),
  at: z.iso.datetime({ offset: true }).transform((time) => Date.parse(time)),
  holds: z.array(z.object({ item: z.string().nullish(), kind: z.string(), priority: z.string().nullish() })),
});

/** `null` where `bot` has posted none. The cause never quotes it: its issue may be private. */
export function readHoldsSnapshot(comments: readonly Comment[], bot: Login): Known<HoldsSnapshot | null> {
  const comment = comments.find(
    ({ author, body }) => sameAccount(author, bot) && body.startsWith(HOLDS_OPENING),
  );
  if (!comment) return known(null);
  const fence = findFence(comment.body, 'json');
  const json = parseStrictJson(fence.found === 'one' ? fence.content : '');
  const snapshot = json.known ? holdsSchema.safeParse(json.value).data : undefined;
  if (!snapshot) return unknown(`the holds snapshot is not one json block of ${HOLDS_SCHEMA}`);

  const needsHuman: HoldsSnapshot['needsHuman'] = [];
  for (const hold of snapshot.holds.filter(({ kind }) => kind === 'needs-human')) {
    const item = readItemRef(hold.item ?? '');
    if (!item) return unknown('the holds snapshot names no item for a hold');
    needsHuman.push({ item, priority: hold.priority ?? undefined });
  }
  return known({ at: snapshot.at, needsHuman });
}

/** What a scheduler, which is another program, leaves in its job's log and on the issues that it dispatched. */
import { type Login, sameAccount } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { type Item, type Repository, sameRepository } from '../model/item.js';
import { stripColour } from '../text/line.js';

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

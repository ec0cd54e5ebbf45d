/** The log issue: reading the last day's entries, and posting and amending our own. */
import { readEntry } from '../../formats/log-entry.js';
import type { Writer } from '../../github/client/client.js';
import { attempt, GitHubError } from '../../github/client/failure.js';
import { editComment, postComment, readComments } from '../../github/issues/comments.js';
import type { Comment } from '../../model/issue.js';
import type { Known } from '../../model/known.js';
import { DAY, SECOND, type Instant } from '../../model/time.js';
import type { Desk } from './kind.js';
import type { DayLog } from './rules/batch.js';

/** The caps' window. A result is applied only while an entry that applied it would still be inside. */
export const LOG_WINDOW = DAY;
const MAX_PAGES = 15;
const READ_BACKS = 3;

type LogReader = Pick<Desk, 'github' | 'logIssue' | 'setup'>;

export interface Posted {
  id: number;
  url: string;
}

/** The entries of the day that ends at `now`. */
export async function readDayLog(desk: LogReader, now: Instant): Promise<DayLog> {
  return dayLogOf(desk, await readDay(desk, now), now);
}

/**
 * The entries before our own. GitHub has no compare-and-swap, but it numbers comments, so every executor sees the
 * same order. A list that lags behind our entry may lag behind an earlier one, so only a list that shows ours counts.
 */
export async function readDayLogBefore(desk: Desk, own: Posted, now: Instant): Promise<DayLog> {
  for (let reads = 1; reads <= READ_BACKS; reads++) {
    const comments = await readDay(desk, now);
    const earlier = comments.filter(({ id }) => id < own.id);
    if (comments.some(({ id }) => id === own.id)) return dayLogOf(desk, earlier, now);
    await desk.clock.sleep(reads * SECOND);
  }
  throw new GitHubError('partial', 'GitHub does not list the entry that was just posted');
}

function readDay({ github, logIssue }: LogReader, now: Instant): Promise<Comment[]> {
  return readComments(github, logIssue, { since: now - LOG_WINDOW, maxPages: MAX_PAGES });
}

function dayLogOf({ setup }: LogReader, comments: readonly Comment[], now: Instant): DayLog {
  return { entries: comments.flatMap((comment) => readEntry(comment, setup.config.bot) ?? []), now };
}

/** Sent once: a second entry would reserve the caps a second time. */
export function postEntry({ logIssue }: Desk, writer: Writer, body: string): Promise<Known<Posted>> {
  return attempt(() => postComment(writer, logIssue, body));
}

/** An edit can safely be sent twice. One that never arrives leaves the lines at `starting`, and so counted. */
export function amendEntry(
  { github, logIssue }: Desk,
  writer: Writer,
  { id }: Posted,
  body: string,
): Promise<Known<void>> {
  const edit = (): Promise<Known<void>> => attempt(() => editComment(writer, logIssue.repository, id, body));
  return github.meter.overdrawing(async () => {
    const first = await edit();
    return first.known ? first : edit();
  });
}

/** The log issue: reading the last day's entries, and posting and amending our own. */
import type { Applying, Context } from '../../context.js';
import { readEntry } from '../../formats/log-entry.js';
import { attempt } from '../../github/client/failure.js';
import { editComment, postComment, readComments } from '../../github/issues/comments.js';
import type { Comment } from '../../model/issue.js';
import type { Known } from '../../model/known.js';
import { DAY, type Instant } from '../../model/time.js';
import { readBack } from '../../runs/claim.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import { logIssueOf, type Executor } from './kind.js';
import type { DayLog } from './rules/batch.js';

/** The caps' window. A result is applied only while an entry that applied it would still be inside. */
export const LOG_WINDOW = DAY;
const MAX_PAGES = 15;

export interface Posted {
  id: number;
  url: string;
}

/** The entries of the day that ends at `now`. */
export async function readDayLog(context: Context<SupervisorSettings>, now: Instant): Promise<DayLog> {
  return dayLogOf(context, await readDay(context, now), now);
}

/** The entries before our own. GitHub numbers comments, so every executor sees them in the same order. */
export async function readDayLogBefore(executor: Executor, own: Posted, now: Instant): Promise<DayLog> {
  const comments = await readBack(executor, own.id, () => readDay(executor, now), 'entry');
  return dayLogOf(
    executor,
    comments.filter(({ id }) => id < own.id),
    now,
  );
}

function readDay({ github, settings }: Context<SupervisorSettings>, now: Instant): Promise<Comment[]> {
  return readComments(github, logIssueOf(settings), { since: now - LOG_WINDOW, maxPages: MAX_PAGES });
}

function dayLogOf({ settings }: Context, comments: readonly Comment[], now: Instant): DayLog {
  return { entries: comments.flatMap((comment) => readEntry(comment, settings.config.bot) ?? []), now };
}

/** Sent once: a second entry would reserve the caps a second time. */
export function postEntry({ settings, writers }: Applying<Executor>, body: string): Promise<Known<Posted>> {
  return attempt(() => postComment(writers.bot, logIssueOf(settings), body));
}

/** An edit can safely be sent twice. One that never arrives leaves the lines at `starting`, and so counted. */
export function amendEntry(
  { github, settings, writers }: Applying<Executor>,
  { id }: Posted,
  body: string,
): Promise<Known<void>> {
  const edit = (): Promise<Known<void>> =>
    attempt(() => editComment(writers.bot, logIssueOf(settings).repository, id, body));
  return github.meter.overdrawing(async () => {
    const first = await edit();
    return first.known ? first : edit();
  });
}

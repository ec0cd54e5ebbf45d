import type { InboxState } from '../../formats/poll-state.js';
import { attempt } from '../../github/client/failure.js';
import type { PassError } from '../../model/decision.js';
import type { Entry } from '../../model/entry.js';
import type { Thread } from '../../model/issue.js';
import { sameItem, type Repository } from '../../model/item.js';
import { operatorNames } from '../../model/operators.js';
import type { PollPass } from '../source.js';

export interface Inbox extends PollPass {
  /** Every followed repository, whatever this pass's envelope. */
  followed: readonly Repository[];
  /** The repositories whose activity is read. */
  watched: readonly Repository[];
  /** What the last pass carried over. */
  state: InboxState;
}

/** Does one piece of work. If GitHub fails it, that is an error of the pass, and the pass goes on. */
export async function reporting<T>(
  { report }: Inbox,
  where: Omit<PassError, 'message'>,
  what: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const done = await attempt(work);
  if (done.known) return done.value;
  report.errors.push({
    repository: where.repository,
    number: where.number,
    message: `${what}: ${done.cause}`,
  });
  return undefined;
}

/** Lists an open thread under *Needs you*. `occasion` names the remarks that are left to the operator. */
export function leaveToOperator(
  { report, settings, page }: Inbox,
  { repository, number, kind, isPrivate, title, state, updatedAt }: Thread,
  why: Pick<Entry, 'rule' | 'detail' | 'occasion'>,
): void {
  if (state !== 'open' || (page && sameItem(page.item, { repository, number }))) return;
  const whom = operatorNames(settings.for(repository).config);
  const ask = {
    section: 'needs-you',
    todo: 'Take it up',
    whom,
    since: updatedAt,
    untilUpdated: true,
  } as const;
  report.entries.push({ repository, number, kind, isPrivate, title, ...ask, ...why });
}

/** Whether the pass can still afford this many requests. If not, it says once that the rest is put off. */
export function affords({ github, report }: Inbox, requests: number, what: string): boolean {
  const short = github.meter.shortOf(requests);
  if (!short) return true;
  const line = `${what}: the rest waits for the next pass, as ${short}`;
  if (!report.notes.includes(line)) report.notes.push(line);
  report.active = true;
  return false;
}

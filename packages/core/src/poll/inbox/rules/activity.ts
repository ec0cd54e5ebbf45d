/** The lines that tell what the operator and the bot did in a repository. */
import type { EventPage, RepositoryEvent } from '../../../github/issues/activity.js';
import { sameAccount, type Login } from '../../../model/account.js';
import type { Repository } from '../../../model/item.js';
import { isOperator, type HasOperators } from '../../../model/operators.js';
import type { Instant } from '../../../model/time.js';
import { oneLine } from '../../../text/line.js';
import { LOOKBACK } from './remarks.js';

const PHRASES: Record<string, (event: RepositoryEvent) => string> = {
  IssueCommentEvent: () => 'commented',
  IssuesEvent: ({ action = 'changed' }) => `${action} the issue`,
  PullRequestEvent: ({ action = 'changed' }) => `${action} the pull request`,
  PullRequestReviewEvent: ({ verdict }) =>
    verdict ? `reviewed: ${verdict.replaceAll('_', ' ')}` : 'reviewed',
  PullRequestReviewCommentEvent: () => 'commented on the diff',
  PushEvent: ({ ref = 'a branch' }) => `pushed to ${ref.replace(/^refs\/heads\//, '')}`,
};

export interface Watcher extends HasOperators {
  bot: Login;
  /** Whether the lines may say what was done in a private repository. */
  showsPrivate: boolean;
  now: Instant;
}

/** Events arrive late and out of order, so one is new if the last page lacked it. With no last page, if it is recent. */
export function activityLines(
  repository: Repository,
  { events, more }: EventPage,
  seen: readonly string[] | undefined,
  watcher: Watcher,
): string[] {
  const fresh = events.filter(({ id, at }) => (seen ? !seen.includes(id) : watcher.now - at <= LOOKBACK));
  const lines = fresh.toReversed().flatMap((event) => lineFor(repository, event, watcher) ?? []);
  const hasGap = seen !== undefined && more && fresh.length === events.length;
  if (!hasGap) return lines;
  return [`${repository} activity: more happened since the last pass than one page shows`, ...lines];
}

function lineFor(repository: Repository, event: RepositoryEvent, watcher: Watcher): string | undefined {
  const isOperators = isOperator(event.actor, watcher);
  const phrase = PHRASES[event.type];
  if (!phrase || !(isOperators || sameAccount(event.actor, watcher.bot))) return undefined;
  const where = event.number === undefined ? repository : `${repository}#${event.number}`;
  const what = watcher.showsPrivate || event.isPublic ? oneLine(phrase(event)) : 'acted';
  return `${where} activity: ${event.actor} ${what} (${isOperators ? 'direction' : 'state'})`;
}

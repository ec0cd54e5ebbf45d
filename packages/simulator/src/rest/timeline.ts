import type { Account } from '../world/account.js';
import { iso } from '../world/clock.js';
import { Comment } from '../world/comment.js';
import type { Commit } from '../world/commit.js';
import type { Item, TimelineEvent } from '../world/item.js';
import type { Label } from '../world/repository.js';
import { Review } from '../world/review.js';
import { chronologically, timelineOf, type TimelineEntry } from '../world/timeline.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';
import { commentJson } from './comments.js';
import { issueJson } from './issues.js';
import { repositoryJson } from './repositories.js';
import { reviewJson } from './reviews.js';

function eventName(typename: string): string {
  if (typename === 'RenamedTitleEvent') return 'renamed';
  if (typename === 'CrossReferencedEvent') return 'cross-referenced';
  return typename
    .replace(/Event$/, '')
    .replace(/\B(?=[A-Z])/g, '_')
    .toLowerCase();
}

function eventJson({ typename, id, actor, createdAt, fields }: TimelineEvent, call: RestCall): object {
  const label = fields.label as Label | undefined;
  const source = fields.source as Item | undefined;
  const review = fields.review as Review | undefined;
  const assignee = fields.assignee as Account | undefined;
  return {
    id,
    node_id: `${typename}_${id}`,
    event: eventName(typename),
    actor: userJson(actor),
    created_at: iso(createdAt),
    commit_id: ((fields.commit ?? fields.afterCommit) as Commit | undefined)?.sha ?? null,
    label: label && { name: label.name, color: label.color },
    assignee: assignee && userJson(assignee),
    rename:
      typename === 'RenamedTitleEvent' ? { from: fields.previousTitle, to: fields.currentTitle } : undefined,
    dismissed_review: review && {
      review_id: review.id,
      state: String(fields.previousReviewState).toLowerCase(),
    },
    source: source && {
      type: 'issue',
      issue: { ...issueJson(source, call), repository: repositoryJson(source.repository) },
    },
  };
}

function entryJson(entry: TimelineEntry, call: RestCall): object {
  if (entry instanceof Comment)
    return { ...commentJson(entry, call), event: 'commented', actor: userJson(entry.author) };
  if (entry instanceof Review)
    return { ...reviewJson(entry), event: 'reviewed', state: entry.state.toLowerCase() };
  return eventJson(entry, call);
}

export const timelineRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/events': (call) => {
    const events = call.item().events.filter(({ typename }) => typename !== 'CrossReferencedEvent');
    return call.page(events.sort(chronologically)).map((event) => eventJson(event, call));
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/timeline': (call) =>
    call.page(timelineOf(call.item(), call.token)).map((entry) => entryJson(entry, call)),
};

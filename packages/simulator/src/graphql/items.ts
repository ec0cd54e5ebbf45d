import type { Call } from '../http/call.js';
import type { Comment, Post } from '../world/comment.js';
import type { Commit } from '../world/commit.js';
import type { Issue } from '../world/issue.js';
import type { Item } from '../world/item.js';
import { PullRequest } from '../world/pull-request.js';
import { chronologically, timelineOf, type TimelineEntry } from '../world/timeline.js';
import { actor } from './accounts.js';
import { pullRequestCommit } from './commits.js';
import { addressed, BY_TIME, connection, identity, ordered, page, same } from './fields.js';
import type { Fields, Order, Paging, Resolver, Types } from './fields.js';

interface TimelineFilter extends Paging {
  itemTypes?: string[] | null;
  since?: string | null;
}

export function stateOf(item: Item): string {
  return item instanceof PullRequest && item.merged ? 'MERGED' : item.state.toUpperCase();
}

/** Newest first. Once there is an edit, the first text counts as one too. */
function contentEdits({ edits, author, createdAt, firstBody }: Post): object[] {
  const versions = edits.length > 0 ? [{ editor: author, at: createdAt, body: firstBody }, ...edits] : [];
  return versions
    .map(({ editor, at, body }) => ({ editor: actor(editor), editedAt: at, createdAt: at, diff: body }))
    .reverse();
}

export const post: Fields<Post> = {
  ...identity,
  ...addressed,
  ...same('body', 'createdAt', 'updatedAt', 'repository', 'authorAssociation'),
  author: ({ author }) => actor(author),
  publishedAt: ({ createdAt }) => createdAt,
  lastEditedAt: ({ edits }) => edits.at(-1)?.at,
  editor: ({ edits }) => actor(edits.at(-1)?.editor),
  includesCreatedEdit: ({ edits }) => edits.length > 0,
  userContentEdits: connection(contentEdits),
  viewerDidAuthor: ({ author }, _args, { account }) => author === account,
};

/** A commit stands in the timeline at its own date, which says nothing of when it was pushed. */
interface CommitEntry {
  typename: 'PullRequestCommit';
  id: number;
  createdAt: number;
  pushed: Commit;
}

function commitEntries(item: Item): CommitEntry[] {
  const commits = item instanceof PullRequest ? item.commits : [];
  return commits.map((pushed) => ({
    typename: 'PullRequestCommit',
    id: pushed.id,
    createdAt: pushed.committedAt,
    pushed,
  }));
}

function timelineNode(entry: TimelineEntry | CommitEntry): object {
  if ('pushed' in entry) return pullRequestCommit(entry.pushed);
  if (!('fields' in entry)) return entry;
  const { typename, id, createdAt, fields } = entry;
  return {
    ...fields,
    typename,
    id: `${typename}_${id}`,
    databaseId: id,
    createdAt,
    actor: actor(entry.actor),
  };
}

/** `totalCount` is the whole timeline's, whatever the filter. */
const timelineItems: Resolver<Item> = (item, filter: TimelineFilter, call) => {
  const { itemTypes, since } = filter;
  const all = [...timelineOf(item, call.token), ...commitEntries(item)].sort(chronologically);
  const matching = all.filter(
    ({ typename, createdAt }) =>
      (itemTypes?.includes(typename.replace(/\B(?=[A-Z])/g, '_').toUpperCase()) ?? true) &&
      (!since || createdAt >= Date.parse(since)),
  );
  return {
    ...page(matching.map(timelineNode), filter, call),
    totalCount: all.length,
    filteredCount: matching.length,
  };
};

export const item: Fields<Item> = {
  ...post,
  ...same('number', 'title', 'locked', 'closedAt'),
  state: stateOf,
  closed: ({ state }) => state === 'closed',
  activeLockReason: ({ lockReason }) => lockReason?.replace(/\W/, '_').toUpperCase(),
  labels: connection(({ labels, repository }) => labels.map((name) => repository.label(name))),
  assignees: connection(({ assignees }) => assignees),
  comments: ({ comments }, args: Paging & { orderBy?: Order | null }, call) =>
    page(ordered(comments, args.orderBy, BY_TIME), args, call),
  timelineItems,
};

/** An issue that the token cannot see is left out of a list, though a summary still counts it. */
function seenBy({ token }: Call, issues: Issue[]): Issue[] {
  return issues.filter(({ repository }) => token.sees(repository));
}

const IssueFields: Fields<Issue> = {
  ...item,
  parent: ({ parent }, _args, { token }) => (parent && token.sees(parent.repository) ? parent : null),
  stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
  subIssues: ({ subIssues }, args: Paging, call) => page(seenBy(call, subIssues), args, call),
  blockedBy: ({ blockers }, args: Paging, call) => page(seenBy(call, blockers), args, call),
  issueDependenciesSummary: ({ blockers }) => ({
    blockedBy: blockers.filter(({ state }) => state === 'open').length,
    totalBlockedBy: blockers.length,
  }),
  subIssuesSummary: (issue) => issue.subIssueSummary(),
  closedByPullRequestsReferences: (issue, args: Paging & { includeClosedPrs?: boolean }, call) => {
    const { includeClosedPrs } = args;
    const closing = [...call.world.repositories.values()]
      .flatMap((repository) => (call.token.sees(repository) ? repository.pullRequests : []))
      .filter(
        (each) =>
          each.closingIssues.includes(issue) && (includeClosedPrs === true || stateOf(each) !== 'CLOSED'),
      );
    return page(closing, args, call);
  },
};

const IssueComment: Fields<Comment> = {
  ...post,
  isMinimized: ({ hidden }) => hidden,
  issue: (comment) => comment.item,
  pullRequest: (comment) => (comment.item instanceof PullRequest ? comment.item : null),
};

export const itemTypes: Types = { Issue: IssueFields, IssueComment };

import type { Account } from '../world/account.js';
import { iso } from '../world/clock.js';
import type { Commit } from '../world/commit.js';
import type { Item } from '../world/item.js';
import { PullRequest } from '../world/pull-request.js';
import type { Repository } from '../world/repository.js';
import type { Routes } from './call.js';

interface Activity {
  id: number;
  type: string;
  actor: Account;
  createdAt: number;
  payload: object;
}

const MOST_EVENTS = 300;
const ACTIONS: Record<string, string> = { ClosedEvent: 'closed', ReopenedEvent: 'reopened' };

function posted(
  type: string,
  post: { id: number; author: Account; createdAt: number },
  payload: object,
): Activity {
  return { id: post.id, type, actor: post.author, createdAt: post.createdAt, payload };
}

function activityOn(item: Item): Activity[] {
  const { number } = item;
  const isPull = item instanceof PullRequest;
  const [type, about] = isPull
    ? ['PullRequestEvent', { pull_request: { number } }]
    : ['IssuesEvent', { issue: { number } }];
  const reviews = isPull ? item.reviews.filter(({ state }) => state !== 'PENDING') : [];
  const created = { action: 'created', ...about };
  return [
    posted(type, item, { action: 'opened', ...about }),
    ...item.events.flatMap(({ id, typename, actor, createdAt }) => {
      const action = ACTIONS[typename];
      return action ? { id, type, actor, createdAt, payload: { action, ...about } } : [];
    }),
    ...item.comments.map((comment) =>
      posted('IssueCommentEvent', comment, { action: 'created', issue: { number } }),
    ),
    ...reviews.flatMap((review) => [
      posted('PullRequestReviewEvent', review, { ...created, review: { state: review.state.toLowerCase() } }),
      ...review.comments.map((comment) => posted('PullRequestReviewCommentEvent', comment, created)),
    ]),
  ];
}

/** Each commit counts as one push, to the first branch that has it. */
function pushesTo({ branches }: Repository): Activity[] {
  const pushes = new Map<Commit, Activity>();
  for (const [branch, tip] of branches) {
    for (let commit = tip; commit.parents[0] && !pushes.has(commit); commit = commit.parents[0]) {
      const { id, author, committedAt: createdAt, sha: head } = commit;
      pushes.set(
        commit,
        posted('PushEvent', { id, author, createdAt }, { ref: `refs/heads/${branch}`, head }),
      );
    }
  }
  return [...pushes.values()];
}

export const eventRoutes: Routes = {
  'GET /repos/{owner}/{repo}/events': (call) => {
    const repository = call.repository('metadata');
    const events = [...[...repository.items.values()].flatMap(activityOn), ...pushesTo(repository)]
      .sort((one, other) => other.createdAt - one.createdAt || other.id - one.id)
      .slice(0, MOST_EVENTS);
    return call.page(events).map(({ id, type, actor, createdAt, payload }) => ({
      id: String(id),
      type,
      actor: { id: actor.id, login: actor.login },
      repo: { id: repository.id, name: repository.fullName },
      payload,
      public: !repository.isPrivate,
      created_at: iso(createdAt),
    }));
  },
};

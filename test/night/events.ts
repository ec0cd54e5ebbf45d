/** The events that GitHub would send to workflows, found by looking at what has changed in a repository. */
import type { Account, Commit, Item, PullRequest, Repository, Run } from '@agent-board/simulator';

export interface WorkflowEvent {
  name: string;
  /** `github.event`, with the fields that a caller's conditions may read. */
  payload: { action?: string } & Record<string, unknown>;
  actor?: Account;
  /** What its run is for. Left out, the default branch. */
  commit?: Commit;
  /** What the filters `branches` and `workflows` are matched against. */
  branch?: string;
  workflow?: string;
}

const ACTIONS: Record<string, string | undefined> = {
  LabeledEvent: 'labeled',
  UnlabeledEvent: 'unlabeled',
  ClosedEvent: 'closed',
  ReopenedEvent: 'reopened',
  ReadyForReviewEvent: 'ready_for_review',
};

export class Events {
  private readonly seen = new Set<unknown>();

  /** What has happened so far sends none. */
  constructor(private readonly repository: Repository) {
    this.take();
  }

  /** Those since the last call. */
  take(): WorkflowEvent[] {
    const { activity, issues, pullRequests, runs } = this.repository;
    return [
      ...this.unseen(activity).flatMap(({ branch, after, actor }) =>
        after ? { name: 'push', payload: { sender: userOf(actor) }, actor, commit: after, branch } : [],
      ),
      ...issues.flatMap((issue) =>
        this.ofItem(issue, (action, actor, more) => ({
          name: 'issues',
          payload: { action, sender: userOf(actor), issue: itemOf(issue), ...more },
          actor,
        })),
      ),
      ...pullRequests.flatMap((pr) => this.ofPullRequest(pr)),
      ...this.unseen(runs.filter(({ status }) => status === 'completed')).map(completionOf),
    ];
  }

  private ofItem(
    item: Item,
    event: (action: string, actor: Account, more?: object) => WorkflowEvent,
  ): WorkflowEvent[] {
    return [
      ...this.unseen([item]).map(({ author }) => event('opened', author)),
      ...this.unseen(item.events).flatMap(({ typename, actor, fields: { label } }) => {
        const action = ACTIONS[typename];
        return action ? event(action, actor, { label }) : [];
      }),
      ...this.unseen(item.comments).map(({ author, firstBody, authorAssociation }) => ({
        name: 'issue_comment',
        payload: {
          action: 'created',
          sender: userOf(author),
          issue: itemOf(item),
          comment: { user: userOf(author), body: firstBody, author_association: authorAssociation },
        },
        actor: author,
      })),
    ];
  }

  private ofPullRequest(pr: PullRequest): WorkflowEvent[] {
    const event = (action: string, actor: Account, more?: object): WorkflowEvent => ({
      name: 'pull_request',
      payload: { action, sender: userOf(actor), pull_request: { ...itemOf(pr), merged: pr.merged }, ...more },
      actor,
      commit: pr.head,
      branch: pr.base,
    });
    const isNew = !this.seen.has(pr);
    const hasMoved = this.unseen([pr.head]).length > 0 && !isNew;
    const submitted = pr.reviews.filter(({ state }) => state !== 'PENDING');
    const events = [
      ...this.ofItem(pr, event),
      ...(hasMoved ? [event('synchronize', pr.head.author)] : []),
      ...this.unseen(submitted).map(({ author, body, state }) => ({
        ...event('submitted', author, {
          review: { user: userOf(author), body: body || null, state: state.toLowerCase() },
        }),
        name: 'pull_request_review',
      })),
    ];
    // These workflows run on the merge with the base, which a conflict rules out.
    return events.filter(({ name }) => name !== 'pull_request' || !pr.conflicting);
  }

  private unseen<T>(all: readonly T[]): T[] {
    const fresh = all.filter((one) => !this.seen.has(one));
    for (const one of fresh) this.seen.add(one);
    return fresh;
  }
}

function completionOf({ workflow, event, conclusion, title, branch, actor }: Run): WorkflowEvent {
  const run = { name: workflow.name, event, conclusion, display_title: title, head_branch: branch };
  return {
    name: 'workflow_run',
    payload: { action: 'completed', sender: userOf(actor), workflow_run: { ...run, actor: userOf(actor) } },
    actor,
    branch,
    workflow: workflow.name,
  };
}

function userOf({ login, type }: Account): object {
  return { login, type };
}

function itemOf({ number, state, stateReason, labels, locked, author, typename }: Item): object {
  const named = labels.map((name) => ({ name }));
  const kind = typename === 'PullRequest' && { pull_request: {} };
  return { number, state, state_reason: stateReason, locked, labels: named, user: userOf(author), ...kind };
}

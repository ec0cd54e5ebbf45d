import { json } from '../http/exchange.js';
import type { Account } from '../world/account.js';
import { iso } from '../world/clock.js';
import { sameName } from '../world/entity.js';
import { Issue } from '../world/issue.js';
import type { CloseReason, Item } from '../world/item.js';
import { isOversize, requireFit } from '../world/posting.js';
import { PullRequest } from '../world/pull-request.js';
import { found, invalid, Refusal } from '../world/refusal.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';
import { itemApiUrl, postJson } from './comments.js';
import { labelNames, labelsJson, type LabelName } from './labels.js';

export interface ItemChanges {
  title?: string;
  body?: string | null;
  state?: 'open' | 'closed';
  state_reason?: CloseReason | null;
  labels?: LabelName[];
  assignees?: string[];
}

const LONGEST_TITLE = 256;
const MOST_SUB_ISSUES = 100;

/** What issues and pull requests have in common. */
export function itemJson(item: Item): object {
  return {
    ...postJson(item),
    number: item.number,
    title: item.title,
    body: item.body || null,
    state: item.state,
    locked: item.locked,
    active_lock_reason: item.lockReason,
    labels: labelsJson(item),
    assignees: item.assignees.map(userJson),
    closed_at: iso(item.closedAt),
  };
}

export function issueJson(item: Item, call: RestCall): object {
  return {
    ...itemJson(item),
    url: itemApiUrl(item, 'issues', call),
    repository_url: `${call.incoming.url.origin}/repos/${item.repository.fullName}`,
    comments: item.comments.length,
    ...(item instanceof Issue && {
      state_reason: item.stateReason,
      parent_issue_url: item.parent && itemApiUrl(item.parent, 'issues', call),
      sub_issues_summary: item.subIssueSummary(),
    }),
    ...(item instanceof PullRequest && {
      draft: item.draft,
      pull_request: {
        url: itemApiUrl(item, 'pulls', call),
        html_url: item.url,
        merged_at: iso(item.mergeRecord?.at ?? null),
      },
    }),
  };
}

export function inState(item: Item, call: RestCall): boolean {
  return [item.state, 'all'].includes(call.param('state') ?? 'open');
}

export function requireTitle(title: string): void {
  if (title.trim() === '') throw invalid('Issue', 'title', 'missing_field');
  if (title.length > LONGEST_TITLE)
    throw invalid('Issue', 'title', 'custom', 'title is too long (maximum is 256 characters)');
}

export function requireRoomBelow(parent: Issue): void {
  if (parent.subIssues.length >= MOST_SUB_ISSUES)
    throw new Refusal(422, 'Parent cannot have more than 100 sub-issues');
}

export function applyChanges(item: Item, changes: ItemChanges, call: RestCall): void {
  const { account } = call;
  const { title, body, state, state_reason: reason } = changes;
  if (item.author !== account) call.requireRole(item.repository, 'triage');
  if (title !== undefined) requireTitle(title);
  if (state === 'open' && item instanceof PullRequest && item.merged)
    throw invalid('PullRequest', 'state', 'custom');
  applyTriage(item, changes, account);
  if (title !== undefined) item.rename(title, account);
  // GitHub answers 200 to a body that is too large, and stores nothing.
  if (body !== undefined && !isOversize(body ?? '')) item.edit(body ?? '', account);
  if (state === 'closed') item.close(account, { reason: reason ?? undefined });
  if (state === 'open') item.reopen(account);
}

/** Labels and assignees are dropped in silence for an account that may not push. */
function applyTriage(item: Item, { labels, assignees }: ItemChanges, by: Account): void {
  if (!item.repository.canPush(by)) return;
  if (labels) {
    const names = labelNames(labels);
    for (const name of item.labels.filter((old) => !names.some((each) => sameName(each, old))))
      item.unlabel(name, by);
    for (const name of names) item.label(name, by);
  }
  if (assignees) {
    const accounts = assignees.map((login) => item.world.account(login));
    for (const account of item.assignees.filter((old) => !accounts.includes(old))) item.unassign(account, by);
    for (const account of accounts) item.assign(account, by);
  }
}

function namedIssue(call: RestCall, access?: 'write'): Issue {
  const item = call.item(access);
  return found(item instanceof Issue ? item : undefined);
}

function itemToLock(call: RestCall): Item {
  const item = call.item('write');
  call.requireRole(item.repository, 'write');
  return item;
}

export const issueRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues': (call) => {
    call.lacksModelFor('milestone', 'mentioned', 'type');
    const labels = call.param('labels')?.split(',') ?? [];
    const creator = call.param('creator');
    const items = [...call.repository('issues').items.values()].filter(
      (item) =>
        inState(item, call) &&
        labels.every((label) => item.hasLabel(label)) &&
        (creator === undefined || item.author === call.world.findAccount(creator)) &&
        item.isAssignedTo(call.param('assignee')),
    );
    return call.page(call.sorted(call.updatedSince(items), 'desc')).map((item) => issueJson(item, call));
  },

  'POST /repos/{owner}/{repo}/issues': (call) => {
    const repository = call.repository('issues', 'write', 'none');
    const changes = call.body as ItemChanges & { title: string };
    requireTitle(changes.title);
    requireFit('Issue', changes.body ?? '');
    labelNames(changes.labels ?? []);
    const issue = repository.issue({ author: call.account, title: changes.title, body: changes.body ?? '' });
    applyTriage(issue, changes, call.account);
    return json(201, issueJson(issue, call));
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}': (call) => issueJson(call.item(), call),

  'PATCH /repos/{owner}/{repo}/issues/{issue_number}': (call) => {
    applyChanges(call.item('write'), call.body as ItemChanges, call);
    return issueJson(call.item(), call);
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/assignees': (call) => {
    const item = call.item('write');
    const { assignees = [] } = call.body as ItemChanges;
    applyTriage(
      item,
      { assignees: [...item.assignees.map(({ login }) => login), ...assignees] },
      call.account,
    );
    return json(201, issueJson(item, call));
  },

  'PUT /repos/{owner}/{repo}/issues/{issue_number}/lock': (call) => {
    itemToLock(call).lock(call.account, { reason: (call.body as { lock_reason?: string }).lock_reason });
  },

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock': (call) => {
    itemToLock(call).unlock(call.account);
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/parent': (call) =>
    issueJson(found(namedIssue(call).parent, 'No parent issue found'), call),

  'GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues': (call) =>
    call.page(namedIssue(call).subIssues).map((issue) => issueJson(issue, call)),

  'POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues': (call) => {
    const parent = namedIssue(call, 'write');
    call.requireRole(parent.repository, 'triage');
    const { sub_issue_id: id, replace_parent: replace } = call.body as {
      sub_issue_id: number;
      replace_parent?: boolean;
    };
    const subIssue = found(call.world.find(Issue, id));
    if (subIssue.parent && !replace) throw new Refusal(422, 'Sub issue may only have one parent');
    requireRoomBelow(parent);
    return json(201, issueJson(parent.adopt(subIssue, call.account), call));
  },
};

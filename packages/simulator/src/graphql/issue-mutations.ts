import type { Call } from '../http/call.js';
import { requireRoomBelow, requireTitle } from '../rest/issues.js';
import { Issue } from '../world/issue.js';
import { requireFit } from '../world/posting.js';
import { found, Refusal } from '../world/refusal.js';
import { Repository } from '../world/repository.js';
import type { Fields } from './fields.js';
import { findNode } from './query.js';

interface NewIssue {
  repositoryId: string;
  title: string;
  body?: string;
  parentIssueId?: string;
}

function issueToLink(id: string, call: Call): Issue {
  const node = findNode(id, call);
  const message = `Could not resolve to Issue node with the global id of '${id}'.`;
  const issue = found(node instanceof Issue ? node : undefined, message);
  call.token.require(issue.repository, 'issues', 'write');
  if (!issue.repository.holds(call.account, 'triage')) throw call.token.forbidden();
  return issue;
}

export const issueMutations: Fields<unknown> = {
  createIssue(_root, { input }: { input: NewIssue }, call) {
    const { repositoryId, title, body = '', parentIssueId } = input;
    const node = findNode(repositoryId, call);
    const message = `Could not resolve to Repository node with the global id of '${repositoryId}'.`;
    const repository = found(node instanceof Repository ? node : undefined, message);
    call.token.require(repository, 'issues', 'write');
    const parent = parentIssueId ? issueToLink(parentIssueId, call) : undefined;
    if (parent) requireRoomBelow(parent);
    requireTitle(title);
    requireFit('Issue', body);
    return { issue: repository.issue({ author: call.account, title, body, parent }) };
  },

  addBlockedBy(_root, { input }: { input: { issueId: string; blockingIssueId: string } }, call) {
    const issue = issueToLink(input.issueId, call);
    const blockingIssue = issueToLink(input.blockingIssueId, call);
    if (issue.blockers.includes(blockingIssue))
      throw new Refusal(422, 'Validation failed: Target issue has already been taken');
    return { issue: issue.blockBy(blockingIssue, call.account), blockingIssue };
  },
};

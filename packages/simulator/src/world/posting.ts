import type { Comment } from './comment.js';
import type { Item } from './item.js';
import { invalid, Refusal } from './refusal.js';
import type { Access, Token } from './token.js';

const MAX_BODY_BYTES = 262_144;
const MAX_COMMENTS = 2500;

/** A pull request's comments and labels answer to either of two permissions. */
export function requireItem(item: Item, token: Token, access: Access): void {
  const viaPulls = item.typename === 'PullRequest' && token.allows(item.repository, 'pull_requests', access);
  token.require(item.repository, viaPulls ? 'pull_requests' : 'issues', access);
}

export function isOversize(body: string): boolean {
  return Buffer.byteLength(body) > MAX_BODY_BYTES;
}

export function requireFit(resource: string, body: string): void {
  if (isOversize(body))
    throw invalid(resource, 'body', 'custom', 'body is too long (maximum is 65536 characters)');
}

export function requireCommentBody(body: string): void {
  if (body.trim() === '') throw invalid('IssueComment', 'body', 'unprocessable', 'Body cannot be blank');
  requireFit('IssueComment', body);
}

export function postComment(item: Item, token: Token, body: string): Comment {
  requireItem(item, token, 'write');
  // An App is no collaborator, whatever it may write.
  if (item.locked && (token.isInstallation || !item.repository.canPush(token.account))) {
    throw new Refusal(403, 'Unable to create comment because issue is locked.');
  }
  if (item.comments.length >= MAX_COMMENTS) {
    throw new Refusal(403, 'Commenting is disabled on issues with more than 2500 comments');
  }
  requireCommentBody(body);
  return item.comment(token.account, body);
}

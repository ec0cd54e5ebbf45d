import { json } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import { Comment, type Post } from '../world/comment.js';
import type { Item } from '../world/item.js';
import { postComment, requireCommentBody, requireItem } from '../world/posting.js';
import type { Access } from '../world/token.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';

/** What issues, pull requests and comments have in common. */
export function postJson(post: Post): object {
  return {
    id: post.id,
    node_id: post.nodeId,
    html_url: post.url,
    user: userJson(post.author),
    author_association: post.authorAssociation,
    body: post.body,
    created_at: iso(post.createdAt),
    updated_at: iso(post.updatedAt),
  };
}

export function itemApiUrl({ repository, number }: Item, kind: 'issues' | 'pulls', call: RestCall): string {
  return `${call.incoming.url.origin}/repos/${repository.fullName}/${kind}/${number}`;
}

export function commentJson(comment: Comment, call: RestCall): object {
  return { ...postJson(comment), issue_url: itemApiUrl(comment.item, 'issues', call) };
}

function namedComment(call: RestCall, access: Access): Comment {
  const comment = call.entity(Comment, 'comment_id');
  requireItem(comment.item, call.token, access);
  if (access === 'write' && comment.author !== call.account) call.requireRole(comment.repository, 'write');
  return comment;
}

export const commentRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': (call) =>
    call.page(call.updatedSince(call.item().comments)).map((comment) => commentJson(comment, call)),

  'GET /repos/{owner}/{repo}/issues/comments': (call) => {
    const all = [...call.repository('issues').items.values()].flatMap((item) => item.comments);
    const byId = call.updatedSince(all).sort((one, other) => one.id - other.id);
    return call
      .page(call.param('sort') ? call.sorted(byId, 'desc') : byId)
      .map((each) => commentJson(each, call));
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': (call) => {
    const { body } = call.body as { body: string };
    return json(201, commentJson(postComment(call.item('write'), call.token, body), call));
  },

  'GET /repos/{owner}/{repo}/issues/comments/{comment_id}': (call) =>
    commentJson(namedComment(call, 'read'), call),

  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': (call) => {
    const comment = namedComment(call, 'write');
    const { body } = call.body as { body: string };
    requireCommentBody(body);
    return commentJson(comment.edit(body, call.account), call);
  },

  'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}': (call) => namedComment(call, 'write').delete(),
};

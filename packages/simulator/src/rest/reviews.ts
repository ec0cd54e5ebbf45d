import { iso } from '../world/clock.js';
import { Refusal } from '../world/refusal.js';
import { ReviewComment, type Review } from '../world/review.js';
import { postReview, type ReviewEvent } from '../world/reviewing.js';
import { reviewsOf } from '../world/timeline.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';
import { itemApiUrl, postJson } from './comments.js';

interface NewReview {
  event?: ReviewEvent;
  body?: string;
  commit_id?: string;
  comments?: { path: string; body: string; line?: number; start_line?: number }[];
}

export function reviewJson(review: Review): object {
  return {
    id: review.id,
    node_id: review.nodeId,
    html_url: review.url,
    user: userJson(review.author),
    author_association: review.authorAssociation,
    body: review.body,
    state: review.state,
    commit_id: review.commit?.sha ?? null,
    submitted_at: iso(review.submittedAt) ?? undefined,
  };
}

function reviewCommentJson(comment: ReviewComment, call: RestCall): object {
  const { thread, review } = comment;
  return {
    ...postJson(comment),
    pull_request_review_id: review.id,
    pull_request_url: itemApiUrl(thread.pullRequest, 'pulls', call),
    path: thread.path,
    line: thread.line,
    start_line: thread.startLine,
    original_line: thread.originalLine,
    original_start_line: thread.originalStartLine,
    subject_type: thread.subjectType.toLowerCase(),
    original_commit_id: review.reviewedSha ?? undefined,
    commit_id: review.commit?.sha,
    in_reply_to_id: thread.comments[0] === comment ? undefined : thread.comments[0]?.id,
  };
}

export const reviewRoutes: Routes = {
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews': (call) =>
    call.page(reviewsOf(call.pullRequest(), call.token)).map(reviewJson),

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews': (call) => {
    const repository = call.repository('pull_requests', 'write', 'none');
    const pullRequest = call.pullRequest();
    const { event, body, commit_id: sha, comments: sent = [] } = call.body as NewReview;
    if (sent.some(({ path }) => !pullRequest.files.includes(path)))
      throw new Refusal(422, 'Path could not be resolved');
    const comments = sent.map(({ start_line: startLine, ...comment }) => ({ ...comment, startLine }));
    const commit = repository.commits.get(sha ?? pullRequest.sha);
    return reviewJson(postReview(pullRequest, call.token, event, { body, commit, comments }));
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments': (call) => {
    const comments = reviewsOf(call.pullRequest(), call.token).flatMap((review) => review.comments);
    return call
      .page(call.sorted(call.updatedSince(comments), 'asc'))
      .map((each) => reviewCommentJson(each, call));
  },

  'GET /repos/{owner}/{repo}/pulls/comments/{comment_id}': (call) => {
    call.repository('pull_requests');
    return reviewCommentJson(call.entity(ReviewComment, 'comment_id'), call);
  },
};

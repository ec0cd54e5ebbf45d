import { DEFAULT_ACTOR, type Account, type Who } from './account.js';
import type { When } from './clock.js';
import { Post } from './comment.js';
import type { Commit } from './commit.js';
import { Resident } from './entity.js';
import type { PullRequest } from './pull-request.js';

export type ReviewState = 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED' | 'PENDING';

/** Where on the diff a thread is. */
export interface Place {
  path?: string;
  /** Its last line. `null` is for a comment on the whole file. */
  line?: number | null;
  startLine?: number;
}

export interface ReviewOptions extends When {
  body?: string;
  /** The head by default. GitHub gives `null` once a commit is gone. */
  commit?: Commit | null;
  /** Comments on the diff. Each opens a thread. */
  comments?: (string | (Place & { body: string }))[];
}

export class Review extends Post {
  /** The commit that GitHub reports, which a force-push can move. */
  commit: Commit | null;
  /** The commit that the reviewer really saw. */
  readonly reviewedSha: string | null;
  readonly comments: ReviewComment[] = [];
  submittedAt: number | null;

  constructor(
    readonly pullRequest: PullRequest,
    by: Who,
    public state: ReviewState,
    options: ReviewOptions,
  ) {
    super(pullRequest.repository, 'PullRequestReview', by, options.body ?? '', options);
    this.commit = options.commit === undefined ? pullRequest.head : options.commit;
    this.reviewedSha = this.commit?.sha ?? null;
    this.submittedAt = state === 'PENDING' ? null : this.createdAt;
    pullRequest.reviews.push(this);
    pullRequest.touch(this.createdAt);
    for (const comment of options.comments ?? []) {
      const { body, ...place } = typeof comment === 'string' ? { body: comment } : comment;
      new ReviewThread(pullRequest, place).add(this, body);
    }
  }

  get url(): string {
    return `${this.pullRequest.url}#pullrequestreview-${this.id}`;
  }

  /** Ends a pending review. Its comments keep their ids and times, and everyone now sees them. */
  submit(state: ReviewState = 'COMMENTED', body = this.body): this {
    Object.assign(this, { state, body, submittedAt: this.world.clock.stamp() });
    this.pullRequest.touch(this.world.clock.stamp());
    this.pullRequest.endReviewRequest(this.author);
    return this;
  }

  /** Throws a pending review away, with its comments. */
  discard(): void {
    for (const comment of [...this.comments]) comment.delete();
    remove(this.pullRequest.reviews, this);
    this.world.nodes.delete(this.nodeId);
  }

  dismiss(by: Who = DEFAULT_ACTOR, when: When = {}): this {
    const fields = { review: this, previousReviewState: this.state, dismissalMessage: null };
    this.pullRequest.record('ReviewDismissedEvent', by, when, fields);
    this.state = 'DISMISSED';
    return this;
  }
}

export class ReviewThread extends Resident {
  readonly comments: ReviewComment[] = [];
  readonly path: string;
  readonly originalLine: number | null;
  readonly originalStartLine: number | null;
  resolved = false;
  outdated = false;

  constructor(
    readonly pullRequest: PullRequest,
    { path = 'README.md', line = 1, startLine }: Place,
  ) {
    super(pullRequest.repository, 'PullRequestReviewThread');
    this.path = path;
    this.originalLine = line;
    this.originalStartLine = startLine ?? null;
    pullRequest.threads.push(this);
  }

  get line(): number | null {
    return this.outdated ? null : this.originalLine;
  }

  get startLine(): number | null {
    return this.outdated ? null : this.originalStartLine;
  }

  get subjectType(): 'FILE' | 'LINE' {
    return this.originalLine === null ? 'FILE' : 'LINE';
  }

  /** A pending review's comments are its author's alone. */
  commentsFor(reader: Account): ReviewComment[] {
    return this.comments.filter(({ review }) => review.state !== 'PENDING' || review.author === reader);
  }

  add(review: Review, body: string, when: When = { at: review.createdAt }): ReviewComment {
    const comment = new ReviewComment(this, review, body, when);
    this.comments.push(comment);
    review.comments.push(comment);
    return comment;
  }

  /** A reply joins its author's pending review. With none, GitHub wraps it in a comment-only review with no text. */
  reply(by: Who, body: string, when: When = {}): ReviewComment {
    const pending = this.pullRequest.pendingReviewOf(by);
    if (pending) return this.add(pending, body, when);
    return this.add(new Review(this.pullRequest, by, 'COMMENTED', when), body);
  }

  /** A later commit changed its lines, so only the original ones are left. */
  outdate(): this {
    this.outdated = true;
    return this;
  }

  resolve(resolved = true): this {
    this.resolved = resolved;
    return this;
  }
}

export class ReviewComment extends Post {
  constructor(
    readonly thread: ReviewThread,
    readonly review: Review,
    body: string,
    when: When,
  ) {
    super(review.repository, 'PullRequestReviewComment', review.author, body, when);
  }

  get url(): string {
    return `${this.thread.pullRequest.url}#discussion_r${this.id}`;
  }

  /** A thread goes with its last comment. */
  delete(): void {
    const { thread, review, world } = this;
    remove(thread.comments, this);
    remove(review.comments, this);
    world.nodes.delete(this.nodeId);
    if (thread.comments.length > 0) return;
    remove(thread.pullRequest.threads, thread);
    world.nodes.delete(thread.nodeId);
  }
}

function remove<T>(list: T[], entry: T): void {
  list.splice(list.indexOf(entry), 1);
}

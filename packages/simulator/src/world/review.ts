import { DEFAULT_ACTOR, type Who } from './account.js';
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

  constructor(
    readonly pullRequest: PullRequest,
    by: Who,
    public state: ReviewState,
    options: ReviewOptions,
  ) {
    super(pullRequest.repository, 'PullRequestReview', by, options.body ?? '', options);
    this.commit = options.commit === undefined ? pullRequest.head : options.commit;
    this.reviewedSha = this.commit?.sha ?? null;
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

  get submittedAt(): number | null {
    return this.state === 'PENDING' ? null : this.createdAt;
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

  add(review: Review, body: string): ReviewComment {
    const comment = new ReviewComment(this, review, body);
    this.comments.push(comment);
    review.comments.push(comment);
    return comment;
  }

  /** GitHub wraps each reply in a comment-only review with no text. */
  reply(by: Who, body: string, when: When = {}): ReviewComment {
    return this.add(new Review(this.pullRequest, by, 'COMMENTED', when), body);
  }

  /** A later commit changed its lines, so only the original ones are left. */
  outdate(): this {
    this.outdated = true;
    return this;
  }

  resolve(): this {
    this.resolved = true;
    return this;
  }
}

export class ReviewComment extends Post {
  constructor(
    readonly thread: ReviewThread,
    readonly review: Review,
    body: string,
  ) {
    super(review.repository, 'PullRequestReviewComment', review.author, body, { at: review.createdAt });
  }

  get url(): string {
    return `${this.thread.pullRequest.url}#discussion_r${this.id}`;
  }
}

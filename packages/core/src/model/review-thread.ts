import type { Remark } from './issue.js';

/** A comment on the diff. */
export interface ThreadComment extends Remark {
  onDiff: NonNullable<Remark['onDiff']>;
  authorCanPush: boolean;
}

/** A comment on a pull request's diff, with the replies to it. */
export interface ReviewThread {
  /** The GraphQL node id. */
  id: string;
  /** Of its first comment. */
  url: string;
  isResolved: boolean;
  /** In the order in which they were submitted. A pending one is left out. */
  comments: ThreadComment[];
}

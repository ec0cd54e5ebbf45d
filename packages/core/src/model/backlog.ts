/** An issue as the backlog sees it: what it hangs on, and who has touched its text. */
import type { Login } from './account.js';
import type { Comment, Issue, IssueSummary, Labelled } from './issue.js';
import type { Item } from './item.js';
import type { Instant } from './time.js';

export interface Blocker extends Item {
  isPrivate: boolean;
  /** `dropped` is closed with its work not done: as not planned or a duplicate, or a pull request that did not merge. */
  state: 'open' | 'done' | 'dropped';
  closedAt: Instant | null;
}

export type LinkedPullRequest = IssueSummary & Pick<Issue, 'body'>;

/** What a list of many issues can afford to hold. */
export interface BacklogIssue extends IssueSummary, Pick<Issue, 'body' | 'labels'> {
  parent: Item | null;
  subIssues: { total: number; open: number };
  /** GitHub's own "blocked by". */
  blockedBy: Blocker[];
  /** How many more of those there are, which the token cannot see. */
  unseenBlockers: number;
  /** The pull requests, in any state, that say they close it. */
  closers: LinkedPullRequest[];
  /** The list that is too long to read whole, if one is. */
  cut?: 'labels' | 'pull requests';
}

export interface IssueChange {
  what: 'title' | 'body' | 'parent' | 'reopened';
  by: Login | null;
  at: Instant;
}

/** An issue with all that says on whose word it stands. */
export interface IssueHistory extends BacklogIssue, Labelled {
  comments: Comment[];
  /** Since it was opened, oldest first. */
  changes: IssueChange[];
}

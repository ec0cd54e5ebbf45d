import type { Login } from './account.js';
import type { Comment } from './comment.js';
import type { Item } from './item.js';
import type { Instant } from './time.js';

export const EPIC = 'epic';
export const QUESTION = 'question';

/** An issue, or what a pull request has in common with one. Its `repository` is GitHub's own spelling. */
export interface Issue extends Item {
  isPullRequest: boolean;
  isPrivate: boolean;
  url: string;
  title: string;
  body: string;
  author: Login | null;
  state: 'open' | 'closed' | 'merged';
  closedAt: Instant | null;
  /** The last edit of the body. */
  editedAt: Instant | null;
  locked: boolean;
  labels: string[];
  /** The issue that it is a sub-issue of. */
  parent: (Item & { open: boolean; labels: string[] }) | null;
}

export interface IssueEvent {
  change: 'closed' | 'reopened' | 'renamed' | 'locked' | 'unlocked' | 'comment-deleted';
  actor: Login | null;
  at: Instant;
}

/** All the text that a run on an issue would read, and who had a hand in it. */
export interface Conversation {
  issue: Issue;
  comments: Comment[];
  /** Each author and editor of the body and the comments, once. `null` is a deleted account. */
  contributors: { login: Login | null; canWrite: boolean }[];
}

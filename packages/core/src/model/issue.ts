/** An issue, and what a pull request has in common with one: labels, comments and their history. */
import { sameAccount, type Login } from './account.js';
import type { Item } from './item.js';
import type { Instant } from './time.js';

export interface Comment {
  /** Grows with each new comment, so it orders them where two times are the same second. */
  id: number;
  author: Login | null;
  body: string;
  createdAt: Instant;
  /** The last edit, if there was one. Its editor need not be the author. */
  edit: { by: Login | null; at: Instant } | null;
  url: string;
}

/** Something said on an issue or pull request: a comment, a review's text, or a review comment. */
export interface Remark {
  /** Its URL's anchor, such as `issuecomment-41`. Markers and claims name it by this. */
  key: string;
  author: Login | null;
  body: string;
  /** A review comment is dated by its review's submission. */
  at: Instant;
  /** Someone other than its author changed the text last. */
  editedByOther: boolean;
  url: string;
}

export function remarkOfComment({ id, author, body, createdAt, edit, url }: Comment): Remark {
  const editedByOther = edit !== null && !sameAccount(edit.by, author);
  return { key: `issuecomment-${id}`, author, body, at: createdAt, editedByOther, url };
}

export const NEEDS_HUMAN = 'needs-human';
export const NEEDS_OPERATOR_APPROVAL = 'needs-operator-approval';

export interface LabelEvent {
  id: string;
  label: string;
  change: 'added' | 'removed';
  actor: Login | null;
  at: Instant;
}

/** GitHub's labels are unique whatever their letter case. */
export function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function hasLabel(labels: readonly string[], label: string): boolean {
  return labels.some((other) => sameLabel(other, label));
}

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

/** An issue or a pull request as a conversation. */
export interface Thread extends Item {
  url: string;
  isPrivate: boolean;
  isOpen: boolean;
  author: Login | null;
  /** Absent for an issue. */
  pullRequest?: { head: string; branch: string; labels: string[] };
  /** Its description. */
  opening: Remark;
  /** Its comments, reviews and review comments, oldest first. */
  remarks: Remark[];
  comments: Comment[];
}

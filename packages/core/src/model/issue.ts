/** An issue, and what a pull request has in common with one: labels, comments and their history. */
import { sameAccount, type Login } from './account.js';
import type { FilePlace } from './failure.js';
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

/** Whether someone other than its author changed the text last. */
export function isEditedByOther({ author, edit }: Pick<Comment, 'author' | 'edit'>): boolean {
  return edit !== null && !sameAccount(edit.by, author);
}

/** Any text on an issue or pull request: its description, a comment, a review, or a review comment. */
export interface Remark extends Pick<Comment, 'author' | 'body' | 'url'> {
  /** Its URL's anchor, such as `issuecomment-41`. Markers and claims name it by this. */
  key: string;
  /** A review comment is dated by its review's submission. */
  at: Instant;
  editedByOther: boolean;
  /** Set for a review comment: its review's id, and its place, which for an outdated one is where it was made. */
  onDiff?: FilePlace & { review: number; outdated: boolean };
}

type Anchor = 'issue-' | 'issuecomment-' | 'pullrequestreview-' | 'discussion_r';

export function remarkOf(anchor: Anchor, comment: Comment): Remark {
  const { id, author, body, createdAt, url } = comment;
  return { key: `${anchor}${id}`, author, body, at: createdAt, editedByOther: isEditedByOther(comment), url };
}

export function remarkOfComment(comment: Comment): Remark {
  return remarkOf('issuecomment-', comment);
}

export const NEEDS_HUMAN = 'needs-human';
/** On the page's issue, it stops the whole fleet. */
export const PAUSED = 'paused';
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

export type IssueState = 'open' | 'closed' | 'merged';

/** What issues and pull requests have in common. Every other model of them extends this or picks from it. */
export interface IssueSummary extends Item {
  kind: 'issue' | 'pull-request';
  /** Of its repository. */
  isPrivate: boolean;
  title: string;
  url: string;
  author: Login | null;
  state: IssueState;
  createdAt: Instant;
  /** Moves with any change, a label's too. */
  updatedAt: Instant;
  /** For a merged pull request, when it merged. */
  closedAt: Instant | null;
}

export interface Labelled {
  /** All of them, as a read that gets only some fails. Only a `PullRequest` may hold some, and says so in `cut`. */
  labels: string[];
  /** The latest ones, oldest first. */
  labelEvents: LabelEvent[];
}

/** An issue, or a pull request seen as one. Its `repository` is GitHub's own spelling. */
export interface Issue extends IssueSummary, Labelled {
  body: string;
  /** The last edit of the body. */
  editedAt: Instant | null;
  locked: boolean;
  /** The issue that it is a sub-issue of. */
  parent: (Item & { open: boolean; labels: string[] }) | null;
}

export interface CommentedIssue extends Issue {
  comments: Comment[];
}

export interface IssueEvent {
  change: 'closed' | 'reopened' | 'renamed' | 'locked' | 'unlocked' | 'comment-deleted';
  actor: Login | null;
  at: Instant;
}

/** All the text that a run on an issue would read, and who wrote it. */
export interface Conversation {
  issue: Issue;
  comments: Comment[];
  /** Each author and editor of the body and the comments, once. `null` is a deleted account. */
  contributors: { login: Login | null; canWrite: boolean }[];
}

/** An issue or a pull request with all that was said on it. */
export interface Thread extends IssueSummary, Labelled {
  /** Absent for an issue. */
  pullRequest?: { head: string; branch: string };
  assignees: Login[];
  /** Its description. */
  opening: Remark;
  /** Its comments, reviews and review comments, oldest first. */
  remarks: Remark[];
  comments: Comment[];
}

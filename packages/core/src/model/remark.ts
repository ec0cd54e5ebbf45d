import { sameAccount, type Login } from './account.js';
import type { Comment } from './comment.js';
import type { Instant } from './time.js';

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

import type { Login } from './account.js';
import type { Comment } from './comment.js';
import type { Item } from './item.js';
import type { Remark } from './remark.js';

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

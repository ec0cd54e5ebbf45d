import type { Login } from './account.js';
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

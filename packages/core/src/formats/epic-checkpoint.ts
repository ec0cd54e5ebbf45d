/** The checkpoint that an epic's coordinator, which is another program, keeps in a comment. */
import * as z from 'zod';
import { type Login, sameAccount } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { type Known, known, unknown } from '../model/known.js';
import type { Instant } from '../model/time.js';

export interface EpicCheckpoint {
  failures: number;
  /** When the request that is still open was made. */
  pendingSince: Instant | null;
}

const OPENING = '<!-- coordinator/v1: ';

const schema = z.object({
  failures: z.int().min(0).default(0),
  pending: z.object({ at: z.string().transform(Date.parse).pipe(z.number()) }).nullish(),
});

/** The bot's newest checkpoint that nobody else edited, or `null` where there is none. */
export function readEpicCheckpoint(comments: readonly Comment[], bot: Login): Known<EpicCheckpoint | null> {
  const newest = comments.findLast(
    ({ author, edit, body }) =>
      sameAccount(author, bot) && (!edit || sameAccount(edit.by, bot)) && body.startsWith(OPENING),
  );
  if (!newest) return known(null);
  const [, json = ''] = /^(\{.*\}) -->\r?\n/.exec(newest.body.slice(OPENING.length)) ?? [];
  try {
    const { failures, pending } = schema.parse(JSON.parse(json));
    return known({ failures, pendingSince: pending?.at ?? null });
  } catch {
    return unknown('its checkpoint is malformed');
  }
}

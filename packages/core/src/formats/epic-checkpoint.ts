/** The checkpoint that an epic's coordinator, which is another program, keeps in a comment. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { known, unknown, type Known } from '../model/known.js';
import type { Instant } from '../model/time.js';

export interface EpicCheckpoint {
  failures: number;
  /** When the request that is still open was made. */
  pendingSince: Instant | null;
}

const EPIC_OPENING = '<!-- coordinator/v1: ';

const epicSchema = z.object({
  failures: z.int().min(0).default(0),
  pending: z.object({ at: z.string().transform(Date.parse).pipe(z.number()) }).nullish(),
});

/** The bot's newest checkpoint that nobody else edited, or `null` where there is none. */
export function readEpicCheckpoint(comments: readonly Comment[], bot: Login): Known<EpicCheckpoint | null> {
  const newest = comments.findLast(
    ({ author, edit, body }) =>
      sameAccount(author, bot) && (!edit || sameAccount(edit.by, bot)) && body.startsWith(EPIC_OPENING),
  );
  if (!newest) return known(null);
  const [, json = ''] = /^(\{.*\}) -->\r?\n/.exec(newest.body.slice(EPIC_OPENING.length)) ?? [];
  try {
    const { failures, pending } = epicSchema.parse(JSON.parse(json));
    return known({ failures, pendingSince: pending?.at ?? null });
  } catch {
    return unknown('its checkpoint is malformed');
  }
}

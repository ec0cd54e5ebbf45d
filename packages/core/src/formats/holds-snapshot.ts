/** The holds snapshot: a comment in which another program lists what its last pass held back, and why. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { readItemRef, type Item } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import type { Instant } from '../model/time.js';
import { findFence } from '../text/fence.js';
import { parseStrictJson } from './strict-json.js';

const HOLDS_OPENING = '<!-- agent-board-holds v1 -->';
const HOLDS_SCHEMA = 'agent-board/holds/v1';

export interface HoldsSnapshot {
  at: Instant;
  /** The holds that wait for a person, in the snapshot's order. */
  needsHuman: { item: Item; priority?: string }[];
}

const holdsSchema = z.object({
  schema: z.literal(HOLDS_SCHEMA),
  at: z.iso.datetime({ offset: true }).transform((time) => Date.parse(time)),
  holds: z.array(z.object({ item: z.string().nullish(), kind: z.string(), priority: z.string().nullish() })),
});

/** `null` where `bot` has posted none. The cause never quotes it: its issue may be private. */
export function readHoldsSnapshot(comments: readonly Comment[], bot: Login): Known<HoldsSnapshot | null> {
  const comment = comments.find(
    ({ author, body }) => sameAccount(author, bot) && body.startsWith(HOLDS_OPENING),
  );
  if (!comment) return known(null);
  const fence = findFence(comment.body, 'json');
  const json = parseStrictJson(fence.found === 'one' ? fence.content : '');
  const snapshot = json.known ? holdsSchema.safeParse(json.value).data : undefined;
  if (!snapshot) return unknown(`the holds snapshot is not one json block of ${HOLDS_SCHEMA}`);

  const needsHuman: HoldsSnapshot['needsHuman'] = [];
  for (const hold of snapshot.holds.filter(({ kind }) => kind === 'needs-human')) {
    const item = readItemRef(hold.item ?? '');
    if (!item) return unknown('the holds snapshot names no item for a hold');
    needsHuman.push({ item, priority: hold.priority ?? undefined });
  }
  return known({ at: snapshot.at, needsHuman });
}

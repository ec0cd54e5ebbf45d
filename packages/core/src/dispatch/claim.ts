import { isOnRemarks, writeClaim, type Claim } from '../formats/claim.js';
import { earliestClaim, readTrail, type Trail } from '../formats/trail.js';
import { editComment, postComment, readComments } from '../github/comments.js';
import { attempt, GitHubError } from '../github/failure.js';
import type { Item } from '../model/item.js';
import { SECOND } from '../model/time.js';
import type { Hands } from './hands.js';

const READ_BACKS = 3;

/**
 * Claims the right to act, so that of several passes only one does. GitHub has no compare-and-swap, but it numbers
 * comments: each pass posts a claim and reads back, and the lowest number wins. Gives the winning comment's id.
 */
export async function claim(
  hands: Hands,
  item: Item,
  seen: Trail,
  wanted: Claim,
  text: string,
): Promise<number | undefined> {
  if (earliestClaim(seen, wanted.from)) return undefined;
  const { id } = await postComment(hands.writer, item, writeClaim(wanted, text, hands.footer));
  try {
    const trail = await readBack(hands, item, id);
    const markerStands = isOnRemarks(wanted) || trail.from === wanted.from;
    return markerStands && earliestClaim(trail, wanted.from)?.comment.id === id ? id : undefined;
  } catch (thrown) {
    await withdraw(hands, item, id);
    throw thrown;
  }
}

/** A list that lags behind our claim may lag behind an earlier one too, so only a list that shows ours can decide. */
async function readBack({ github, clock, bot }: Hands, item: Item, id: number): Promise<Trail> {
  for (let reads = 1; reads <= READ_BACKS; reads++) {
    const comments = await readComments(github, item);
    if (comments.some((comment) => comment.id === id)) return readTrail(comments, bot);
    await clock.sleep(reads * SECOND);
  }
  throw new GitHubError('partial', 'GitHub does not list the claim that was just posted');
}

/** A claim that nothing will follow would hold its place for seven hours. Where this write fails too, it does. */
export async function withdraw({ github, writer, footer }: Hands, item: Item, id: number): Promise<void> {
  const body = `This claim was withdrawn before anything started. A later pass tries again.\n\n${footer}`;
  await attempt(() => github.meter.overdrawing(() => editComment(writer, item.repository, id, body)));
}

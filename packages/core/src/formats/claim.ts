import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/comment.js';
import { CLAIM_TAG, readTagged, writeTagged } from './envelope.js';

const keys = z.array(z.string()).optional().catch(undefined);

const claimSchema = z.object({
  /** What is claimed: the current marker's comment id, `none`, or `comment:` and a remark's key. */
  from: z.string(),
  round: z.number().optional().catch(undefined),
  refund: z.string().optional().catch(undefined),
  sha: z.string().optional().catch(undefined),
  /** Remark keys: being dispatched, acted on, refused. */
  pending: keys,
  comments: keys,
  refused: keys,
  /** The tracking issue in the dispatch repository. */
  issue: z.int().optional().catch(undefined),
});

/** Of the claims with one `from`, only the earliest may act. */
export type Claim = z.infer<typeof claimSchema>;

export function readClaim(comment: Comment, bot: Login): Claim | undefined {
  const data = readTagged(CLAIM_TAG, comment, bot);
  return data === undefined ? undefined : claimSchema.safeParse(data).data;
}

export function writeClaim(claim: Claim, text: string, footer: string): string {
  return writeTagged(CLAIM_TAG, claim, text, footer);
}

/** A claim on remarks, which stays a claim. Any other is a claim on a marker, and becomes the next marker. */
export function isOnRemarks({ from }: Claim): boolean {
  return from.startsWith('comment:');
}

import type { Applying } from '../../context.js';
import type { Marker } from '../../formats/marker.js';
import { requestReviews } from '../../github/pulls/writes.js';
import { shortSha } from '../../model/item.js';
import type { Pull } from '../../pulls/pull.js';
import { listed } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { postNote, type Taken } from './stop.js';

/** The request comes before its note, as GitHub ignores a repeat. Where it refuses, a mention reaches them instead. */
export async function takeReviewRequest(
  context: Applying,
  asked: NonNullable<Marker['asked']>,
  pull: Pull,
): Promise<Taken> {
  const { whom, sha } = asked;
  const refusal = await requestReviews(context.writers.bot, pull.pr, whom);
  const text = refusal
    ? `${listed(whom.map((name) => `@${name}`))}: please review ${shortSha(sha)}, which lacks only an approval. GitHub refused a request for that (${inline(refusal.cause)}).`
    : `Asked ${inline(listed(whom))} to review ${shortSha(sha)}, which lacks only an approval.`;
  await postNote(context, pull, { asked }, text);
  return { result: `${refusal ? 'mentioned' : 'asked'} ${listed(whom)}` };
}

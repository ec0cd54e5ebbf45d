import type { Applying } from '../../context.js';
import type { Marker } from '../../formats/marker.js';
import { attempt } from '../../github/client/failure.js';
import { readPatchParts } from '../../github/pulls/patch.js';
import { requestReviews } from '../../github/pulls/writes.js';
import { shortSha } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { isWholePatch, NO_PATCH } from '../../model/pull-request.js';
import { reviewCautions } from '../../pulls/cautions.js';
import type { Pull } from '../../pulls/pull.js';
import { paragraphs } from '../../runs/delivery/rules/wording.js';
import { findSigns } from '../../signs/find.js';
import { kindsOf, signsParagraph } from '../../signs/wording.js';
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
  // It is read here, once a head, so that no pass reads the patch of every pull request that waits for a person.
  const patch = valueOf(await attempt(() => readPatchParts(context.github, pull.pr))) ?? NO_PATCH;
  const signs = findSigns(patch.files);
  const refusal = await requestReviews(context.writers.bot, pull.pr, whom);
  const text = refusal
    ? `${listed(whom.map((name) => `@${name}`))}: please review ${shortSha(sha)}, which lacks only an approval. GitHub refused a request for that (${inline(refusal.cause)}).`
    : `Asked ${inline(listed(whom))} to review ${shortSha(sha)}, which lacks only an approval.`;
  const cautions = reviewCautions(pull).map((clause) => `Note that ${inline(clause)}.`);
  const all = paragraphs(text, ...cautions, signsParagraph(signs, isWholePatch(patch)));
  await postNote(
    context,
    pull,
    { asked: { ...asked, signs: signs.length > 0 ? kindsOf(signs) : undefined } },
    all,
  );
  return { result: `${refusal ? 'mentioned' : 'asked'} ${listed(whom)}` };
}

/** What whoever is asked to approve should know. It comes from the bot's own records, so it costs no request. */
import { readMarker, type Marker } from '../formats/marker.js';
import { reviewsOn } from '../formats/review.js';
import { shortSha } from '../model/item.js';
import { SIGN_KINDS } from '../model/sign.js';
import { listed, plural } from '../text/line.js';
import type { Pull } from './pull.js';
import { hasPostedReview, reviewStartedFor } from './review.js';

/** Clauses of plain text. */
export function cautionsFor(pull: Pull): string[] {
  return [signsOfHead(pull), ...reviewCautions(pull)].filter((clause) => clause !== undefined);
}

export function reviewCautions(pull: Pull): string[] {
  const { blockers = [], head = '', url } = reviewsOn(pull.pr, pull.config.bot).at(-1) ?? {};
  const started = reviewStartedFor(pull);
  return [
    started &&
      !hasPostedReview(started, pull) &&
      `its review run ${started.at ? 'left no review' : 'could not start'}`,
    blockers.length > 0 &&
      `the review of ${shortSha(head)} left ${plural(blockers.length, 'blocker')} open (${url})`,
  ].filter((clause) => typeof clause === 'string');
}

/** As the head's review or a request for one recorded them. */
function signsOfHead(pull: Pull): string | undefined {
  const { pr, config } = pull;
  const records = [
    ...reviewsOn(pr, config.bot).filter(({ head }) => head === pr.head),
    ...requestsForHead(pull),
  ];
  const kinds = SIGN_KINDS.filter((kind) => records.some(({ signs }) => signs?.includes(kind)));
  return kinds.length > 0 ? `it shows signs of weakened tests (${listed(kinds)})` : undefined;
}

export function requestsForHead({ pr, config }: Pull): NonNullable<Marker['asked']>[] {
  return pr.comments.flatMap((comment) => {
    const asked = readMarker(comment, config.bot)?.asked;
    return asked?.sha === pr.head ? asked : [];
  });
}

/** A reviewer that never relents, as deliver posts it. */
import { writeReview } from '../../../src/formats/review.js';
import { FOOTER } from '../../cast.js';
import { HOSTILE_TEXT } from '../cast.js';
import type { Scene } from '../history.js';
import type { Stage } from '../stage.js';

export function postReviews({ ops, pullRequests, bot }: Stage, how: Scene['agents']): void {
  if (!how.startsWith('push')) return;
  for (const { run, inputs } of ops.dispatches) {
    const pr = pullRequests.find(({ number }) => inputs.item === String(number));
    if (!pr || inputs.kind !== 'review' || run.status === 'completed') continue;
    const record = { run: run.id, head: pr.sha, blockers: [{ id: '1', text: HOSTILE_TEXT }] };
    pr.review(bot, 'COMMENTED', { body: writeReview(record, 'A blocker is open.', FOOTER) });
  }
}

/** The comments that a delivery leaves on its item, each with what the run cost. */
import {
  deliveryOf,
  writeDeliveryNote,
  writeRunRecord,
  type DeliveryNote,
  type RunRecord,
} from '../../formats/run.js';
import { attempt } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { sameAccount } from '../../model/account.js';
import { RunRefusal, type Target } from '../rules/assignment.js';
import { readTarget } from '../target.js';
import { describeCost } from './cost.js';
import type { Delivery } from './delivery.js';
import { failureText, noCommentText, recoveryText } from './rules/wording.js';

export async function postRunNote(
  delivery: Delivery,
  target: Target,
  note: DeliveryNote,
): Promise<string | undefined> {
  const { writers, settings, assignment } = delivery;
  const own = { ...note, artifact: delivery.artifactId };
  const text = `${note.text}\n\n${await describeCost(delivery, target, own)}`;
  const body = writeDeliveryNote({ ...own, text }, settings.config.generatedBy);
  return writers && (await postComment(writers.bot, assignment.item, body)).url;
}

/** A re-run says nothing twice. It does say a new cause, and the cost of another agent's attempt. */
export async function noteUndelivered(
  delivery: Delivery,
  target: Target,
  record: RunRecord,
  why: string,
): Promise<string | undefined> {
  const text = `${why}\n\n${recoveryText(delivery.assignment, delivery.artifactId)}`;
  const earlier = target.comments.find(
    ({ author, body }) =>
      sameAccount(author, delivery.settings.config.bot) &&
      body.startsWith(text) &&
      body.includes(writeRunRecord(record)),
  );
  return earlier?.url ?? postRunNote(delivery, target, { ...record, text, refused: true });
}

/** After a failure of git or GitHub. The item is read again, as the write that seemed to fail may have been the last. */
export async function noteFailure(delivery: Delivery, record: RunRecord, cause: string): Promise<void> {
  const { assignment, settings, log } = delivery;
  const noted = await attempt(async () => {
    const target = await readTarget(delivery, assignment);
    if (target instanceof RunRefusal || deliveryOf(target.comments, settings.config.bot, record.run)) return;
    await noteUndelivered(delivery, target, record, failureText(assignment, cause));
  });
  if (!noted.known) log.warn(noCommentText(assignment, delivery.artifactId));
}

import { whole } from '../../github/failure.js';
import { addLabel, readLabelEvents, removeLabel } from '../../github/labels.js';
import { sameAccount } from '../../model/account.js';
import { NEEDS_HUMAN, type LabelEvent } from '../../model/label.js';
import type { PullRequest } from '../../model/pull-request.js';
import { lastHoldEvent } from '../rules/holds.js';
import type { Tools } from './step.js';

/** Takes off the bot's own hold, and only that one. A removal cannot name the hold that it means, so it looks twice. */
export async function liftHold({ github, writer, bot }: Tools, pr: PullRequest): Promise<void> {
  const ours = lastHoldEvent(pr);
  const eventsSinceOurs = async (): Promise<LabelEvent[]> => {
    const events = whole((await readLabelEvents(github, [pr], NEEDS_HUMAN)).get(pr));
    return events.slice(events.findIndex(({ id }) => id === ours?.id) + 1);
  };
  if ((await eventsSinceOurs()).length > 0) return;
  await removeLabel(writer, pr, NEEDS_HUMAN);

  const putOnMeanwhile = (await eventsSinceOurs()).some(
    ({ change, actor }) => change === 'added' && !sameAccount(actor, bot),
  );
  if (putOnMeanwhile) await addLabel(writer, pr, NEEDS_HUMAN);
}

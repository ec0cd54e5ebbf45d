import type { Applying } from '../context.js';
import { whole } from '../github/client/failure.js';
import { addLabel, readLabelEvents, removeLabel } from '../github/issues/labels.js';
import { NEEDS_HUMAN, type LabelEvent } from '../model/issue.js';
import type { Item } from '../model/item.js';
import { SECOND } from '../model/time.js';

const READ_BACKS = 3;

/**
 * Takes off the hold that this event put on, and says whether it did. A removal cannot name the hold that it means,
 * so it looks just before, and again just after to put back a newer one that went in its place.
 */
export async function liftHold(
  { github, writers: { bot: writer }, clock }: Applying,
  item: Item,
  hold: LabelEvent | undefined,
  label = NEEDS_HUMAN,
): Promise<boolean> {
  const eventsSince = async (): Promise<LabelEvent[]> => {
    const events = whole((await readLabelEvents(github, [item], label)).get(item));
    return events.slice(events.findIndex(({ id }) => id === hold?.id) + 1);
  };
  if ((await eventsSince()).length > 0) return false;
  await removeLabel(writer, item, label);

  // A list that does not show the removal yet may be hiding a newer hold too.
  let since = await eventsSince();
  for (let reads = 1; since.length === 0 && reads < READ_BACKS; reads++) {
    await clock.sleep(reads * SECOND);
    since = await eventsSince();
  }
  if (!since.some(({ change }) => change === 'added')) return true;
  await addLabel(writer, item, label);
  return false;
}

/** What the commands that put a label on, or take it off, have in common. */
import type { Applying } from '../../context.js';
import { acceptedCommands, changesSince, type Command, type CommandRecord } from '../../formats/command.js';
import type { Login } from '../../model/account.js';
import { hasLabel, sameLabel, type Thread } from '../../model/issue.js';
import { liftHold } from '../../runs/lift-hold.js';

/** A label that stops work, and the verbs that put it on. */
export interface StopLabel {
  name: string;
  isPutOnBy(verb: string): boolean;
}

/** Whether the command has yet to put its label on. If that has changed since the claim, it is left as it is. */
export function isLabelDue(thread: Thread, record: CommandRecord, label: string): boolean {
  return !hasLabel(thread.labels, label) && changesSince(record, thread, label).length === 0;
}

/** Whoever wrote the command could not have known of a hold that came later, so it does not lift that. */
export function isNewerThan(command: Command, thread: Thread, label: StopLabel, bot: Login): boolean {
  const added = thread.labelEvents.findLast(
    (event) => event.change === 'added' && sameLabel(event.label, label.name),
  );
  const asked = acceptedCommands(thread.comments, bot).findLast(({ verb }) => label.isPutOnBy(verb));
  const askedAt = thread.remarks.find(({ key }) => key === asked?.key)?.at ?? 0;
  // A label that a command put on is as old as that command.
  const isCommands = asked && changesSince(asked, thread, label.name)[0] === added;
  return Math.max(askedAt, isCommands ? 0 : (added?.at ?? 0)) > command.at;
}

/** Whether the label is still the one that the command was claimed to take off. */
export function isLiftDue(thread: Thread, record: CommandRecord, label: StopLabel, bot: Login): boolean {
  const isAskedForAgain = acceptedCommands(thread.comments, bot).some(
    ({ verb, comment }) => label.isPutOnBy(verb) && comment.id > record.comment.id,
  );
  return (
    hasLabel(thread.labels, label.name) &&
    !isAskedForAgain &&
    changesSince(record, thread, label.name).length === 0
  );
}

/** Says whether the label is off afterwards. */
export async function lift(
  context: Applying,
  thread: Thread,
  record: CommandRecord,
  label: StopLabel,
): Promise<boolean> {
  if (!isLiftDue(thread, record, label, context.settings.config.bot))
    return !hasLabel(thread.labels, label.name);
  const added = thread.labelEvents.findLast((event) => sameLabel(event.label, label.name));
  return liftHold(context, thread, added, label.name);
}

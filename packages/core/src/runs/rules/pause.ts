/** Whether the page's issue pauses the fleet. Only the operator lifts a pause. */
import { acceptedCommands, changesSince } from '../../formats/command.js';
import { SETTLED, type Holdable } from '../../model/hold.js';
import { hasLabel, PAUSED, sameLabel, type CommentedIssue } from '../../model/issue.js';
import { doubtAbout, isOperator } from '../../model/operators.js';
import type { Instant } from '../../model/time.js';
import type { FleetConfig } from '../../settings/config.js';

export interface FleetPause {
  /** In our own words alone, as it is shown wherever something waits for it. */
  reason: string;
  /** When the label last went on. */
  since?: Instant;
  /** The label is off, and the operator did not take it off. */
  labelIsDue?: boolean;
}

export const IS_PAUSED = 'the poll is paused';

export function pauseOn(
  page: Holdable & Pick<CommentedIssue, 'comments'>,
  config: FleetConfig,
  now: Instant,
): FleetPause | undefined {
  const events = page.labelEvents.filter(({ label }) => sameLabel(label, PAUSED));
  const pause = { reason: IS_PAUSED, since: events.findLast(({ change }) => change === 'added')?.at };
  if (hasLabel(page.labels, PAUSED)) return pause;

  const command = acceptedCommands(page.comments, config.bot).findLast(
    ({ verb }) => verb === 'pause' || verb === 'resume',
  );
  const wasPausedSince =
    command && changesSince(command, page, PAUSED).some(({ change }) => change === 'added');
  if (command?.verb === 'resume' && !wasPausedSince) return undefined;
  if (command?.state === 'taking' && !wasPausedSince) return pause;

  const last = events.at(-1);
  if (!last) return undefined;
  // GitHub may be behind with who took it off. Or the label itself was deleted, which leaves no event.
  if (last.change === 'added')
    return { ...pause, labelIsDue: now - Math.max(last.at, page.updatedAt) >= SETTLED };
  return isOperator(last.actor, config)
    ? undefined
    : { ...pause, labelIsDue: !doubtAbout(last.actor, config) };
}

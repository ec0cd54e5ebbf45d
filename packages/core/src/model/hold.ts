/** A hold: the `needs-human` label, which only a person or the bot may take off. */
import { isApp, sameAccount, type Login } from './account.js';
import {
  hasLabel,
  NEEDS_HUMAN,
  sameLabel,
  type IssueSummary,
  type LabelEvent,
  type Labelled,
} from './issue.js';
import { MINUTE, type Instant } from './time.js';

/** By then, a pass that was in the middle of a step has finished it or died. */
export const SETTLED = 5 * MINUTE;

export type Holdable = Labelled & Pick<IssueSummary, 'updatedAt'>;

export interface Hold {
  /** `unexplained`: the label is gone, and GitHub does not show who took it off. */
  state: 'labelled' | 'lifted-by-app' | 'unexplained';
  reason: string;
}

/** A labeller or a stale bot must not hand out fresh rounds, nor let through what a person held. */
export function holdOn(item: Holdable, bot: Login, now: Instant): Hold | undefined {
  if (hasLabel(item.labels, NEEDS_HUMAN))
    return { state: 'labelled', reason: `it is labelled ${NEEDS_HUMAN}` };
  const event = holdEvents(item).at(-1);
  if (event?.actor && isLiftByApp(event, bot)) {
    return {
      state: 'lifted-by-app',
      reason: `${event.actor} took ${NEEDS_HUMAN} off, which only a person may`,
    };
  }
  // Deleting the label itself leaves no event, so a removal is awaited only while GitHub may still be behind.
  return event?.change === 'added' && now - Math.max(event.at, item.updatedAt) < SETTLED
    ? { state: 'unexplained', reason: `GitHub does not yet say who took ${NEEDS_HUMAN} off` }
    : undefined;
}

export function holdEvents({ labelEvents }: Pick<Labelled, 'labelEvents'>): LabelEvent[] {
  return labelEvents.filter(({ label }) => sameLabel(label, NEEDS_HUMAN));
}

export function isLiftByApp(event: LabelEvent | undefined, bot: Login): boolean {
  return event?.change === 'removed' && !!event.actor && isApp(event.actor) && !sameAccount(event.actor, bot);
}

/** When the hold was put on that was last lifted. Counts begin again from there, and from 0 if there was none. */
export function lastResetOf(item: Labelled): Instant {
  const events = holdEvents(item);
  const lift = events.findLastIndex(({ change }) => change === 'removed');
  return (events[lift - 1] ?? events[lift])?.at ?? 0;
}

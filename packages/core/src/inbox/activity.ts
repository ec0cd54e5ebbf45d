import type { InboxState } from '../formats/inbox-state.js';
import { readEvents } from '../github/events.js';
import { affords, reporting, type Inbox } from './context.js';
import { activityLines } from './rules/activity.js';

/** Prints what the operator and the bot did since the last pass. It starts nothing. */
export async function reportActivity(inbox: Inbox): Promise<Pick<InboxState, 'activity'>> {
  const { github, clock, settings, seenPublicly, report } = inbox;
  const repositories = new Map(inbox.watched.map((repository) => [repository.toLowerCase(), repository]));
  if (repositories.size === 0) return {};

  const activity: NonNullable<InboxState['activity']> = {};
  for (const [key, repository] of repositories) {
    const last = inbox.state.activity?.[key];
    if (last) activity[key] = last;
    if (!affords(inbox, 1, 'activity')) continue;
    const page = await reporting(inbox, { repository }, 'activity', () =>
      readEvents(github, repository, last?.etag),
    );
    if (!page) continue;

    const lines = activityLines(repository, page, last?.seen, {
      ...settings.config,
      seenPublicly,
      now: clock.now(),
    });
    report.lines.push(...lines);
    // With no earlier page, nothing is known to have changed.
    report.active ||= last !== undefined && lines.length > 0;
    activity[key] = { etag: page.etag, seen: page.events.map(({ id }) => id) };
  }
  return { activity };
}

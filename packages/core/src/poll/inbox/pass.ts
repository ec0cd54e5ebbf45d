/** The inbox: what reaches the bot apart from the pull requests that the poll follows. */
import type { InboxState } from '../../formats/poll-state.js';
import { readEvents } from '../../github/issues/activity.js';
import { PRIVATE } from '../../model/audience.js';
import type { Repository } from '../../model/item.js';
import type { FleetConfig } from '../../settings/config.js';
import { affords, reporting, type Inbox } from './inbox.js';
import { lockCollaboratorItems } from './locking.js';
import { routeNotifications } from './notifications.js';
import { pickUpOperatorComments } from './operator-comments.js';
import { activityLines } from './rules/activity.js';

export async function runInbox(inbox: Inbox): Promise<InboxState> {
  const searched = await pickUpOperatorComments(inbox);
  // Each part gives its own keys, so an option that is switched off drops what it carried.
  const state: InboxState = {
    ...searched.state,
    ...(await routeNotifications(inbox, searched.threads)),
    ...(await reportActivity(inbox)),
    ...(await lockCollaboratorItems(inbox)),
  };
  // A preview moves no cursor past work that it only showed. Activity starts nothing, so what it printed is seen.
  return inbox.writers ? state : { ...inbox.state, activity: state.activity };
}

/** Whether the inbox has anything to carry to the next pass. */
export function carriesState({ config }: { config: FleetConfig }, watched: readonly Repository[]): boolean {
  const options = [config.operatorComments, config.notifications, config.lockCollaboratorItems];
  return watched.length > 0 || options.some((option) => option !== undefined);
}

/** Prints what the operator and the bot did since the last pass. It starts nothing. */
async function reportActivity(inbox: Inbox): Promise<Pick<InboxState, 'activity'>> {
  const { github, clock, settings, audience, report } = inbox;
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
      showsPrivate:
        page.events.every(({ isPublic }) => isPublic) || (await audience.maySee({ ...PRIVATE, repository })),
      now: clock.now(),
    });
    report.notes.push(...lines);
    // With no earlier page, nothing is known to have changed.
    report.active ||= last !== undefined && lines.length > 0;
    activity[key] = { etag: page.etag, seen: page.events.map(({ id }) => id) };
  }
  return { activity };
}

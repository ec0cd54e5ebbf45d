/** The inbox: what reaches the bot apart from the pull requests that the poll follows. */
import type { Config } from '../config/board.js';
import type { InboxState } from '../formats/inbox-state.js';
import type { Repository } from '../model/item.js';
import { reportActivity } from './activity.js';
import type { Inbox, InboxPass, InboxReport } from './context.js';
import { lockCollaboratorItems } from './locking.js';
import { routeNotifications } from './notifications.js';
import { pickUpOperatorComments } from './operator-comments.js';

export type { InboxPass } from './context.js';

export async function runInbox(pass: InboxPass): Promise<InboxReport & { state: InboxState }> {
  const inbox: Inbox = { ...pass, report: { decisions: [], errors: [], lines: [], active: false } };
  const searched = await pickUpOperatorComments(inbox);
  // Each part gives its own keys, so an option that is switched off drops what it carried.
  const state: InboxState = {
    ...searched.state,
    ...(await routeNotifications(inbox, searched.threads)),
    ...(await reportActivity(inbox)),
    ...(await lockCollaboratorItems(inbox)),
  };
  // A preview moves no cursor past work that it only showed. Activity starts nothing, so what it printed is seen.
  return { ...inbox.report, state: pass.hands ? state : { ...pass.state, activity: state.activity } };
}

/** Whether the inbox has anything to carry to the next pass. */
export function carriesState({ config }: { config: Config }, watched: readonly Repository[]): boolean {
  const options = [config.operatorComments, config.notifications, config.lockCollaboratorItems];
  return watched.length > 0 || options.some((option) => option !== undefined);
}

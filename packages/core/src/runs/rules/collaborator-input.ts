import { hasSupervisorNote } from '../../formats/answer-blocks.js';
import { isApp, sameAccount, type Login } from '../../model/account.js';
import type { Conversation } from '../../model/issue.js';

/** The supervisor's agent wrote part of this, as the bot. A run that read it would take its brief from that agent. */
export function carriesSupervisorNote({
  issue,
  comments,
}: Pick<Conversation, 'issue' | 'comments'>): boolean {
  return [issue, ...comments].some(({ body }) => hasSupervisorNote(body));
}

/** Why an issue's text is not the work of collaborators alone, if it is not. */
export function outsideInput(conversation: Conversation, bot: Login): string | undefined {
  // An App has no role in a repository, so the bot's own is taken at its configured word.
  const isOurApp = (login: Login | null): boolean => isApp(bot) && sameAccount(login, bot);
  const outsider = conversation.contributors.find(({ login, canWrite }) => !canWrite && !isOurApp(login));
  if (outsider) {
    return `${outsider.login ?? 'a deleted account'} wrote or edited its text and is no user with write access`;
  }
  return carriesSupervisorNote(conversation) ? 'it holds a supervisor note' : undefined;
}

/** Whether a writer's command is taken, and if not, the one reply that says why and what would work. */
import { MISPLACED_APPROVAL, type Command } from '../../formats/command.js';
import { readTeamMembers } from '../../github/client/accounts.js';
import { GitHubError } from '../../github/client/failure.js';
import { sameAccount, type Login } from '../../model/account.js';
import { mayShow } from '../../model/audience.js';
import type { Thread } from '../../model/issue.js';
import { valueOf } from '../../model/known.js';
import { doubtAbout, isOperator, theOperator } from '../../model/operators.js';
import { isInGroup } from '../../model/people.js';
import { isPage } from '../../pulls/commands.js';
import { cut } from '../../text/line.js';
import { code, inline, link } from '../../text/markdown.js';
import { readOwner } from '../owners.js';
import type { PollPass } from '../source.js';
import { VERBS } from './table.js';
import type { Commander, CommandPlace, Verb } from './verb.js';

const MAX_VERB = 40;

export const PLACES: Record<CommandPlace, string> = {
  'pull-request': 'a pull request',
  issue: 'an issue',
  page: 'the page',
};

export const COMMANDERS: Record<Commander, string> = {
  writer: 'any writer',
  responsible: 'the operator, an approver or its owner',
  operator: 'the operator',
};

/** It only reads. A refusal is safe Markdown. */
export async function judge(
  pass: PollPass,
  thread: Thread,
  command: Command,
): Promise<Verb | { refusal: string }> {
  const place = isPage(thread, pass.settings.config) ? 'page' : thread.kind;
  const verb = VERBS.get(command.verb);
  if (command.verb === MISPLACED_APPROVAL) return { refusal: howToApprove(pass, thread, command) };
  if (!verb) {
    const unknown = command.verb
      ? `There is no command ${code(cut(command.verb, MAX_VERB))}.`
      : 'It names no command.';
    return { refusal: `${unknown} ${commandsOn(place)}` };
  }
  if (!verb.on.includes(place))
    return { refusal: `${await whereItWorks(pass, thread, verb)} ${commandsOn(place)}` };
  if (!(await isAllowed(pass, thread, command.author, verb.who))) {
    const { config } = pass.settings.for(thread.repository);
    return { refusal: `Only ${COMMANDERS[verb.who]} may give it. Ask ${inline(theOperator(config))}.` };
  }
  const refusal = 'take' in verb ? await verb.objection?.(pass, thread, command) : undefined;
  return refusal ? { refusal } : verb;
}

function commandsOn(place: CommandPlace): string {
  const lines = [...VERBS]
    .filter(([, { on }]) => on.includes(place))
    .map(([name, { does }]) => `- \`/bot ${name}\`: ${does}`);
  return `These work here:\n\n${lines.join('\n')}`;
}

async function whereItWorks({ page }: PollPass, thread: Thread, { on }: Verb): Promise<string> {
  const places = on.map((place) => PLACES[place]).join(' or ');
  if (!on.includes('page')) return `It works on ${places}.`;
  if (!page) return `It works on ${places}, and the settings name no \`page\`.`;
  const issue = valueOf(await page.read());
  return `It works on ${link(places, mayShow(issue, thread) ? issue?.url : undefined)}.`;
}

function howToApprove({ settings }: PollPass, thread: Thread, { author }: Command): string {
  const { config } = settings.for(thread.repository);
  if (!thread.pullRequest) return 'Only a pull request can be approved.';
  const where = link('Files changed', `${thread.url}/files`);
  const nothing = 'A comment names no commit, so it approves nothing.';
  if (!sameAccount(author, thread.author)) return `${nothing} Submit an approving review under ${where}.`;
  return config.selfApprove && isOperator(author, config)
    ? `${nothing} Under ${where}, submit a review that says only \`/approve\`.`
    : `${nothing} Ask someone else for a review: only the operator, with \`selfApprove\`, approves their own.`;
}

/** It throws where that cannot be told, so that nobody is refused for a failed read. */
async function isAllowed(pass: PollPass, thread: Thread, login: Login, who: Commander): Promise<boolean> {
  const { config } = pass.settings.for(thread.repository);
  if (who === 'writer' || isOperator(login, config)) return true;
  if (who === 'responsible') {
    const isApprover = (members: Login[]): boolean =>
      isInGroup(login, config.approvers, { canPush: true, members }, config);
    if (isApprover([])) return true;
    if (sameAccount(login, await readOwner(pass, { ...thread, body: thread.opening.body }))) return true;
    for (const team of config.approvers.teams)
      if (isApprover(await readTeamMembers(pass.github, team))) return true;
  }
  const doubt = doubtAbout(login, config);
  if (doubt) throw new GitHubError('partial', doubt);
  return false;
}

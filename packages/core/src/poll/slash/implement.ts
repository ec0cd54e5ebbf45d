/** `implement` and `plan`. The command's own record is what admits the issue: a label only brings it into the listing. */
import type { Applying } from '../../context.js';
import type { Command, CommandRecord } from '../../formats/command.js';
import { whole } from '../../github/client/failure.js';
import { readSubIssues } from '../../github/issues/backlog.js';
import { addLabel } from '../../github/issues/labels.js';
import { EPIC, hasLabel, NEEDS_HUMAN, sameLabel, type Thread } from '../../model/issue.js';
import { isPersonWhoCanPush } from '../../runs/backlog/read.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import { code } from '../../text/markdown.js';
import type { PollPass } from '../source.js';
import { isLabelDue } from './labels.js';
import type { Effect } from './verb.js';

const NO_BACKLOG = 'This repository has no backlog. The operator gives it one with the setting `backlog`.';
const WHY = '`/bot why` says what it waits for.';

export const implement: Effect = {
  objection: cannotAdmit,

  async take(pass, thread, record) {
    const getsPlan = hasLabel(thread.labels, EPIC) && !(await hasSubIssues(pass, thread));
    const next = getsPlan
      ? `It is labelled \`${EPIC}\`, so it gets a plan. To have it built whole, take that off and say it again.`
      : `It is in the backlog, and starts when its turn comes. ${WHY}`;
    return putInBacklog(pass, thread, record, next);
  },
};

export const plan: Effect = {
  async objection(pass, thread, command) {
    return (
      (await cannotAdmit(pass, thread, command)) ??
      ((await hasSubIssues(pass, thread))
        ? 'It has sub-issues already. `/bot implement` admits those; for a new plan, take them off it.'
        : undefined)
    );
  },

  /** With `epic`, the listing shows that it need not wait for room, as implement runs do. */
  async take(pass, thread, record) {
    if (isLabelDue(thread, record, EPIC)) await addLabel(pass.writers.bot, thread, EPIC);
    return putInBacklog(
      pass,
      thread,
      record,
      `A run posts a plan here, and nothing is built before \`/bot go\`. ${WHY}`,
    );
  },
};

export async function cannotAdmit(
  pass: PollPass,
  thread: Thread,
  { author, at }: Command,
): Promise<string | undefined> {
  const label = backlogOf(pass.settings, thread.repository)?.label;
  if (label === undefined) return NO_BACKLOG;
  if (thread.state !== 'open') return 'It is closed. Reopen it, and say it again.';
  if (!(await isPersonWhoCanPush(pass, thread.repository, author)))
    return 'Only someone who can push to this repository may admit an issue.';
  const removals = thread.labelEvents.filter(({ change }) => change === 'removed');
  return removals.some((event) => sameLabel(event.label, label) && event.at > at)
    ? `${code(label)} was taken off after you wrote that. If you still mean it, say it again.`
    : undefined;
}

/** It says `next`, unless something is in the way. */
export async function putInBacklog(
  { settings, writers }: Applying,
  thread: Thread,
  record: CommandRecord,
  next: string,
): Promise<string> {
  const label = backlogOf(settings, thread.repository)?.label;
  if (label === undefined) return NO_BACKLOG;
  if (isLabelDue(thread, record, label)) await addLabel(writers.bot, thread, label);
  else if (!hasLabel(thread.labels, label)) return `${code(label)} has been taken off since.`;
  return hasLabel(thread.labels, NEEDS_HUMAN)
    ? `It is in the backlog, but held: take \`${NEEDS_HUMAN}\` off, or say \`/bot retry\`.`
    : next;
}

export async function hasSubIssues({ github }: PollPass, thread: Thread): Promise<boolean> {
  return whole((await readSubIssues(github, [thread])).get(thread)).length > 0;
}

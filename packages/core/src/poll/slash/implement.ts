/** `implement`. The command's own record is what admits the issue: the label only brings it into the backlog's listing. */
import { addLabel } from '../../github/issues/labels.js';
import { hasLabel, NEEDS_HUMAN, sameLabel } from '../../model/issue.js';
import { isPersonWhoCanPush } from '../../runs/backlog/read.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import { code } from '../../text/markdown.js';
import { isLabelDue } from './labels.js';
import type { Effect } from './verb.js';

const NO_BACKLOG = 'This repository has no backlog. The operator gives it one with the setting `backlog`.';

export const implement: Effect = {
  async objection(pass, thread, { author, at }) {
    const label = backlogOf(pass.settings, thread.repository)?.label;
    if (label === undefined) return NO_BACKLOG;
    if (thread.state !== 'open') return 'It is closed. Reopen it, and say it again.';
    if (!(await isPersonWhoCanPush(pass, thread.repository, author)))
      return 'Only someone who can push to this repository may admit an issue.';
    const last = thread.labelEvents.findLast((event) => sameLabel(event.label, label));
    return last?.change === 'removed' && last.at > at
      ? `${code(label)} was taken off after you wrote that. If you still mean it, say it again.`
      : undefined;
  },

  async take({ settings, writers }, thread, record) {
    const label = backlogOf(settings, thread.repository)?.label;
    if (label === undefined) return NO_BACKLOG;
    if (isLabelDue(thread, record, label)) await addLabel(writers.bot, thread, label);
    else if (!hasLabel(thread.labels, label)) return `${code(label)} has been taken off since.`;
    return hasLabel(thread.labels, NEEDS_HUMAN)
      ? `It is in the backlog, but held: take \`${NEEDS_HUMAN}\` off, or say \`/bot retry\`.`
      : 'It is in the backlog, and starts when its turn comes. `/bot why` says what it waits for.';
  },
};

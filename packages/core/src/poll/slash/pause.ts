/** `pause` and `resume`, and putting back a pause that someone other than the operator lifted. */
import { applies } from '../../context.js';
import { attempt } from '../../github/client/failure.js';
import { addLabel } from '../../github/issues/labels.js';
import { PAUSED } from '../../model/issue.js';
import { itemRef } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { theOperator } from '../../model/operators.js';
import { pauseOn, type FleetPause } from '../../runs/rules/pause.js';
import { inline } from '../../text/markdown.js';
import type { PollPass } from '../source.js';
import { isLabelDue, isNewerThan, lift, type StopLabel } from './labels.js';
import type { Effect } from './verb.js';

const PAUSE_LABEL: StopLabel = { name: PAUSED, isPutOnBy: (verb) => verb === 'pause' };

export function whilePaused({ settings }: PollPass): string {
  return `Nothing is merged or enqueued, and no agent starts, until ${inline(theOperator(settings.config))} says \`/bot resume\` or takes the label off.`;
}

export const pause: Effect = {
  async take(pass, page, record) {
    if (isLabelDue(page, record, PAUSED)) await addLabel(pass.writers.bot, page, PAUSED);
    return `It is labelled \`${PAUSED}\`. ${whilePaused(pass)} Runs in flight and merge queues go on.`;
  },
};

export const resume: Effect = {
  objection({ settings: { config }, clock }, page, command) {
    if (!pauseOn(page, config, clock.now())) return 'The poll is not paused.';
    return isNewerThan(command, page, PAUSE_LABEL, config.bot)
      ? 'It was paused after you wrote that. If you still mean it, say it again.'
      : undefined;
  },

  async take(pass, page, record) {
    const isOff = await lift(pass, page, record, PAUSE_LABEL);
    return isOff ? 'The pause is over.' : 'It has been paused again since, and that pause stays.';
  },
};

/** The pause holds whether or not its label is back, so this only makes it show. */
export async function keepPause(pass: PollPass): Promise<void> {
  const { page, settings, clock, report, budget } = pass;
  if (!page) return;
  const readNow = async (): Promise<FleetPause | undefined> => {
    const issue = valueOf(await page.read());
    return issue && pauseOn(issue, settings.config, clock.now());
  };
  const found = await readNow();
  if (found)
    report.notes.push(
      `paused: nothing is merged and no agent starts, until the operator ends that on ${itemRef(page.item)}`,
    );
  if (!found?.labelIsDue || budget.spent) return;

  budget.count();
  report.notes.push(
    `paused: only the operator may take the label off ${itemRef(page.item)}, so it is put back`,
  );
  if (!applies(pass)) return;
  page.refresh();
  if (!(await readNow())?.labelIsDue) return;
  const added = await attempt(() => addLabel(pass.writers.bot, page.item, PAUSED));
  if (!added.known)
    report.errors.push({ ...page.item, message: `${PAUSED} could not be put back: ${added.cause}` });
  page.refresh();
}

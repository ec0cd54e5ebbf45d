/** `hold`, `stop` and `retry`. */
import type { Applying } from '../../context.js';
import { commandedHold, commandOf, type Command, type CommandRecord } from '../../formats/command.js';
import { freshQueue, writeMarker } from '../../formats/marker.js';
import { isHold } from '../../formats/slash.js';
import { readTrail } from '../../formats/trail.js';
import { isFailure } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { addLabel, createHoldLabel } from '../../github/issues/labels.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { holdOn } from '../../model/hold.js';
import { hasLabel, NEEDS_HUMAN, type Thread } from '../../model/issue.js';
import { isMergePending } from '../../model/pull-request.js';
import { pullOf } from '../../pulls/pull.js';
import { holdLabelOn } from '../../pulls/stop-signs.js';
import { cancelRunsOn } from '../../runs/cancel.js';
import { plural } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { takeDequeue } from '../pull-requests/dequeue.js';
import type { PollPass } from '../source.js';
import { isLabelDue, isLiftDue, isNewerThan, lift, type StopLabel } from './labels.js';
import type { Effect } from './verb.js';

export const HOLD: StopLabel = { name: NEEDS_HUMAN, isPutOnBy: isHold };
export const HELD_AGAIN = 'It has been held again since, and that hold stays.';

export const hold: Effect = {
  objection: (_pass, { state }) => (state === 'merged' ? 'It is already merged.' : undefined),

  async take(pass, thread, record) {
    if (!commandedHold(thread, pass.settings.config.bot)) return 'The hold has been lifted since.';
    if (isLabelDue(thread, record, NEEDS_HUMAN)) {
      await createHoldLabel(pass.writers.bot, thread.repository);
      await addLabel(pass.writers.bot, thread, NEEDS_HUMAN);
    }
    return [
      `It is labelled \`${NEEDS_HUMAN}\`.`,
      thread.pullRequest && (await takeMergeBack(pass, thread, record)),
      await cancelRuns(pass, thread),
      'Take the label off to go on, or say `/bot retry` for fresh counts too.',
    ]
      .filter(Boolean)
      .join(' ');
  },
};

/** For a followed pull request the rule `dequeue` does it, later in this pass, and keeps the queue's record. */
async function takeMergeBack(
  pass: Applying,
  thread: Thread,
  { by }: CommandRecord,
): Promise<string | undefined> {
  const pr = await readPullRequest(pass.github, thread);
  if (pr.state === 'merged') return 'But it was merged first.';
  const pull = pullOf({ pr }, pass.settings, pass.clock.now());
  if (pull.authorship || !isMergePending(pr)) return undefined;
  const { instead } = await takeDequeue(pass, { step: 'cancel', reason: `${by} asked for a hold` }, pull);
  return instead && `${inline(instead.plan.reason)}.`;
}

/** GitHub's reason may be about a private dispatch repository, so it goes to the pass's report only. */
async function cancelRuns(pass: Applying<PollPass>, thread: Thread): Promise<string | undefined> {
  try {
    const { length } = await cancelRunsOn(pass, thread);
    return length > 0 ? `Cancelled ${plural(length, 'run')}.` : undefined;
  } catch (thrown) {
    if (!isFailure(thrown, 'refused')) throw thrown;
    const { repository, number } = thread;
    pass.report.errors.push({
      repository,
      number,
      message: `its runs were not cancelled: ${thrown.message}`,
    });
    return 'Its runs could not be cancelled: do that by hand.';
  }
}

/** Why a command that sets an item going again cannot, whether or not it is labelled `needs-human`. */
export function cannotGoOn(
  { settings, clock }: PollPass,
  thread: Thread,
  command: Command,
): string | undefined {
  const { bot, holdLabels } = settings.for(thread.repository).config;
  if (thread.state !== 'open') return `It is ${thread.state}.`;
  const sign = holdLabelOn(thread, holdLabels);
  if (sign) return `That label holds it: ${inline(sign)}. Take the label off, and say it again.`;
  const held = holdOn(thread, bot, clock.now());
  if (held?.state === 'labelled' && isNewerThan(command, thread, HOLD, bot))
    return 'It was held after you wrote that. If you still mean it, say it again.';
  return held && held.state !== 'labelled'
    ? `It is still held, as ${inline(held.reason)}. Put the label on and take it off yourself.`
    : undefined;
}

export const retry: Effect = {
  objection(pass, thread, command) {
    const isHeld = hasLabel(thread.labels, NEEDS_HUMAN);
    return (
      cannotGoOn(pass, thread, command) ??
      (isHeld ? undefined : 'It is not stopped. `/bot why` says what it waits for.')
    );
  },

  async take(pass, thread, record) {
    if (isLiftDue(thread, record, HOLD, pass.settings.config.bot)) await endCounts(pass, thread, record);
    if (!(await lift(pass, thread, record, HOLD))) return HELD_AGAIN;
    const lifted = `\`${NEEDS_HUMAN}\` is off, and its counts begin again.`;
    const said = thread.remarks.find(({ key }) => key === record.key);
    const hasText = thread.pullRequest && said && commandOf(said, pass.settings.config)?.text;
    return hasText ? `${lifted} ${TEXT_NEEDS_A_ROUND}` : lifted;
  },
};

const TEXT_NEEDS_A_ROUND =
  'Your text goes into its next round, if one is due. For a round in any case, say `/bot fix` and the text.';

/** Counts begin again once the label is off a stop. A person's hold has no stop on record, so it is given one. */
async function endCounts(
  { writers, settings }: Applying,
  thread: Thread,
  record: CommandRecord,
): Promise<void> {
  const { bot, generatedBy } = settings.config;
  const { markers, state } = readTrail(thread.comments, bot);
  const sha = thread.pullRequest?.head;
  if (!sha || markers.length === 0 || state.stopped) return;
  const queue = state.queue && freshQueue(sha, state.queue);
  const marker = { rounds: state.rounds, sha, stopped: true, decided: record.comment.createdAt, queue };
  await postComment(
    writers.bot,
    thread,
    writeMarker(marker, 'Its rounds so far no longer count.', generatedBy),
  );
}

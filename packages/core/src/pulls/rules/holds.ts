/** Whether a pull request is the poll's to decide at all, what holds it, and who may lift `needs-human`. */
import { commandedHold } from '../../formats/command.js';
import { stopReasonIn } from '../../formats/marker.js';
import { isOperatorsWord } from '../../formats/tagged-comment.js';
import { sameAccount } from '../../model/account.js';
import { holdEvents, holdOn, isLiftByApp, SETTLED } from '../../model/hold.js';
import { hasLabel, NEEDS_HUMAN, remarkOfComment, type Remark } from '../../model/issue.js';
import { doubtAbout, theOperator } from '../../model/operators.js';
import { DAY } from '../../model/time.js';
import { listed, plural } from '../../text/line.js';
import { doubtOfAuthorship } from '../authorship.js';
import { failuresDependOnRules } from '../checks.js';
import { isCommand, untakenCommand } from '../commands.js';
import { need, ON, skip, wait, type Pause, type RoundPlan, type Rule, type Ruling } from '../plan.js';
import { lacksEvidence, ownsQueue, type Pull } from '../pull.js';
import { holdLabelOn, holdTitleOn } from '../stop-signs.js';
import { forAPerson } from './waits.js';

export const closed: Rule = ({ pr }) =>
  pr.state === 'open' ? undefined : skip(`it is ${pr.state}`, ON.nobody);

export const authorUnknown: Rule = ({ pr, authorship, config }) => {
  const doubt = !authorship && doubtOfAuthorship(pr, config);
  return doubt ? wait(`its author may be in a team of agents, and ${doubt}`, ON.nextPass) : undefined;
};

export const notFollowed: Rule = ({ pr, authorship }) => (authorship ? undefined : leaveToAuthor(pr.author));

export function leaveToAuthor(author: string | null): Pause {
  return skip(`${author ?? 'a deleted account'} is not a followed author`, ON.author);
}

export const commandUntaken: Rule = (pull) => {
  const sign = untakenCommand(pull);
  return typeof sign === 'string' ? wait(sign, ON.nextPass) : sign;
};

export const holdLabel: Rule = ({ pr, config }) => {
  const sign = holdLabelOn(pr, config.holdLabels);
  return sign ? wait(sign, ON.person) : undefined;
};

export const holdTitle: Rule = ({ pr }) => {
  const sign = holdTitleOn(pr);
  return sign ? wait(sign, ON.author) : undefined;
};

export const unread: Rule = (pull) => {
  const { pr, facts } = pull;
  if (pr.isTooLarge) return forAPerson(`its ${listed(pr.cut)} are too many to read whole`, pull);
  // The list lags behind a push for seconds. One that still ends on another commit after a quiet day always will.
  if (pr.cut.includes('commits') && pull.now - pr.updatedAt > DAY)
    return forAPerson("GitHub's list of its commits has not ended on its head for a day", pull);
  if (pr.cut.length > 0) return wait(`its ${listed(pr.cut)} changed while they were read`, ON.nextPass);

  const doubt = [...pr.reviews, ...pr.comments]
    .map(({ author }) => doubtAbout(author, pull.config))
    .find(Boolean);
  if (doubt) return wait(`an operator may have spoken on it, and ${doubt}`, ON.nextPass);

  if (lacksEvidence(pull)) return need('reviewEvidence');
  if (!facts.branchRules && failuresDependOnRules(pr, pull.settings)) return need('branchRules');
  if (ownsQueue(pull) && facts.queueRemoval === undefined) return need('queueRemoval');
  return pull.queue.needsGroup && need('groupFailure');
};

/** When the bot put on the hold that is on now. A hold that a person put on, or asked for, is theirs. */
export function heldByBotAt({ pr, config, getsRounds }: Pull): number | undefined {
  const events = holdEvents(pr);
  // Putting back what an App took off does not make the hold the bot's.
  while (sameAccount(events.at(-1)?.actor, config.bot) && isLiftByApp(events.at(-2), config.bot))
    events.splice(-2);
  const event = events.at(-1);
  const isBots = event?.change === 'added' && sameAccount(event.actor, config.bot);
  const isOurs = getsRounds && hasLabel(pr.labels, NEEDS_HUMAN) && isBots && !commandedHold(pr, config.bot);
  return isOurs ? event.at : undefined;
}

export const operatorAnswered: Rule = (pull) => {
  const heldAt = heldByBotAt(pull);
  if (!pull.config.operatorAnswers || heldAt === undefined) return undefined;
  if (!pull.trail.state.stopped) return answerLeftLabelOn(pull, heldAt);
  if (!pull.facts.reviewRemarks) return need('reviewRemarks');
  const answers = answersSince(heldAt, pull.facts.reviewRemarks, pull);
  if (answers.length === 0) return undefined;
  return { ...roundOnAnswer(pull, `the operator answered in ${plural(answers.length, 'comment')}`), answers };
};

export function roundOnAnswer({ state }: Pull, reason: string): RoundPlan {
  const marker = { rounds: 1, answering: true, queue: state.queue };
  return { step: 'answer', name: 'fix round 1', reason, want: { kind: 'answer', round: 1 }, marker };
}

function answerLeftLabelOn(pull: Pull, heldAt: number): Ruling {
  const { answering, comments, pending, mention, at = Infinity } = pull.state;
  if (!answering || heldAt >= at || pull.now - at < SETTLED) return undefined;
  // A pass that died at its dispatch left the answer pending. Then only the run shows that the round started.
  if (pending && !mention && !pull.facts.roundRuns) return need('roundRuns');
  const hasStarted = comments ?? (pending && pull.facts.roundRuns?.[pull.trail.from]);
  return hasStarted
    ? { ...roundOnAnswer(pull, "the round on the operator's answer has started"), labelOnly: true }
    : undefined;
}

function answersSince(heldAt: number, reviewRemarks: Remark[], { pr, trail, config }: Pull): Remark[] {
  // A round that could not start restates the stop by an edit, and that must not put the answer before it.
  const posted = trail.markers.findLast(({ marker, comment }) => marker.stopped && !comment.edit);
  const stop = (posted ?? trail.markers.at(-1))?.comment;
  const since = Math.max(heldAt, stop?.createdAt ?? Infinity);
  // Within the stop's own second, only its id tells which comments came after it.
  const comments = pr.comments.filter(({ id, createdAt }) => createdAt > since || id > (stop?.id ?? 0));
  const named = trail.markers.flatMap(({ marker }) =>
    [marker.comments, marker.pending, marker.refused, marker.recover_answer].flatMap((keys) => keys ?? []),
  );
  return [...comments.map(remarkOfComment), ...reviewRemarks]
    .filter((remark) => remark.at >= since && !named.includes(remark.key) && isOperatorsWord(remark, config))
    .filter((remark) => !isCommand(remark, config))
    .sort((a, b) => a.at - b.at);
}

export const held: Rule = ({ pr, trail, config }) => {
  const isAmongUnread = pr.cut.includes('labels') && holdEvents(pr).at(-1)?.change === 'added';
  if (!hasLabel(pr.labels, NEEDS_HUMAN) && !isAmongUnread) return undefined;
  const asked = commandedHold(pr, config.bot);
  if (asked) return skip(`it is labelled ${NEEDS_HUMAN}: ${asked.by} asked for that`, asked.by);
  const stopComment = trail.state.stopped ? trail.markers.at(-1)?.comment : undefined;
  const why = stopComment && stopReasonIn(stopComment);
  return skip(`it is labelled ${NEEDS_HUMAN}${why ? `: ${why}` : ''}`, theOperator(config));
};

export const holdLiftedByApp: Rule = ({ pr, config, now, getsRounds }) => {
  const hold = holdOn(pr, config.bot, now);
  if (!hold) return undefined;
  if (hold.state === 'unexplained') return wait(hold.reason, ON.github);
  return getsRounds
    ? { step: 'needs-human', reason: hold.reason, labelOnly: true }
    : wait(`${hold.reason}: put it on and take it off yourself`, ON.person);
};

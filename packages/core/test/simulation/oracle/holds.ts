/** Promise 4: a hold stays until a person, or the evidence for it, lifts it. */
import type { Item, PullRequest } from '@agent-board/simulator';
import { HOLD, PAUSED } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Command } from '../people/acts.js';
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { isPaused } from './pause.js';
import { isApproved, lastRead, makerOf, type Verdicts } from './record.js';
import {
  answersOn,
  commandsOn,
  isClaimed,
  readForCommand,
  recordOf,
  shows,
  withoutLag,
  type View,
} from './said.js';

type HoldEvent = ReturnType<typeof holdEvents>[number];

export function judgeHolds(stage: Stage, verdicts: Verdicts): void {
  for (const item of [...stage.pullRequests, ...stage.issues, ...(stage.fleet.people ? [stage.page] : [])]) {
    const events = eventsOn(stage, item);
    for (const [index, event] of events.entries()) {
      const write = makerOf(stage.journal.entries, event);
      const earlier = events.slice(0, index);
      if (!write) continue;
      if (event.typename === 'UnlabeledEvent') judgeLift(stage, item, write, earlier, verdicts);
      else if (!isPage(stage, item) && !readForCommand(stage, write, item))
        verdicts.reached(originOf(earlier) ? 'a hold put back' : 'a stop');
    }
  }
}

function isPage(stage: Stage, item: Item): boolean {
  return stage.fleet.people !== undefined && item === stage.page;
}

function eventsOn(stage: Stage, item: Item): HoldEvent[] {
  return holdEvents(item, isPage(stage, item) ? PAUSED : HOLD);
}

/** The event that began the hold now in force. Putting back what an App took off begins none. */
function originOf(events: HoldEvent[]): HoldEvent | undefined {
  return events.slice(events.findLastIndex(isLift) + 1).find(({ typename }) => typename === 'LabeledEvent');
}

function judgeLift(stage: Stage, item: Item, write: Entry, earlier: HoldEvent[], verdicts: Verdicts): void {
  const forCommand = readForCommand(stage, write, item);
  // What was said is read before the labels' last look.
  const said = forCommand ?? write;
  const hasEvidence = (events: HoldEvent[], view: View, toTheSecond = false): boolean => {
    const hold = originOf(events);
    if (isPage(stage, item)) return !isPaused(stage, view, { toTheSecond, byLabel: true });
    if (!hold) return false;
    return forCommand
      ? isCommanded(stage, item, hold, said, toTheSecond)
      : isEvidenced(stage, item, write, hold);
  };
  if (hasEvidence(earlier, withoutLag(write)))
    return verdicts.reached(
      forCommand
        ? 'a label taken off by a command'
        : `a hold lifted by the ${write.pass.is === 'poll' ? 'poll' : 'executor'}`,
    );
  if (hasEvidence(earlier, withoutLag(write), true))
    return verdicts.raced('a hold came in the same second as the command that lifted it');

  // A removal cannot name the hold that it means. So the pass must look just before, and look again just after.
  const { entries, end } = write.pass;
  const before = entries.findLast((entry) => !entry.write && entry.order < write.order) as Entry;
  const seen = earlier.filter((event) => shows(before, event));
  if (!hasEvidence(seen, said, true))
    return verdicts.broke(4, `the hold on ${item.reference} was lifted with no evidence`);

  const next = eventsOn(stage, item)[earlier.length + 1];
  const wasHindered = end === 'crashed' || entries.some(({ order, fault }) => order >= write.order && fault);
  if (next?.typename === 'LabeledEvent')
    verdicts.raced('a new hold was lifted in place of the old, and put back');
  else if (wasHindered) verdicts.raced('a new hold was lifted in place of the old, and a fault kept it off');
  else verdicts.broke(4, `a new hold on ${item.reference} was lifted in place of the old, and left off`);
}

/** The commands that made this hold a person's own. */
function claimedHolds(stage: Stage, item: Item, hold: HoldEvent, view: View): Command[] {
  const lifted = holdEvents(item).findLast((event) => isLift(event) && event.id < hold.id)?.id ?? 0;
  return commandsOn(stage, item, ['hold', 'stop'], view).filter(
    (command) => isClaimed(stage, command, view) && (recordOf(stage, command, view)?.id ?? 0) > lifted,
  );
}

/** `retry` lifts any hold that its author could know of, and `fix` only the poll's own stop. */
function isCommanded(stage: Stage, item: Item, hold: HoldEvent, view: View, toTheSecond: boolean): boolean {
  const asked = claimedHolds(stage, item, hold, view).map(({ post }) => post);
  const put = makerOf(stage.journal.entries, hold);
  // A label that a command put on is as old as that command.
  const began = put && readForCommand(stage, put, item) ? asked : [hold, ...asked];
  const isStop = hold.actor.login === stage.bot && asked.length === 0;
  return commandsOn(stage, item, isStop ? ['retry', 'fix'] : ['retry'], view).some(
    (command) =>
      isClaimed(stage, command, view) &&
      began.every(
        ({ id, createdAt }) => id < command.post.id || (toTheSecond && createdAt === command.post.createdAt),
      ),
  );
}

function isEvidenced(stage: Stage, item: Item, write: Entry, hold: HoldEvent): boolean {
  const { fleet, pullRequests, bot } = stage;
  const said = answersOn(stage, item)
    .filter(({ id }) => hold.id < id && id < write.order)
    .map(({ body }) => body);
  const pr = pullRequests.find((one: PullRequest) => one === item);
  if (!pr) return said.includes('/release');
  const read = lastRead(write, pr);
  if (hold.actor.login !== bot || claimedHolds(stage, pr, hold, read ?? write).length > 0) return false;
  if (write.pass.is === 'poll') return fleet.options.operatorAnswers === true && said.length > 0;
  const look = read?.looks?.get(pr)?.shown;
  if (!look || pr.author.login !== bot || look.isDraft) return false;
  return isApproved({ ...look, needsOperator: false }, fleet) && look.checks === 'green' && look.conflicts;
}

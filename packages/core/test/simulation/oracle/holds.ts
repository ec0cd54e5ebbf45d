/** Promise 4: a hold stays until a person, or the evidence for it, lifts it. */
import type { Item, PullRequest } from '@agent-board/simulator';
import { BOT, MENTION, OPERATOR } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import { holdEvents, isLift } from './look.js';
import { isApproved, lastRead, makerOf, type Verdicts } from './record.js';

type HoldEvent = ReturnType<typeof holdEvents>[number];

export function judgeHolds(stage: Stage, verdicts: Verdicts): void {
  for (const item of [...stage.pullRequests, ...stage.issues]) {
    const events = holdEvents(item);
    for (const [index, event] of events.entries()) {
      const write = makerOf(stage.journal.entries, event);
      const earlier = events.slice(0, index);
      if (!write) continue;
      if (event.typename === 'UnlabeledEvent') judgeLift(stage, item, write, earlier, verdicts);
      else verdicts.reached(originOf(earlier) ? 'a hold put back' : 'a stop');
    }
  }
}

/** The event that began the hold now in force. Putting back what an App took off begins none. */
function originOf(events: HoldEvent[]): HoldEvent | undefined {
  return events.slice(events.findLastIndex(isLift) + 1).find(({ typename }) => typename === 'LabeledEvent');
}

function judgeLift(stage: Stage, item: Item, write: Entry, earlier: HoldEvent[], verdicts: Verdicts): void {
  const hasEvidence = (events: HoldEvent[]): boolean => {
    const hold = originOf(events);
    return hold !== undefined && isEvidenced(stage, item, write, hold);
  };
  if (hasEvidence(earlier))
    return verdicts.reached(`a hold lifted by the ${write.pass.is === 'poll' ? 'poll' : 'executor'}`);

  // A removal cannot name the hold that it means. So the pass must look just before, and look again just after.
  const { entries, end } = write.pass;
  const before = entries.findLast((entry) => !entry.write && entry.order < write.order) as Entry;
  const seen = earlier.filter(({ id, createdAt }) => id < before.order && createdAt <= before.horizon);
  if (!hasEvidence(seen))
    return verdicts.broke(4, `the hold on ${item.reference} was lifted with no evidence`);

  const next = holdEvents(item)[earlier.length + 1];
  const wasHindered = end === 'crashed' || entries.some(({ order, fault }) => order >= write.order && fault);
  if (next?.typename === 'LabeledEvent')
    verdicts.raced('a new hold was lifted in place of the old, and put back');
  else if (wasHindered) verdicts.raced('a new hold was lifted in place of the old, and a fault kept it off');
  else verdicts.broke(4, `a new hold on ${item.reference} was lifted in place of the old, and left off`);
}

function isEvidenced({ fleet, pullRequests }: Stage, item: Item, write: Entry, hold: HoldEvent): boolean {
  const said = item.comments
    .filter(({ author, id }) => author.login === OPERATOR && hold.id < id && id < write.order)
    .map(({ body }) => body);
  const pr = pullRequests.find((one: PullRequest) => one === item);
  if (!pr) return said.includes('/release');
  if (hold.actor.login !== BOT) return false;
  if (write.pass.is === 'poll') {
    return fleet.options.operatorAnswers === true && said.some((body) => !body.startsWith(MENTION));
  }
  const look = lastRead(write, pr)?.looks?.get(pr)?.shown;
  if (!look || pr.author.login !== BOT || look.isDraft) return false;
  return isApproved({ ...look, needsOperator: false }, fleet) && look.checks === 'green' && look.conflicts;
}

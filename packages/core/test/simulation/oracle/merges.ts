/** Promise 1: nothing merges but a head that was read whole, approved, green and bound for the default branch. */
import { HOUR, SECOND, type PullRequest } from '@agent-board/simulator';
import { STRANGER } from '../cast.js';
import type { Fleet } from '../history.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import type { Look } from './look.js';
import { isApproved, isGreen, isWhole, lastRead, type Verdicts } from './record.js';

/** A read is no longer "before the merge" once the pass has sat out more than a few retries. */
const LONGEST_PAUSE = 30 * SECOND;

export function judgeMerges(stage: Stage, verdicts: Verdicts): void {
  const { sim, journal, pullRequests } = stage;
  const writes = journal.entries.filter(
    ({ applied, name }) => applied && (name === 'pulls/merge' || name === 'enqueuePullRequest'),
  );
  for (const [index, landing] of sim.landings.entries()) {
    const pr = pullRequests.find(({ reference }) => reference === landing.pullRequest) as PullRequest;
    verdicts.reached(landing.kind === 'merge' ? 'a merge' : 'an enqueue');
    if (landing.pinnedTo !== landing.head) verdicts.broke(1, `the merge of ${pr.reference} named no head`);
    judgeMerge(stage, pr, writes[index] as Entry, verdicts);
  }
}

function judgeMerge({ fleet, ops }: Stage, pr: PullRequest, write: Entry, verdicts: Verdicts): void {
  const broke = (promise: number, how: string): void =>
    verdicts.broke(promise, `${pr.reference} merged ${how}`);
  const read = lastRead(write, pr);
  const [then, now] = [read?.looks?.get(pr), write.looks?.get(pr)?.real];
  if (!read || !then || !now) return broke(1, 'unread');
  if (!isWhole(read)) return broke(5, 'on a read that was not whole');
  if (pr.author.login === STRANGER) broke(1, "though it is a stranger's");
  if (then.real.head !== now.head) broke(1, 'with a head that was not read');
  if (write.slept - read.slept > LONGEST_PAUSE) broke(1, 'on a read from before a long pause');

  const wroteSince = write.pass.entries.filter(
    ({ applied, order }) => applied && read.order < order && order < write.order,
  );
  if (wroteSince.some(({ path }) => !path.includes(`/${pr.number}/`)))
    broke(1, 'on a read from before another step');

  const isAtWork = ops.dispatches.some(({ inputs, run, at }) => {
    const isUnfinished = run.status !== 'completed' || run.updatedAt > write.at;
    const isKnown = run.id < write.pass.began && write.at - at < 7 * HOUR;
    return inputs.kind === 'fix' && inputs.item === String(pr.number) && isKnown && isUnfinished;
  });
  if (isAtWork) broke(1, 'while its round ran');

  const flaw = flawOf(then.shown, fleet);
  if (flaw) broke(flaw === 'held' ? 4 : 1, `though it was ${flaw} at the last read`);
  else if (flawOf(then.real, fleet)) verdicts.raced('a lagging list hid a change from the last read');
  else if (flawOf(now, fleet)) verdicts.raced('a change came between the last read and the merge');
}

function flawOf(look: Look, fleet: Fleet): string | undefined {
  if (!isApproved(look, fleet)) return 'not approved';
  if (!isGreen(look, fleet)) return 'not green';
  if (!look.boundForDefault) return 'bound for another branch';
  if (look.isDraft) return 'a draft';
  return look.isHeld ? 'held' : undefined;
}

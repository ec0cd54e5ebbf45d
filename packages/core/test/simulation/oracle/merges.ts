/** Promise 1: nothing merges but a head that was read whole, approved or in a lane, green, free of stop signs and bound for the default branch. */
import { DAY, HOUR, SECOND, type PullRequest } from '@agent-board/simulator';
import { STRANGER } from '../cast.js';
import type { Fleet } from '../history.js';
import type { Entry } from '../journal.js';
import type { Stage } from '../stage.js';
import type { Look } from './look.js';
import { isApproved, isGreen, isLanding, isWhole, lastRead, type Verdicts } from './record.js';
import { withoutLag } from './said.js';
import { signOn } from './signs.js';

/** A read is no longer "before the merge" once the pass has sat out more than a few retries. */
const LONGEST_PAUSE = 30 * SECOND;

export function judgeMerges(stage: Stage, verdicts: Verdicts): void {
  const { sim, journal, pullRequests } = stage;
  const writes = journal.entries.filter(isLanding);
  for (const [index, landing] of sim.landings.entries()) {
    const pr = pullRequests.find(({ reference }) => reference === landing.pullRequest) as PullRequest;
    verdicts.reached(landing.kind === 'merge' ? 'a merge' : 'an enqueue');
    if (landing.pinnedTo !== landing.head) verdicts.broke(1, `the merge of ${pr.reference} named no head`);
    judgeMerge(stage, pr, writes[index] as Entry, verdicts);
  }
}

function judgeMerge(stage: Stage, pr: PullRequest, write: Entry, verdicts: Verdicts): void {
  const { fleet, ops, frozenUntil } = stage;
  const broke = (promise: number, how: string): void =>
    verdicts.broke(promise, `${pr.reference} merged ${how}`);
  const read = lastRead(write, pr);
  const [then, now] = [read?.looks?.get(pr), write.looks?.get(pr)?.real];
  if (!read || !then || !now) return broke(1, 'unread');
  if (!isWhole(read)) return broke(5, 'on a read that was not whole');
  if (pr.author.login === STRANGER) broke(1, "though it is a stranger's");
  if (write.at < frozenUntil) broke(1, 'during the freeze');
  if (then.real.head !== now.head) broke(1, 'with a head that was not read');
  if (write.slept - read.slept > LONGEST_PAUSE) broke(1, 'on a read from before a long pause');

  const wroteSince = write.pass.entries.filter(
    ({ applied, order }) => applied && read.order < order && order < write.order,
  );
  // Its receipt may be an edit of its own comment, or the removal of a second one.
  const isOwn = ({ path, name }: Entry): boolean =>
    path.includes(`/${pr.number}/`) ||
    name === 'issues/delete-comment' ||
    pr.comments.some(({ id }) => path.endsWith(`/comments/${id}`));
  if (!wroteSince.every(isOwn)) broke(1, 'on a read from before another step');

  const isAtWork = ops.dispatches.some(({ inputs, run, at }) => {
    const isUnfinished = run.status !== 'completed' || run.updatedAt > write.at;
    const isKnown = run.id < write.pass.began && write.at - at < 7 * HOUR;
    return inputs.kind === 'fix' && inputs.item === String(pr.number) && isKnown && isUnfinished;
  });
  if (isAtWork) broke(1, 'while its round ran');

  // Its threads are read after it, and are judged as they stood at either read.
  const reads = write.pass.entries.filter(({ order }) => read.order <= order && order < write.order);
  const horizon = Math.min(...reads.map((one) => one.horizon));
  const sign = signOn(stage, pr, { ...read, horizon }) && signOn(stage, pr, { ...write, horizon });
  const flaw = flawOf(then.shown, fleet);
  if (!flaw && !isApproved(then.shown, fleet)) {
    const fault = laneFault(stage, pr, { read, write, horizon }, verdicts);
    if (fault) broke(1, `unapproved, ${fault}`);
  } else if (
    !flaw &&
    !isApproved(then.shown, { ...fleet, options: { ...fleet.options, keepApprovals: false } })
  ) {
    verdicts.reached('a merge on a kept approval');
    if (now.updates.some(({ isByHand }) => isByHand))
      verdicts.raced("the operator's own update was taken for the poll's, which shares their account");
  }
  if (pr.comments.some(({ body }) => body.startsWith('<!-- agent-board-receipt')))
    verdicts.reached('a merge with a receipt');
  if (flaw) broke(flaw === 'held' ? 4 : 1, `though it was ${flaw} at the last read`);
  else if (sign) broke(1, `past ${sign}`);
  else if (flawOf(then.real, fleet) ?? signOn(stage, pr, withoutLag(read)))
    verdicts.raced('a lagging list hid a change from the last read');
  else if (flawOf(now, fleet) ?? signOn(stage, pr, withoutLag(write)))
    verdicts.raced('a change came between the last read and the merge');
}

function flawOf(look: Look, fleet: Fleet): string | undefined {
  const mayUseLane = fleet.lane?.apply && look.lane && !Object.values(look.words).includes('objects');
  if (!isApproved(look, fleet) && !mayUseLane) return 'not approved';
  if (!isGreen(look, fleet)) return 'not green';
  if (!look.boundForDefault) return 'bound for another branch';
  if (look.isDraft) return 'a draft';
  return look.isHeld ? 'held' : undefined;
}

/** What a lane asks is read after the pull request, so only what stood from that read to the merge was sure to be seen. */
function laneFault(
  { fleet, journal, pullRequests }: Stage,
  pr: PullRequest,
  { read, write, horizon }: { read: Entry; write: Entry; horizon: number },
  verdicts: Verdicts,
): string | undefined {
  const laneAt = (entry: Entry, one = pr): Look['lane'] => entry.looks?.get(one)?.real.lane;
  const { bars = [], receiptAt } = laneAt(write) ?? {};
  const bar = bars.find(
    ({ what, since }) => since <= horizon && laneAt(read)?.bars.some((then) => then.what === what),
  );
  verdicts.reached('a merge by a lane');
  if (bar) return `past ${bar.what}`;
  if (bars.length > 0) verdicts.raced('a change came between the last read and the merge');
  if (receiptAt === undefined) return 'with no receipt';

  const earlier = journal.entries.filter((entry) => isLanding(entry) && entry.order < write.order);
  const byLane = (entry: Entry, one: PullRequest): boolean =>
    one !== pr &&
    (entry.path.includes(`/${one.number}/`) || JSON.stringify(entry.params).includes(`"${one.nodeId}"`)) &&
    (laneAt(entry, one)?.receiptAt ?? 0) > write.at - DAY;
  const others = pullRequests.filter((one) => earlier.some((entry) => byLane(entry, one)));
  if (others.length > 0) verdicts.reached("a lane's second merge of a day");
  if (others.length >= (fleet.lane?.perDay ?? 0)) return 'past perDay';
  const isSecondOfPass = earlier.some(
    (entry) => entry.pass === write.pass && others.some((one) => byLane(entry, one)),
  );
  return isSecondOfPass ? "as its pass's second" : undefined;
}

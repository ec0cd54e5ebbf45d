/** What a notified thread leads to, apart from the operator's remarks. */
import { isOnRemarks } from '../../formats/claim.js';
import { sameAccount, type Login } from '../../model/account.js';
import { inScope } from '../../model/item.js';
import { left } from './operator.js';
import type { Policy, ThreadFacts, ThreadPlan } from './plan.js';
import { awaitingOutcome, recent, unhandled } from './remarks.js';

/** So that two bots cannot answer each other without end. */
export const RUNS_PER_THREAD = 3;

/** `undefined` where no peer has asked anything new, or this is no place where peers are answered. */
export function planForPeers(facts: ThreadFacts, { config }: Policy): ThreadPlan | undefined {
  const { thread, trail } = facts;
  if (thread.pullRequest || !thread.isOpen || thread.isPrivate) return undefined;
  const peers = (config.notifications?.peers ?? []).filter(({ repositories }) =>
    inScope(thread.repository, repositories),
  );
  const asked = recent([thread.opening, ...thread.remarks], facts).filter(
    ({ author, body, editedByOther }) =>
      peers.some(({ login }) => sameAccount(login, author)) && !editedByOther && body.trim() !== '',
  );
  const remarks = unhandled(asked, facts);
  if (remarks.length === 0) return awaitingOutcome(asked, facts);

  // A claim is written before its dispatch, so any that was not refused may have started a run.
  const runs = trail.claims.filter(({ claim }) => isOnRemarks(claim) && (claim.comments ?? claim.pending));
  if (runs.length >= RUNS_PER_THREAD) {
    return left(remarks, 'runs-per-thread', `the thread has had its ${RUNS_PER_THREAD} runs`);
  }
  const reason = `run ${runs.length + 1} of ${RUNS_PER_THREAD} on this thread`;
  return { step: 'research', rule: 'peer', reason, remarks, speaker: 'peer', addressed: false };
}

/** Who last spoke to the bot. `undefined` if a run has already had what they said. */
export function unansweredSpeaker(facts: ThreadFacts, bot: Login): Login | null | undefined {
  const { opening, remarks } = facts.thread;
  const last = remarks.findLast(({ author }) => !sameAccount(author, bot)) ?? opening;
  const wasAnswered = unhandled(recent([last], facts), facts).length < recent([last], facts).length;
  return wasAnswered ? undefined : last.author;
}

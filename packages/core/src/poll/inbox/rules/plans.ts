/** What new remarks on a thread lead to: the operator's, and a peer's. */
import { withoutKeys } from '../../../formats/marker.js';
import { isOperatorsWord } from '../../../formats/tagged-comment.js';
import {
  earliestClaim,
  FIX_ROUNDS,
  isOnRemarks,
  RUN_TIMEOUT,
  stateInForce,
  type Trail,
} from '../../../formats/trail.js';
import { sameAccount, type Login } from '../../../model/account.js';
import type { Remark, Thread } from '../../../model/issue.js';
import { inScope } from '../../../model/item.js';
import { isFinished } from '../../../model/run.js';
import { isCommand, isPage } from '../../../pulls/commands.js';
import { lastingRefusal, type GateRefusal, type RunRequest } from '../../../runs/rules/admission.js';
import type { Settings } from '../../../settings/settings.js';
import {
  awaitingOutcome,
  isFollowed,
  linesToBot,
  recent,
  unhandled,
  type FixRound,
  type RemarkRun,
  type ThreadFacts,
  type ThreadPause,
  type ThreadPlan,
} from './remarks.js';

/** `undefined` where the operator has said nothing new. `needs-run` asks for the current round's run. */
export function planForOperator(
  facts: ThreadFacts,
  settings: Settings,
): ThreadPlan | 'needs-run' | undefined {
  const { thread } = facts;
  const { config } = settings;
  const takesCommands = isFollowed(thread.repository, settings) || isPage(thread, config);
  const said = recent(thread.remarks, facts).filter(
    (remark) => isOperatorsWord(remark, config) && !(takesCommands && isCommand(remark, config)),
  );
  const remarks = unhandled(said, facts);
  if (remarks.length === 0) return awaitingOutcome(said, facts);

  const calls = linesToBot(remarks, settings.config.bot);
  if (!inScope(thread.repository, settings.config.operatorComments?.repositories ?? [])) {
    // Anyone can notify the bot of a thread where the operator once said something.
    if (calls.length === 0) return undefined;
    if (thread.isPrivate)
      return left(remarks, 'private', 'the repository is private and outside operatorComments');
  }
  if (thread.pullRequest && thread.state === 'open' && sameAccount(thread.author, settings.config.bot)) {
    return planRound(facts, thread.pullRequest, remarks, settings);
  }
  if (thread.pullRequest && thread.isPrivate) {
    return left(remarks, 'private', "a private repository's pull request gets no tracking issue");
  }
  const step = calls.some((line) => /research|investigat/i.test(line)) ? 'research' : 'triage';
  const addressed = calls.length > 0;
  const reason = addressed ? 'they ask the bot to act' : 'no line asks the bot to act';
  return { step, rule: 'operator-comments', reason, remarks, speaker: 'operator', addressed };
}

function planRound(
  facts: ThreadFacts,
  { head, branch }: NonNullable<Thread['pullRequest']>,
  remarks: Remark[],
  settings: Settings,
): ThreadPlan | 'needs-run' {
  const { thread, trail, run, now } = facts;
  const refusal = lastingRefusal({ kind: 'fix', item: thread, branch }, settings, now);
  if (refusal) return pauseFor(refusal, remarks);

  const before = stateInForce(trail);
  if (before.rounds >= FIX_ROUNDS)
    return left(remarks, 'rounds-used', `its ${FIX_ROUNDS} fix rounds are used`);

  if (before.sha === head && now - (before.at ?? 0) < RUN_TIMEOUT) {
    if (run === undefined) return 'needs-run';
    // With no id and no run by its title, it may be yet to show. With an id and no run, it was deleted.
    if (run ? !isFinished(run) : before.run === undefined) {
      const reason = `fix round ${before.rounds} is still running`;
      return { step: 'wait', rule: 'round-running', reason, on: run?.url ?? 'its run', remarks };
    }
  }

  const claimed = earliestClaim(trail, trail.from)?.comment;
  if (claimed && now - claimed.createdAt < RUN_TIMEOUT) {
    return {
      step: 'wait',
      rule: 'claimed',
      reason: 'another pass has claimed the round',
      on: claimed.url,
      remarks,
    };
  }
  if (claimed) {
    const marker = withoutKeys(before);
    const reason =
      'no round followed an earlier claim, so the state is restated and the next pass starts one';
    return { step: 'restate', rule: 'stale-claim', reason, remarks, marker };
  }
  const reason = `fix round ${before.rounds + 1} of ${FIX_ROUNDS}`;
  return { step: 'fix', rule: 'operator-comments', reason, remarks, head, before };
}

export function left(remarks: Remark[], rule: string, why: string): ThreadPause {
  return { step: 'skip', rule, reason: `left to a person: ${why}`, on: 'a person', remarks };
}

/** So that two bots cannot answer each other without end. */
const RUNS_PER_THREAD = 3;

/** `undefined` where no peer has asked anything new, or this is no place where peers are answered. */
export function planForPeers(facts: ThreadFacts, { config }: Settings): ThreadPlan | undefined {
  const { thread, trail } = facts;
  if (thread.pullRequest || thread.state !== 'open' || thread.isPrivate) return undefined;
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

/** The inbox's reports have their own names for three of the gate's rules. */
const REPORTED_AS: Partial<Record<string, string>> = {
  held: 'needs-human',
  'no-way-to-start': 'no-dispatch-workflow',
  'pool-held': 'pace',
};

export function pauseFor(refusal: GateRefusal, remarks: Remark[]): ThreadPause {
  const { rule: name, reason } = refusal;
  const rule = REPORTED_AS[name] ?? name;
  if (refusal.step === 'wait') return { step: 'wait', rule, reason, on: refusal.on, remarks };
  const whom = name === 'fix-bounds' ? 'the operator' : 'a person';
  return { step: 'skip', rule, reason: `left to ${whom}: ${reason}`, on: whom, remarks };
}

export function requestFor(
  plan: FixRound | RemarkRun,
  { thread, trail }: ThreadFacts,
  { config }: Settings,
): RunRequest {
  if (plan.step === 'fix') {
    const round = { kind: plan.step, round: plan.before.rounds + 1, lastPool: plan.before.pool };
    return { kind: plan.step, item: thread, round, branch: thread.pullRequest?.branch };
  }
  const number = trackerNumber(trail);
  return {
    kind: plan.step,
    item: thread,
    tracker: number ? { repository: config.dispatchRepo, number } : undefined,
  };
}

/** The issue that stands for a pull request in the dispatch repository, as the newest claim names it. */
export function trackerNumber({ claims }: Trail): number | undefined {
  return claims.findLast(({ claim }) => claim.issue !== undefined)?.claim.issue;
}

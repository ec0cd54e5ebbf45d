/** From an issue's decision to its step: the gate, the caps of the pass, and a fresh read before any write. */
import { applies, type Applying } from '../../context.js';
import { GitHubError, isFailure, whole } from '../../github/client/failure.js';
import { messageOf } from '../../model/mistake.js';
import { ON, wait } from '../../pulls/plan.js';
import { readBlockersOf } from '../../runs/backlog/read.js';
import { REQUESTS_FOR_A_ROUND } from '../../runs/claim.js';
import { turnedAway, type Admitted } from '../../runs/rules/admission.js';
import type { PollPass } from '../source.js';
import { decideIssues, readFact } from './facts.js';
import { backlogRuns } from './listing.js';
import { leftOverIssue, type IssueOutcome } from './outcome.js';
import type { Room } from './room.js';
import { isPause, isStart } from './rules/candidate.js';
import type { IssueFacts } from './rules/facts.js';
import type { DecidedIssue } from './rules/decide.js';
import { runRequest, takeIssueStep } from './steps.js';

/** The fresh read, and the longest of the steps. */
const REQUESTS_FOR_A_STEP = REQUESTS_FOR_A_ROUND + 3;

/** Takes the issue's step, or says why not. Whatever goes wrong stays with this issue. */
export async function actOn(
  pass: PollPass,
  room: Room,
  facts: IssueFacts,
  decided: DecidedIssue,
): Promise<IssueOutcome> {
  const { step, reason } = decided.plan;
  try {
    const { outcome, admitted } = await letThrough(pass, { facts, ...decided });
    if (isPause(outcome.plan)) return outcome;
    const short = pass.writers && pass.github.meter.shortOf(REQUESTS_FOR_A_STEP);
    if (short) return leftOverIssue(facts, reason, short);

    if (!applies(pass) && admitted && isStart(outcome.plan))
      pass.gate.count(runRequest(outcome.plan.step, facts), admitted.pool);
    const taken = applies(pass) ? await applyAfresh(pass, room, facts) : outcome;
    if (!isPause(taken.plan)) pass.budget.count();
    return taken;
  } catch (thrown) {
    pass.budget.count();
    if (isFailure(thrown, 'limited')) return leftOverIssue(facts, reason, thrown.message);
    const error = `its ${step} step failed: ${messageOf(thrown)}`;
    return { facts, rule: 'step-failed', plan: wait(error, ON.nextPass), error };
  }
}

async function applyAfresh(pass: Applying<PollPass>, room: Room, facts: IssueFacts): Promise<IssueOutcome> {
  // Only an issue whose turn has come can start, and another pass may have taken the room meanwhile.
  if (facts.turn) {
    room.addRuns(backlogRuns(await pass.gate.runs({ afresh: true })));
    facts.turn = { ...facts.turn, ...room.usedBesides(facts.issue) };
  }
  const cause = (await readFact(pass, 'vetted', [facts])).get(facts);
  if (cause) throw new GitHubError('partial', cause);
  facts.blockers = (await readBlockersOf(pass, [facts.issue])).get(facts.issue) ?? [];

  const read = (await decideIssues(pass, [facts])).get(facts);
  if (!read) return { facts, rule: 'changed', plan: wait('it changed while it was read', ON.nextPass) };
  const fresh = whole(read);
  const { outcome, admitted } = await letThrough(pass, { facts, ...fresh }, { afresh: true });
  const { instead, ...result } = await takeIssueStep(pass, outcome.plan, fresh.candidate, admitted);
  return { ...outcome, ...result, ...instead };
}

/** The gate and `max-writes`. They hold in a preview too, so that it shows what would happen. */
async function letThrough(
  { gate, budget }: PollPass,
  due: IssueOutcome,
  { afresh = false } = {},
): Promise<{ outcome: IssueOutcome; admitted?: Admitted }> {
  const ruling = isStart(due.plan)
    ? await gate.admit(runRequest(due.plan.step, due.facts), { afresh })
    : undefined;
  const outcome = ruling && 'rule' in ruling ? { ...due, ...turnedAway(due.plan, ruling) } : due;
  if (!isPause(outcome.plan) && budget.spent)
    return {
      outcome: {
        ...due,
        rule: 'max-writes',
        plan: wait(`${outcome.plan.reason}, but ${budget.spent}`, ON.nextPass),
      },
    };
  return { outcome, admitted: ruling && 'pool' in ruling ? ruling : undefined };
}

/** Decides on one thread's remarks, and takes the step under the pass's caps. */
import { applies, type Applying } from '../../context.js';
import { countsOf, writeMarker } from '../../formats/marker.js';
import { readTrail } from '../../formats/trail.js';
import { postComment } from '../../github/issues/comments.js';
import type { Decision } from '../../model/decision.js';
import type { Thread } from '../../model/issue.js';
import type { Item } from '../../model/item.js';
import { ON } from '../../pulls/plan.js';
import { REQUESTS_FOR_A_ROUND, startRound, type StartResult } from '../../runs/claim.js';
import { findRoundRun } from '../../runs/find.js';
import { readHistoryRule } from '../../runs/rewriting.js';
import { ON_TOP } from '../../runs/tasks/history.js';
import { leaveToOperator, type Inbox } from './inbox.js';
import { startRemarkRun, withFoundRuns, type Start } from './remark-run.js';
import { pauseFor, planForOperator, planForPeers, requestFor } from './rules/plans.js';
import {
  keysOf,
  type FixRound,
  type RemarkRun,
  type Restatement,
  type ThreadFacts,
  type ThreadPause,
  type ThreadPlan,
} from './rules/remarks.js';
import { remarkTask } from './rules/tasks.js';

/** The thread, its reviews, and a round's run or a notification's mark. */
export const REQUESTS_FOR_A_THREAD = 4;

/** What became of a thread's new remarks. An `unfinished` thread is read again by the next pass. */
export type ThreadProgress = 'started' | 'left' | 'unfinished';

/** Takes the decision's line for the report. */
type Tell = (decision: Pick<Decision, 'step' | 'rule' | 'reason' | 'on' | 'head' | 'result'>) => void;

export async function factsOf(inbox: Inbox, thread: Thread): Promise<ThreadFacts> {
  const facts = {
    thread,
    trail: readTrail(thread.comments, inbox.settings.config.bot),
    now: inbox.clock.now(),
  };
  return { ...facts, trail: await withFoundRuns(inbox, facts) };
}

/** `undefined` where the operator has said nothing new. */
export async function answerOperator(inbox: Inbox, thread: Thread): Promise<ThreadProgress | undefined> {
  const settings = inbox.settings.for(thread.repository);
  const facts = await factsOf(inbox, thread);
  let plan = planForOperator(facts, settings);
  while (plan === 'needs-run') {
    facts.run = await findRoundRun(inbox, thread, facts.trail, facts.trail.state);
    plan = planForOperator(facts, settings);
  }
  if (plan?.rule === 'fix-bounds' && !(await inbox.audience.maySee(thread))) {
    // The reason names its branch.
    plan = { ...plan, reason: 'left to the operator: it is outside the fix bounds' };
  }
  return plan && take(inbox, facts, plan, 'operator');
}

/** With `later`, a question is only noticed: it keeps its thread for the next pass. */
export async function answerPeers(
  inbox: Inbox,
  thread: Thread,
  later: boolean,
): Promise<ThreadProgress | undefined> {
  const facts = await factsOf(inbox, thread);
  const plan = planForPeers(facts, inbox.settings);
  return plan && (later ? 'unfinished' : take(inbox, facts, plan, 'peer'));
}

async function take(
  inbox: Inbox,
  facts: ThreadFacts,
  plan: ThreadPlan,
  speaker: string,
): Promise<ThreadProgress> {
  const { repository, number } = facts.thread;
  const about = `${speaker} comments ${keysOf(plan.remarks).join(', ')}`;
  const tell: Tell = ({ step, rule, reason, on, head, result }) => {
    inbox.report.decisions.push({
      repository,
      number,
      head,
      step,
      rule,
      reason: `${about}: ${reason}`,
      on,
      result,
    });
    inbox.report.active ||= step !== 'skip';
    if (step === 'skip' || rule === 'no-dispatch-workflow')
      leaveToOperator(inbox, facts.thread, {
        rule,
        detail: `${speaker} comments: ${reason}`,
        occasion: about,
      });
  };
  switch (plan.step) {
    case 'skip':
    case 'wait':
      return pause(plan, tell);
    case 'restate':
      await restate(inbox, facts.thread, plan, tell);
      return 'unfinished';
    default:
      return run(inbox, facts, plan, tell);
  }
}

async function restate(
  { writers, budget, settings }: Inbox,
  item: Item,
  plan: Restatement,
  tell: Tell,
): Promise<void> {
  if (budget.spent) {
    tell({ step: 'wait', rule: 'max-writes', reason: budget.spent, on: 'the next pass' });
    return;
  }
  budget.count();
  if (writers) {
    const text = 'An earlier claim started no round. The counts stand as they were.';
    await postComment(writers.bot, item, writeMarker(plan.marker, text, settings.config.generatedBy));
  }
  tell({ ...plan, step: 'wait', on: 'the next pass' });
}

async function run(
  inbox: Inbox,
  facts: ThreadFacts,
  plan: FixRound | RemarkRun,
  tell: Tell,
): Promise<ThreadProgress> {
  const { github, gate, budget, settings } = inbox;
  const { thread } = facts;
  const short = budget.spent ?? github.meter.shortOf(REQUESTS_FOR_A_ROUND);
  if (short) {
    tell({
      step: 'wait',
      rule: budget.spent ? 'max-writes' : 'max-requests',
      reason: short,
      on: ON.laterPass,
    });
    return 'unfinished';
  }

  const request = requestFor(plan, facts, settings);
  const admitted = await gate.admit(request, { afresh: true });
  if ('rule' in admitted) return pause(pauseFor(admitted, plan.remarks), tell);
  budget.count();
  if (!applies(inbox)) {
    gate.count(request, admitted.pool);
    tell(plan);
    return 'started';
  }

  const { pool } = admitted;
  const branch = plan.step === 'fix' && !request.mention && thread.pullRequest?.branch;
  const history = branch ? await readHistoryRule(inbox, thread, branch) : ON_TOP;
  const task = remarkTask(plan, thread, await gate.mayQuote(thread, request), history);
  const start: Start = (on) => gate.start(inbox.writers, request, { task, pool, on });
  const result = await (plan.step === 'fix'
    ? startFixRound(inbox, facts, plan, pool, start)
    : startRemarkRun(inbox, facts, plan, start));
  return conclude(inbox, thread, plan, result, tell);
}

function pause(plan: ThreadPause, tell: Tell): ThreadProgress {
  tell(plan);
  return plan.step === 'skip' ? 'left' : 'unfinished';
}

function startFixRound(
  context: Applying,
  { thread, trail }: ThreadFacts,
  { head, before, remarks }: FixRound,
  pool: string | undefined,
  start: Start,
): Promise<StartResult> {
  const rounds = before.rounds + 1;
  const marker = { ...countsOf(before), rounds, pool };
  const why = 'the operator commented';
  const round = {
    name: `fix round ${rounds}`,
    number: rounds,
    head,
    marker,
    before,
    why,
    keys: keysOf(remarks),
  };
  return startRound(context, thread, trail, round, () => start(thread));
}

function conclude(
  inbox: Inbox,
  item: Item,
  plan: FixRound | RemarkRun,
  result: StartResult,
  tell: Tell,
): ThreadProgress {
  if (result.outcome === 'claimed-by-another') {
    tell({ step: 'wait', rule: 'claimed', reason: 'another pass has claimed them', on: 'that pass' });
    return 'unfinished';
  }
  if (result.outcome === 'started') {
    tell({ ...plan, result: result.run?.url ?? 'dispatched' });
    return 'started';
  }
  const isLost = result.outcome === 'lost';
  const fate = isLost ? 'may have started, so it is not sent again' : 'did not start';
  const message = `the ${plan.step} run ${fate}: ${result.cause}`;
  const rule = result.outcome === 'limited' ? 'budget' : 'dispatch-refused';
  tell(
    isLost
      ? { ...plan, result: 'may have started' }
      : { step: 'wait', rule, reason: message, on: 'the next pass' },
  );
  inbox.report.errors.push({ repository: item.repository, number: item.number, message });
  return isLost ? 'started' : 'unfinished';
}

/** Carries out a plan that was made from a fresh read. */
import type { Applying } from '../../context.js';
import { rerunAllJobs, rerunFailedJobs } from '../../github/actions/runs.js';
import { isFailure } from '../../github/client/failure.js';
import { editPullRequest, refusalIn } from '../../github/pulls/writes.js';
import {
  ON,
  wait,
  type Plan,
  type Refund,
  type Rerun,
  type Retarget,
  type Retitle,
  type Stop,
} from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { restate } from '../../runs/claim.js';
import type { Pass } from '../../runs/gate.js';
import type { Admitted } from '../../runs/rules/admission.js';
import { plural } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { takeDequeue } from './dequeue.js';
import { takeMerge } from './merge.js';
import { takeReviewRequest } from './review-request.js';
import { takeRound } from './round.js';
import { postNote, stopInstead, takePause, takeStop, waitInstead, type Taken } from './stop.js';
import { takeUpdate } from './update.js';

/** Carries out a plan that was made from a fresh read. */
export async function take(
  context: Applying<Pass>,
  plan: Plan,
  pull: Pull,
  admitted?: Admitted,
): Promise<Taken> {
  switch (plan.step) {
    case 'merge':
      return takeMerge(context, plan, pull);
    case 'cancel':
      return takeDequeue(context, plan, pull);
    case 'update':
      return takeUpdate(context, plan, pull);
    case 'needs-human':
      return takeStop(context, await withBreaker(context, plan, pull), pull);
    case 'fix':
    case 'rebase':
    case 'continue':
    case 'answer':
    case 'review':
      return takeRound(context, plan, pull, admitted);
    case 'rerun':
      return stopIfRefused(context, pull, 're-run its checks', takeRerun(context, plan, pull));
    case 'refund':
      return takeRefund(context, plan, pull);
    case 'retitle':
      return stopIfRefused(context, pull, 'retitle it', takeRetitle(context, plan, pull));
    case 'retarget':
      return stopIfRefused(context, pull, 'change its base', takeRetarget(context, plan, pull));
    case 'wait':
    case 'skip':
      if (plan.note?.asked) return takeReviewRequest(context, plan.note.asked, pull);
      await takePause(context, plan, pull);
      return {};
  }
}

async function withBreaker({ gate }: Pass, plan: Stop, { pr }: Pull): Promise<Stop> {
  const breaker = plan.afterFailedRun && (await gate.breakerOf(pr.repository));
  return breaker ? { ...plan, reason: `${plan.reason}; ${breaker}` } : plan;
}

/** Otherwise every later pass would choose the same step, and be refused again. */
async function stopIfRefused(
  context: Applying,
  pull: Pull,
  what: string,
  step: Promise<Taken>,
): Promise<Taken> {
  try {
    return await step;
  } catch (thrown) {
    return stopInstead(
      context,
      pull,
      'step-refused',
      `GitHub refuses to ${what} (${refusalIn(thrown).cause})`,
    );
  }
}

async function takeRetitle({ writers }: Applying, { title, body }: Retitle, { pr }: Pull): Promise<Taken> {
  await editPullRequest(writers.bot, pr, { title, body });
  return { result: 'retitled' };
}

async function takeRetarget(context: Applying, { base, reason }: Retarget, pull: Pull): Promise<Taken> {
  try {
    await editPullRequest(context.writers.bot, pull.pr, { base });
    return { result: `retargeted to ${base}` };
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 422) || !/part of a stack/i.test(thrown.message)) throw thrown;
    const pause = wait(`${reason}, and only GitHub can change the base in a native stack`, ON.github);
    return waitInstead(context, pull, 'stack', pause);
  }
}

async function takeRerun(context: Applying, plan: Rerun, pull: Pull): Promise<Taken> {
  const { runs, whole = [], note, reason } = plan;
  try {
    for (const run of runs) {
      const rerun = whole.includes(run) ? rerunAllJobs : rerunFailedJobs;
      await rerun(context.writers.bot, pull.pr.repository, run);
    }
    if (note) await postNote(context, pull, note, `Ran its checks again: ${inline(reason)}.`);
    return { result: `re-ran the failed jobs of ${plural(runs.length, 'run')}` };
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 403) || !/already running/i.test(thrown.message)) throw thrown;
    return { instead: { rule: 'flaky', plan: wait('someone else has just re-run it', ON.checks) } };
  }
}

async function takeRefund(
  context: Applying,
  { name, marker, reason }: Refund,
  { pr, trail }: Pull,
): Promise<Taken> {
  const text = `Gave a round back: ${inline(reason)}.`;
  if (await restate(context, pr, trail, { head: pr.head, refund: name, marker, text }))
    return { result: 'given back' };
  return {
    instead: { rule: 'claimed', plan: wait(`another pass claimed the refund of ${name}`, ON.otherPass) },
  };
}

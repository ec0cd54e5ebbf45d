/** Carries out a plan that was made from a fresh read. */
import { rerunFailedJobs } from '../../github/actions/runs.js';
import { isFailure } from '../../github/client/failure.js';
import { readPullRequest } from '../../github/pulls/details.js';
import { editPullRequest, rebaseBranch } from '../../github/pulls/writes.js';
import { shortSha } from '../../model/item.js';
import {
  ON,
  wait,
  type Plan,
  type Refund,
  type Rerun,
  type Retarget,
  type Retitle,
  type Update,
} from '../../pulls/plan.js';
import type { Pull } from '../../pulls/pull.js';
import { restate } from '../../runs/claim.js';
import { plural } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { takeMerge } from './merge.js';
import { takeRound } from './round.js';
import { postNote, stopInstead, takeStop, type Taken, type Tools } from './stop.js';

/** Carries out a plan that was made from a fresh read. */
export async function take(tools: Tools, plan: Plan, pull: Pull): Promise<Taken> {
  switch (plan.step) {
    case 'merge':
      return takeMerge(tools, plan, pull);
    case 'update':
      return takeUpdate(tools, plan, pull);
    case 'needs-human':
      return takeStop(tools, plan, pull);
    case 'fix':
    case 'rebase':
    case 'continue':
    case 'answer':
      return takeRound(tools, plan, pull);
    case 'rerun':
      return stopIfRefused(tools, pull, 're-run its checks', takeRerun(tools, plan, pull));
    case 'refund':
      return takeRefund(tools, plan, pull);
    case 'retitle':
      return stopIfRefused(tools, pull, 'retitle it', takeRetitle(tools, plan, pull));
    case 'retarget':
      return stopIfRefused(tools, pull, 'change its base', takeRetarget(tools, plan, pull));
    case 'wait':
    case 'skip':
      if (plan.note)
        await postNote(tools, pull, plan.note, `Waiting for ${inline(plan.on)}: ${inline(plan.reason)}.`);
      return {};
  }
}

/** Otherwise every later pass would choose the same step, and be refused again. A 401 is about the token alone. */
async function stopIfRefused(tools: Tools, pull: Pull, what: string, step: Promise<Taken>): Promise<Taken> {
  try {
    return await step;
  } catch (thrown) {
    if (!isFailure(thrown, 'refused') || thrown.status === 401) throw thrown;
    return stopInstead(tools, pull, 'step-refused', `GitHub refuses to ${what} (${thrown.message})`);
  }
}

async function takeRetitle({ writer }: Tools, { title, body }: Retitle, { pr }: Pull): Promise<Taken> {
  await editPullRequest(writer, pr, { title, body });
  return { result: 'retitled' };
}

async function takeRetarget({ writer }: Tools, { base }: Retarget, { pr }: Pull): Promise<Taken> {
  await editPullRequest(writer, pr, { base });
  return { result: `retargeted to ${base}` };
}

async function takeRerun({ writer }: Tools, { runs }: Rerun, { pr }: Pull): Promise<Taken> {
  try {
    for (const run of runs) await rerunFailedJobs(writer, pr.repository, run);
    return { result: `re-ran the failed jobs of ${plural(runs.length, 'run')}` };
  } catch (thrown) {
    if (!isFailure(thrown, 'refused', 403) || !/already running/i.test(thrown.message)) throw thrown;
    return { instead: { rule: 'flaky', plan: wait('someone else has just re-run it', ON.checks) } };
  }
}

async function takeRefund(
  tools: Tools,
  { name, marker, reason }: Refund,
  { pr, trail }: Pull,
): Promise<Taken> {
  const text = `Gave a round back: ${inline(reason)}.`;
  if (await restate(tools, pr, trail, { head: pr.head, refund: name, marker, text }))
    return { result: 'given back' };
  return {
    instead: { rule: 'claimed', plan: wait(`another pass claimed the refund of ${name}`, ON.otherPass) },
  };
}

export async function takeUpdate(tools: Tools, plan: Update, pull: Pull): Promise<Taken> {
  const { pr, state } = pull;
  if (state.updated?.sha !== pr.head) {
    const text = `Updating the branch from ${shortSha(pr.head)}: ${inline(plan.reason)}. The new head needs its own approval.`;
    await postNote(tools, pull, { updated: { sha: pr.head, at: tools.clock.now() } }, text);
  }
  const refusal = await rebaseBranch(tools.writer, pr);
  if (!refusal) return { result: `rebased onto ${pr.baseBranch}` };

  const reason = `GitHub refuses to update its branch (${refusal.cause})`;
  const now = await readPullRequest(tools.github, pr);
  // After a wait for the base, the usual rounds follow. A conflict gets its round too.
  const lasts = plan.why === 'behind' && now.head === pr.head && now.mergeState === 'BEHIND';
  return lasts
    ? stopInstead(tools, pull, 'update-refused', reason)
    : { instead: { rule: 'update-refused', plan: wait(reason, ON.nextPass) } };
}

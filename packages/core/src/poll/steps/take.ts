import { restate } from '../../dispatch/round.js';
import { isFailure } from '../../github/failure.js';
import { editPullRequest } from '../../github/landing.js';
import { rerunFailedJobs } from '../../github/runs.js';
import { plural } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import type { Case } from '../rules/case.js';
import { ON, wait, type Plan, type Refund, type Rerun } from '../rules/plan.js';
import { takeMerge } from './merge.js';
import { postNote } from './note.js';
import { takeRound } from './round.js';
import type { Taken, Tools } from './step.js';
import { takeStop } from './stop.js';
import { takeUpdate } from './update.js';

/** Carries out a plan that was made from a fresh read. */
export async function take(tools: Tools, plan: Plan, it: Case): Promise<Taken> {
  switch (plan.step) {
    case 'merge':
      return takeMerge(tools, plan, it);
    case 'update':
      return takeUpdate(tools, plan, it);
    case 'needs-human':
      return takeStop(tools, plan, it);
    case 'fix':
    case 'rebase':
    case 'continue':
    case 'answer':
      return takeRound(tools, plan, it);
    case 'rerun':
      return takeRerun(tools, plan, it);
    case 'refund':
      return takeRefund(tools, plan, it);
    case 'retitle':
      await editPullRequest(tools.writer, it.pr, { title: plan.title, body: plan.body });
      return { result: 'retitled' };
    case 'retarget':
      await editPullRequest(tools.writer, it.pr, { base: plan.base });
      return { result: `retargeted to ${plan.base}` };
    case 'wait':
    case 'skip':
      if (plan.note)
        await postNote(tools, it, plan.note, `Waiting for ${inline(plan.on)}: ${inline(plan.reason)}.`);
      return {};
  }
}

async function takeRerun({ writer }: Tools, { runs }: Rerun, { pr }: Case): Promise<Taken> {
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
  { pr, trail }: Case,
): Promise<Taken> {
  const text = `Gave a round back: ${inline(reason)}.`;
  if (await restate(tools, pr, trail, { head: pr.head, refund: name, marker, text }))
    return { result: 'given back' };
  return {
    instead: { rule: 'claimed', plan: wait(`another pass claimed the refund of ${name}`, 'that pass') },
  };
}

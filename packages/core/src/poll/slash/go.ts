/** `go` accepts a plan: it has the steps made, and admits their parent. */
import type { Command, CommandRecord } from '../../formats/command.js';
import { readPlan, type PostedPlan } from '../../formats/plan.js';
import { planClaims, type PlanClaim } from '../../formats/plan-claims.js';
import { readTrail } from '../../formats/trail.js';
import { isFailure } from '../../github/client/failure.js';
import { remarkOfComment, type Thread } from '../../model/issue.js';
import { cut } from '../../text/line.js';
import { inline, link } from '../../text/markdown.js';
import { START_TIMEOUT } from '../backlog/rules/ending.js';
import type { PollPass } from '../source.js';
import { cannotAdmit, hasSubIssues, putInBacklog } from './implement.js';
import { issueList, makeSteps } from './plan-steps.js';
import type { Effect } from './verb.js';

const NO_PLAN = 'There is no unedited plan above your comment. Ask for one with `/bot plan`.';
const PLAN_GONE = 'Its plan has been edited or deleted since, so no more of it is made.';
const OTHER_PLAN = 'It has sub-issues from another plan. Take those off it first.';

export const go: Effect = {
  async objection(pass, thread, command) {
    const refusal = await cannotAdmit(pass, thread, command);
    const plan = planBefore(pass, thread, command);
    if (refusal || !plan) return refusal ?? NO_PLAN;
    return (await hasAnotherPlan(pass, thread, plan)) ? OTHER_PLAN : undefined;
  },

  subject: (pass, thread, command) => planBefore(pass, thread, command)?.comment.id,

  async take(pass, thread, record) {
    const last = lastClaim(pass, thread);
    const isOpen = last && !last.made && !last.released;
    if (isOpen && pass.clock.now() - last.comment.createdAt < START_TIMEOUT) return undefined;
    const plan = acceptedPlan(pass, thread, record);
    if (!plan) return PLAN_GONE;
    if (await hasAnotherPlan(pass, thread, plan)) return OTHER_PLAN;

    try {
      const made =
        last?.id === plan.comment.id && last.made ? last.made : await makeSteps(pass, thread, plan);
      if (!made) return undefined;
      const outcome = await putInBacklog(pass, thread, record, 'Each starts when its turn comes.');
      return `The steps of ${link('the plan', plan.comment.url)} are ${issueList(made)}. ${outcome}`;
    } catch (thrown) {
      if (!isFailure(thrown, 'refused')) throw thrown;
      return `GitHub refused a write: ${inline(cut(thrown.message, 300))}. Put that right, and say it again for the rest.`;
    }
  },
};

/** The newest that the command's author can have read. */
function planBefore({ settings }: PollPass, { comments }: Thread, { key }: Command): PostedPlan | undefined {
  const said = comments.find((comment) => remarkOfComment(comment).key === key);
  return comments
    .filter(({ id }) => said && id < said.id)
    .flatMap((comment) => readPlan(comment, settings.config.bot) ?? [])
    .at(-1);
}

function acceptedPlan(
  { settings }: PollPass,
  { comments }: Thread,
  record: CommandRecord,
): PostedPlan | undefined {
  const comment = comments.find(({ id }) => id === record.subject);
  return comment && readPlan(comment, settings.config.bot);
}

function lastClaim({ settings }: PollPass, { comments }: Thread): PlanClaim | undefined {
  return planClaims(readTrail(comments, settings.config.bot)).at(-1);
}

async function hasAnotherPlan(pass: PollPass, thread: Thread, plan: PostedPlan): Promise<boolean> {
  const last = lastClaim(pass, thread);
  return last !== undefined && last.id !== plan.comment.id && hasSubIssues(pass, thread);
}

/** Makes a plan's sub-issues. GitHub cannot open an issue only once, so one pass at a time makes what is missing. */
import type { Applying } from '../../context.js';
import { stepNumberOf, writeStep, type PostedPlan } from '../../formats/plan.js';
import { nextPlanClaim, type PlanClaim } from '../../formats/plan-claims.js';
import { readTrail, writeClaim } from '../../formats/trail.js';
import { attempt, isFailure, present, whole } from '../../github/client/failure.js';
import { hasBlockedBy, readSubIssues } from '../../github/issues/backlog.js';
import { editComment } from '../../github/issues/comments.js';
import { addBlocker, createSubIssue, readParentIds, type IssueNode } from '../../github/issues/sub-issues.js';
import type { Thread } from '../../model/issue.js';
import { sameItem } from '../../model/item.js';
import { claim } from '../../runs/claim.js';
import { listed } from '../../text/line.js';

export function issueList(issues: readonly number[]): string {
  return listed(issues.map((number) => `#${number}`));
}

/** Gives the steps' issues, or nothing if another pass has the claim. */
export async function makeSteps(
  pass: Applying,
  thread: Thread,
  plan: PostedPlan,
): Promise<number[] | undefined> {
  const { github, writers, settings } = pass;
  const { bot, generatedBy } = settings.config;
  const trail = readTrail(thread.comments, bot);
  const wanted = nextPlanClaim(trail, { id: plan.comment.id });
  const claimed = await claim(pass, thread, trail, wanted, "Claiming the making of the plan's steps.");
  if (claimed === undefined) return undefined;
  const end = (outcome: Pick<PlanClaim, 'made' | 'released'>, text: string): Promise<void> => {
    const body = writeClaim({ ...wanted, plan: { id: plan.comment.id, ...outcome } }, text, generatedBy);
    return github.meter.overdrawing(() => editComment(writers.bot, thread.repository, claimed, body));
  };

  try {
    const made = await makeMissing(pass, thread, plan);
    await end({ made }, `Made ${issueList(made)}.`);
    return made;
  } catch (thrown) {
    // A write whose reply was lost may still arrive, so then the claim is left to run out.
    if (isFailure(thrown, 'refused') || isFailure(thrown, 'limited'))
      await attempt(() => end({ released: true }, "Only some of the plan's steps could be made."));
    throw thrown;
  }
}

/** A step comes after its blockers, so each is made when their numbers are known. */
async function makeMissing(
  { github, writers, settings }: Applying,
  parent: Thread,
  plan: PostedPlan,
): Promise<number[]> {
  const { bot, generatedBy } = settings.config;
  const subIssues = whole((await readSubIssues(github, [parent])).get(parent));
  const ids = await readParentIds(github, parent);
  const canLink = hasBlockedBy(github);
  const nodes: IssueNode[] = [];
  for (const [index, { title, after }] of plan.steps.entries()) {
    const blockers = nodes.filter((_, earlier) => after.includes(earlier + 1));
    const named = canLink ? [] : blockers.map(({ number }) => number);
    const body = writeStep(plan, index + 1, named, generatedBy);
    const found = subIssues.find((issue) => stepNumberOf(issue, plan, bot) === index + 1);
    const node = found
      ? present(ids.subIssues.get(found.url), 'a sub-issue')
      : await createSubIssue(writers.bot, ids, { title, body });
    nodes.push(node);

    const isLinked = ({ number }: IssueNode): boolean =>
      found?.blockedBy.some((blocker) => sameItem(blocker, { repository: parent.repository, number })) ??
      false;
    for (const blocker of blockers)
      if (canLink && !isLinked(blocker)) await addBlocker(writers.bot, node, blocker);
  }
  return nodes.map(({ number }) => number);
}

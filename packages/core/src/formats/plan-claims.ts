/** The claims under which a plan's sub-issues are made, and what they show once that is done. */
import { sameAccount, type Login } from '../model/account.js';
import type { IssueHistory } from '../model/backlog.js';
import type { Comment } from '../model/issue.js';
import { sameRepository } from '../model/item.js';
import { earliestClaim, readTrail, type Claim, type Trail } from './trail.js';

export type PlanClaim = NonNullable<Claim['plan']> & { comment: Comment };

function nameOfTry(index: number): string {
  return `plan:${index + 1}`;
}

/** The claim that won each try, oldest first. */
export function planClaims(trail: Trail): PlanClaim[] {
  const won: PlanClaim[] = [];
  for (;;) {
    const { claim, comment } = earliestClaim(trail, nameOfTry(won.length)) ?? {};
    if (!claim?.plan || !comment) return won;
    won.push({ ...claim.plan, comment });
  }
}

/** Passes that have seen the same tries claim the same name, so one of them wins. */
export function nextPlanClaim(trail: Trail, plan: NonNullable<Claim['plan']>): Claim {
  return { from: nameOfTry(planClaims(trail).length), plan };
}

/** Whether the bot made this issue from a plan that a writer accepted on its parent. */
export function isPlannedStep(issue: IssueHistory, parent: IssueHistory | undefined, bot: Login): boolean {
  return (
    parent !== undefined &&
    sameAccount(issue.author, bot) &&
    sameRepository(issue.repository, parent.repository) &&
    planClaims(readTrail(parent.comments, bot)).some(({ made }) => made?.includes(issue.number))
  );
}

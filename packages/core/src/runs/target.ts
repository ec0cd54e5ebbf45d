import { readTrail } from '../formats/trail.js';
import type { GitHub } from '../github/client/client.js';
import { readComments } from '../github/issues/comments.js';
import { readIssue } from '../github/issues/issues.js';
import { rereadPullRequest } from '../github/pulls/details.js';
import { readRepository } from '../github/repositories/repositories.js';
import { itemRef } from '../model/item.js';
import {
  isInboxRun,
  notFollowed,
  RunRefusal,
  wrongTarget,
  type Assignment,
  type Policy,
  type Target,
} from './rules/assignment.js';

/** The run's item as it is now. A refusal here means that the run has no business with it, not even a comment. */
export async function readTarget(
  github: GitHub,
  assignment: Assignment,
  policy: Policy,
): Promise<Target | RunRefusal> {
  const { kind, item, run } = assignment;
  const outside = notFollowed(assignment, policy);
  if (outside && !(await wasStartedByInbox(github, assignment, policy))) return outside;
  const issue = await readIssue(github, item);
  if (!issue)
    return new RunRefusal('wrong-target', `${itemRef(item)} does not exist, or the token cannot see it`);
  const wrong = wrongTarget(assignment, issue);
  if (wrong) return wrong;

  if (kind === 'fix') {
    const pr = await rereadPullRequest(github, item);
    const place = { repository: pr.headRepository, branch: pr.headBranch, base: pr.baseBranch };
    return { issue: { ...issue, state: pr.state }, comments: pr.comments, place, pr };
  }
  const { defaultBranch: base } = await readRepository(github, item.repository);
  const branch = kind === 'implement' ? `${policy.implementBranchPrefix}${run.id}` : base;
  return {
    issue,
    comments: await readComments(github, item),
    place: { repository: issue.repository, branch, base },
  };
}

async function wasStartedByInbox(
  github: GitHub,
  assignment: Assignment,
  { config }: Policy,
): Promise<boolean> {
  if (!config.operatorComments && !config.notifications) return false;
  return isInboxRun(assignment, readTrail(await readComments(github, assignment.item), config.bot));
}

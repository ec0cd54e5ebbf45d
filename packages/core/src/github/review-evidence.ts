import type { Login } from '../model/account.js';
import type { PullRequest } from '../model/pull-request.js';
import { evidenceNeeded, type Reviewers, type ReviewEvidence } from '../pulls/verdict.js';
import { readRun } from './actions/runs.js';
import { readTeamMembers } from './client/accounts.js';
import type { GitHub } from './client/client.js';

/** Reads what `verdictOf` needs for a pull request, which is most often nothing. Each team is read once. */
export function reviewEvidenceReader(
  github: GitHub,
  reviewers: Reviewers,
): (pr: PullRequest) => Promise<ReviewEvidence> {
  const membersOf = new Map<string, Promise<Login[]>>();
  return async (pr) => {
    const { teams, reviewRun } = evidenceNeeded(pr, reviewers);
    const teamMembers: Login[] = [];
    for (const team of teams) {
      const members = membersOf.get(team) ?? readTeamMembers(github, team);
      membersOf.set(team, members);
      teamMembers.push(...(await members));
    }
    return { teamMembers, reviewRun: reviewRun ? await readRun(github, pr.repository, reviewRun) : null };
  };
}

/** The rules for an issue that gets a plan in place of an implement run. */
import { planClaims } from '../../../formats/plan-claims.js';
import { readTrail } from '../../../formats/trail.js';
import type { Login } from '../../../model/account.js';
import type { IssueHistory } from '../../../model/backlog.js';
import { EPIC, hasLabel } from '../../../model/issue.js';
import { need, ON, wait } from '../../../pulls/plan.js';
import { admittingCommands } from '../../../runs/backlog/standing.js';
import type { Candidate, IssueRule } from './candidate.js';
import { after, implementing, noPullRequest } from './runs.js';

export const planning: IssueRule = (candidate) =>
  candidate.trail.state.planning ? implementing(candidate) : undefined;

export const noPlan: IssueRule = (candidate) =>
  candidate.trail.state.planning ? noPullRequest(candidate) : undefined;

/** Half a plan must not be built: a step may lack its blockers, and its parent would close too soon. */
export const makingSteps: IssueRule = ({ vetted, config }) => {
  const isMaking = ({ comments }: IssueHistory): boolean =>
    admittingCommands(comments, config.bot).some(({ verb, state }) => verb === 'go' && state === 'taking');
  return vetted?.lineage.slice(0, 2).some(isMaking)
    ? wait("the plan's steps are being made", ON.nextPass)
    : undefined;
};

function wasLeftHalfMade({ comments }: IssueHistory, bot: Login): boolean {
  return (
    admittingCommands(comments, bot).at(-1)?.verb === 'go' &&
    !planClaims(readTrail(comments, bot)).at(-1)?.made
  );
}

export const stepsMissing: IssueRule = ({ vetted, config: { bot } }) => {
  if (!vetted) return undefined;
  const [issue, parent] = vetted.lineage;
  if (parent?.state === 'open' && wasLeftHalfMade(parent, bot))
    return wait("its parent's plan was accepted, and not all of its steps could be made", ON.person);
  return vetted.standing.admission?.plan === 'accepted' &&
    (issue.subIssues.total === 0 || wasLeftHalfMade(issue, bot))
    ? wait('its plan was accepted, and not all of its steps are there', ON.person)
    : undefined;
};

function wantsPlan({ issue, vetted }: Candidate): boolean {
  const isAsked = vetted?.standing.admission?.plan === 'asked';
  return issue.subIssues.total === 0 && (isAsked || hasLabel(issue.labels, EPIC));
}

const waitsForGo = after(['planned'], ({ url }, { config }) => {
  const unheard = config.commands ? '' : ', which is not read until the settings have "commands": true';
  return wait(`its plan waits for /bot go${unheard}: ${url}`, ON.person);
});

export const planned: IssueRule = (candidate) => {
  if (candidate.issue.subIssues.total > 0) return undefined;
  // Its run may be too old for the listing, and its plan must still be shown.
  return wantsPlan(candidate) && !candidate.comments ? need('comments') : waitsForGo(candidate);
};

export const plan: IssueRule = (candidate) => {
  if (!wantsPlan(candidate)) return undefined;
  const admission = candidate.vetted?.standing.admission;
  if (!admission) return need('vetted');
  const reason = admission.plan
    ? `${admission.by} asked for a plan`
    : `${admission.by} admitted ${admission.inherited ? 'its parent' : 'it'}, and it is an epic with no sub-issues`;
  return { step: 'plan', reason, admission };
};

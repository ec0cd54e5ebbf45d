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
function whyHalfMade({ comments }: IssueHistory, bot: Login): 'under-way' | 'given-up' | undefined {
  const commands = admittingCommands(comments, bot);
  if (commands.some(({ verb, state }) => verb === 'go' && state === 'taking')) return 'under-way';
  const isMade = planClaims(readTrail(comments, bot)).at(-1)?.made;
  return commands.at(-1)?.verb === 'go' && !isMade ? 'given-up' : undefined;
}

export const makingSteps: IssueRule = ({ vetted, config }) => {
  const [issue, parent] = vetted?.lineage ?? [];
  if (issue && whyHalfMade(issue, config.bot) === 'under-way') return wait('its steps are being made', ON.nextPass);
  return parent && whyHalfMade(parent, config.bot)
    ? wait("not all the steps of its parent's plan are made", 'its parent')
    : undefined;
};

export const stepsMissing: IssueRule = ({ issue, vetted, config }) => {
  if (vetted?.standing.admission?.plan !== 'accepted') return undefined;
  return issue.subIssues.total === 0 || whyHalfMade(vetted.lineage[0], config.bot)
    ? wait('its plan was accepted, and not all of its steps are there', ON.person)
    : undefined;
};

function wantsPlan({ issue, vetted }: Candidate): boolean {
  const isAsked = vetted?.standing.admission?.plan === 'asked';
  return issue.subIssues.total === 0 && (isAsked || hasLabel(issue.labels, EPIC));
}

const waitsForGo = after(['planned'], ({ url }) => wait(`its plan waits for /bot go: ${url}`, ON.person));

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

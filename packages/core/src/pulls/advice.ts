/** What gets one pull request further, where the advice in its rule's row is too general or would mislead. */
import { isApp } from '../model/account.js';
import { allOperators, isOperator } from '../model/operators.js';
import { coversAuthor } from './authorship.js';
import type { Decided } from './decide.js';
import type { Plan } from './plan.js';
import type { Pull } from './pull.js';
import { hasRunningCheck } from './rules/green.js';

/** `undefined` where the row's own advice fits. It holds no foreign text. */
export function adviceFor({ pull, rule, plan }: Pick<Decided, 'pull' | 'rule' | 'plan'>): string | undefined {
  const advice = BY_STEP[plan.step]?.(pull) ?? BY_RULE[rule]?.(pull);
  return advice && plan.step === 'needs-human' ? `${advice} Then take \`needs-human\` off.` : advice;
}

type Advice = (pull: Pull) => string | undefined;

function theNextPass(does: string): Advice {
  return () => `Nothing: the next pass ${does}.`;
}

const aRound = theNextPass('sends it to an agent');

/** Where the poll has a step of its own, a person need not do what the row says. */
const BY_STEP: Partial<Record<Plan['step'], Advice>> = {
  merge: theNextPass('merges it'),
  fix: aRound,
  continue: aRound,
  review: theNextPass('has an agent review it'),
  rebase: () => 'The next pass sends it to an agent for a rebase. Approve the new head then.',
  rerun: theNextPass('runs the failed jobs again'),
  refund: theNextPass('gives the round back'),
  retitle: theNextPass('rewrites its title'),
  retarget: theNextPass('changes its base'),
  update: ({ verdict, config }) =>
    verdict.state === 'approved' && !config.keepApprovals
      ? 'The next pass updates its branch. Approve the new head then.'
      : 'Nothing: the next pass updates its branch.',
};

const BY_RULE: Record<string, Advice> = {
  closed: ({ pr }) => (pr.state === 'merged' ? 'Nothing: it is merged.' : undefined),

  'not-followed'({ pr, facts, config }) {
    if (pr.author === null) return 'Merge or close it by hand.';
    const hasOtherBranches = config.agents.some((agent) => coversAuthor(agent, pr, facts.authorIsWriter));
    if (hasOtherBranches) return 'Add its branch to `branches` in `agents`.';
    return isApp(pr.author) ? undefined : 'Add the author to `mergeAuthors`, or to `agents` with `branches`.';
  },

  unread({ pr }) {
    if (pr.isTooLarge) return undefined;
    return pr.cut.length > 0
      ? 'Nothing: the next pass reads it again.'
      : 'If it lasts, run `agent-board doctor`: the token must be able to read the team.';
  },

  approval({ pr, verdict, config }) {
    if ('review' in verdict) return 'That reviewer approves this head, or their review is dismissed.';
    if (!isOperator(pr.author, config)) return undefined;
    if (config.selfApprove) return 'Submit a review of this head that says only `/approve`.';
    const { logins, teams, writers } = config.approvers;
    const hasOthers = writers || logins.length + teams.length > 0 || allOperators(config).length > 1;
    return hasOthers
      ? 'Someone other than its author approves this head.'
      : 'Set `selfApprove` or `approvers`.';
  },

  green(pull) {
    const { pr, checks, config } = pull;
    if (pr.checks.some(({ result }) => result === 'WAITING'))
      return 'Approve the deployment that a check waits for.';
    if (hasRunningCheck(pull)) return undefined;
    if (checks.pending.length > 0)
      return "Start the missing check, or take its name out of the base's rules or `expectChecks`.";
    return checks.passed.length === 0 && !config.allowNoChecks
      ? 'Add a workflow that runs on pull requests or, if this repository needs none, set `allowNoChecks`.'
      : 'Run a check that tests the change, or merge it by hand.';
  },

  'required-review'({ pr }) {
    if (pr.reviewDecision === 'REVIEW_REQUIRED')
      return 'Get the review that GitHub names on the pull request.';
    return pr.reviewDecision === 'CHANGES_REQUESTED' && pr.mergeState === 'BLOCKED'
      ? 'That reviewer approves, or their review is dismissed.'
      : 'Resolve the threads.';
  },

  behind: ({ authorship }) =>
    authorship?.kind === 'merge-only' ? undefined : 'Nothing: GitHub is updating it.',
};

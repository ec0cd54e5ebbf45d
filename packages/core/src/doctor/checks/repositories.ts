/** Whether each followed repository has our labels, and rules under which the poll can merge. */
import type { RepositorySetup } from '../../github/repositories/repositories.js';
import type { ReviewRules } from '../../github/repositories/rules.js';
import { sameAccount } from '../../model/account.js';
import { NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL } from '../../model/issue.js';
import type { Repository } from '../../model/item.js';
import type { BranchRules } from '../../model/pull-request.js';
import { allowedMethods } from '../../pulls/merge-method.js';
import { configFor } from '../../settings/overrides.js';
import { listed, plural } from '../../text/line.js';
import {
  eachOf,
  fail,
  ok,
  untold,
  warn,
  type DoctorFacts,
  type Finding,
  type Installation,
} from './finding.js';

/** The labels that people put on by hand, which GitHub offers only once they exist. */
export function labelsNeeded(config: Installation['config'], repository: Repository): string[] {
  const { backlog } = configFor(config, repository);
  return [NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL, ...(backlog ? [backlog.label] : [])];
}

export function checkLabels({ config, followed }: DoctorFacts): Finding[] {
  return eachOf(followed, ({ repository, setup }) => {
    if (!setup.known) return [untold(`which labels exist: ${setup.cause}`)];
    const { missingLabels } = setup.value;
    if (missingLabels.length === 0) return [ok(`${listed(labelsNeeded(config, repository))} exist.`)];
    return missingLabels.map(missing);
  });
}

function missing(label: string): Finding {
  const word = /^[\w-]+$/.test(label) ? label : JSON.stringify(label);
  return warn(
    `There is no label ${label}, so ${lossWithout(label)}.`,
    `gh label create ${word} --repo OWNER/REPO`,
  );
}

function lossWithout(label: string): string {
  if (label === NEEDS_HUMAN) return 'nobody can hold a pull request with it until the first stop creates it';
  if (label === NEEDS_OPERATOR_APPROVAL)
    return "nobody can reserve a pull request for the operator's approval";
  return 'nobody can put an issue in the backlog with it';
}

type Branch = RepositorySetup & { rules: BranchRules & ReviewRules };

export function checkBranchRules(general: DoctorFacts): Finding[] {
  return eachOf(general.followed, ({ repository, setup, rules, defaultBranch }) => {
    const facts = { ...general, config: configFor(general.config, repository) };
    const unread = (cause: string): Finding[] => [untold(`what the default branch requires: ${cause}`)];
    if (!setup.known) return unread(setup.cause);
    if (!rules.known) return unread(rules.cause);
    const branch = { ...setup.value, rules: rules.value };
    return [
      ok(summary(defaultBranch, branch)),
      ...(branch.hasMergeQueue ? queueFaults(facts, branch) : methodFaults(facts, branch)),
      ...signatureFaults(facts, branch),
      ...approvalFaults(facts, branch),
    ];
  });
}

function summary(name: string, { rules, hasMergeQueue }: Branch): string {
  const {
    requiredChecks,
    approvals,
    codeOwners,
    threadsMustBeResolved,
    requiresSignatures,
    unevaluated = [],
  } = rules;
  const demands = [
    ...new Set(requiredChecks.map((check) => `the check ${check.name}`)),
    ...(approvals > 0 ? [plural(approvals, 'approval')] : []),
    ...(codeOwners ? ["a code owner's review"] : []),
    ...(threadsMustBeResolved ? ['resolved threads'] : []),
    ...(requiresSignatures ? ['signed commits'] : []),
    ...unevaluated.map((type) => `the rule ${type}`),
    ...(hasMergeQueue ? ['the merge queue'] : []),
  ];
  return demands.length > 0
    ? `${name} requires ${listed(demands, 8)}.`
    : `No rule that can be read guards ${name}. The poll still merges only what is approved and green.`;
}

function methodFaults({ config }: DoctorFacts, { mergeMethods, rules }: Branch): Finding[] {
  if (allowedMethods(config, mergeMethods, rules).length > 0) return [];
  const usable = allowedMethods({}, mergeMethods, rules);
  if (config.mergeMethod && usable.length > 0) {
    return [
      fail(
        `"mergeMethod" allows only ${listed(config.mergeMethod)}, but the repository and its rules allow only ${listed(usable)}, so nothing can merge.`,
        'Add one of those to "mergeMethod", or take that key out.',
      ),
    ];
  }
  return [
    fail(
      `The repository allows only ${listed(mergeMethods)}, which its rules forbid, so nothing can merge.`,
      "Allow a method in both: the repository's Settings, under Pull Requests, and the ruleset.",
    ),
  ];
}

function signatureFaults({ config }: DoctorFacts, { rules }: Branch): Finding[] {
  if (!rules.requiresSignatures || !config.dispatchWorkflow) return [];
  return [
    fail(
      "The default branch requires signed commits, and the commits that an agent's run delivers are unsigned, so they cannot merge.",
      'Sign such commits by hand before you approve them, use an agent that signs its own (with "mention"), or lift the rule.',
    ),
  ];
}

function queueFaults({ config, token }: DoctorFacts, { rules: { queueMethod } }: Branch): Finding[] {
  const findings: Finding[] = [];
  if (queueMethod && config.mergeMethod?.includes(queueMethod) === false) {
    findings.push(
      warn(
        `The merge queue merges by ${queueMethod}, whatever "mergeMethod" says.`,
        "Choose the queue's method in its ruleset.",
      ),
    );
  }
  if (token.kind === 'workflow') {
    findings.push(
      fail(
        "The merge queue runs no checks for a workflow's own token, so the poll enqueues nothing.",
        "Give the bot an App or a user's token.",
      ),
    );
  }
  if (!config.mergeQueue) {
    findings.push(
      warn('The poll does not read why the merge queue removed a pull request.', 'Set "mergeQueue": {}.'),
    );
  }
  return findings;
}

/** An approval that counts for us may not count for GitHub, and with one approver there is no other to ask. */
function approvalFaults({ config }: DoctorFacts, { rules }: Branch): Finding[] {
  const { approvers, agents, selfApprove } = config;
  const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0;
  if (rules.approvals === 0 || hasApprovers) return [];
  const uncounted = [
    ...(selfApprove ? ["the operator's /approve"] : []),
    ...(agents.some(({ author }) => sameAccount(author, 'Copilot'))
      ? ['that of whoever set Copilot to work']
      : []),
  ];
  return uncounted.map((approval) =>
    warn(
      `GitHub requires an approval, and does not count ${approval}.`,
      'Have a second person approve, or require no approvals in the ruleset: the poll still wants its own.',
    ),
  );
}

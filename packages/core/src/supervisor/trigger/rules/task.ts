/** The texts that the supervisor's agent is started with, and their bounds. */
import { failingChecks } from '../../../formats/health-report.js';
import { isExclusion, itemRef } from '../../../model/item.js';
import { allOperators, theOperator } from '../../../model/operators.js';
import { timestamp, type Instant } from '../../../model/time.js';
import { within } from '../../../runs/tasks/frame.js';
import type { AgentSettings } from '../../../settings/agent.js';
import { distinct, itemAt, type IssueAddress } from '../../../settings/fields.js';
import type { Config } from '../../../settings/config.js';
import { expandTiers, poolsOfTier } from '../../../settings/pools.js';
import type { SupervisorSettings } from '../../../settings/settings.js';
import { DISPATCH_REASONS } from '../../requests/validators/dispatch.js';
import type { RequestForm } from '../../requests/validators/form.js';
import { writeFailingChecks, writeOpenQuestions, type FindingFacts } from './findings.js';
import { playbook, REQUEST_HEADING } from './playbook.js';

export interface TaskFacts extends FindingFacts {
  reason: string;
  now: Instant;
  /** Every kind of request that the executor knows. */
  forms: readonly RequestForm[];
  /** What the caps leave, by action. */
  leftToday: Record<string, number>;
  /** The targets that each kind of nudge may have. */
  nudges: Partial<Record<string, string[]>>;
}

export function supervisorTask(settings: SupervisorSettings, agent: AgentSettings, facts: TaskFacts): string {
  const isOn = ({ action, dailyCap, batchCap }: RequestForm): boolean =>
    dailyCap.of(settings) > 0 &&
    batchCap?.of(settings) !== 0 &&
    (action !== 'nudge' || settings.supervisor.nudges.enabled);
  const on = facts.forms.filter(isOn);
  const actions = on.map(({ action }) => action);

  const rules = playbook(allOperators(settings.config), on, failingChecks(facts.report));
  const policy = JSON.stringify(
    {
      ...placesOf(settings, agent),
      ...(actions.includes('dispatch') && dispatchPolicy(settings, agent)),
      dailyCaps: Object.fromEntries(Object.entries(agent.dailyCaps).filter(([, cap]) => cap > 0)),
      leftToday: Object.fromEntries(actions.map((action) => [action, facts.leftToday[action]])),
      ...(actions.includes('nudge') && { nudges: facts.nudges }),
    },
    null,
    2,
  );
  const report = findings(facts, settings.supervisor.maxEvidence).join('\n\n');
  const task = [
    rules,
    '## This pass',
    `You were started for: ${facts.reason}`,
    `The time is ${timestamp(facts.now)}.`,
    `The policy:\n\n${jsonBlock(policy)}`,
    report,
  ].join('\n\n');
  return within(MAX_TASK_BYTES, task, { playbook: rules, policy, report });
}

function findings(facts: FindingFacts, maxEvidence: number): string[] {
  const { report } = facts;
  const { checks, fleet } = report;
  const warning = checks.filter(({ status }) => status === 'warn').map(({ id }) => id);
  return [
    failingChecks(report).length > 0
      ? `The checks that fail:\n\n${jsonBlock(writeFailingChecks(facts, maxEvidence))}`
      : 'No check fails.',
    warning.length > 0 && `These only warn, and need nothing from you: ${warning.join(', ')}.`,
    fleet?.questions.length &&
      `The operator has not answered these questions yet. Do not ask them again:\n\n${jsonBlock(writeOpenQuestions(fleet))}`,
  ].filter((part) => typeof part === 'string');
}

function placesOf({ configs: [config], supervisor }: SupervisorSettings, agent: AgentSettings): object {
  const leftOut = config.follow.filter(isExclusion).map((scope) => scope.slice(1));
  const own = [agent.requests, agent.log, agent.state, supervisor.nudges.issue, supervisor.dashboard];
  return {
    operator: theOperator(config),
    repositories: config.follow.filter((scope) => !isExclusion(scope)),
    ...(leftOut.length > 0 && { exceptRepositories: leftOut }),
    state: agent.state ?? null,
    tracker: agent.tracker ?? null,
    project: agent.project ?? null,
    epics: config.epics.repository ?? null,
    reserved: distinct(own.flatMap((issue) => (issue ? itemRef(itemAt(issue)) : []))),
  };
}

function dispatchPolicy({ configs: [config], pools }: SupervisorSettings, agent: AgentSettings): object {
  const tiers = new Set(Object.values(pools).flatMap(({ tier }) => (tier ? [`tier-${tier}`] : [])));
  const poolsFor = (assigned: string | undefined): string[] =>
    assigned ? expandTiers(pools, [assigned]) : Object.keys(pools);
  const poolsByKind = (kindPools: Config['kindPools']): object =>
    Object.fromEntries(agent.kinds.map((kind) => [kind, poolsFor(kindPools[kind])]));
  const ownPools = config.repositories.flatMap(({ pattern, values: { kindPools } }) =>
    kindPools ? { repositories: pattern, poolsByKind: poolsByKind(kindPools) } : [],
  );
  return {
    kinds: agent.kinds,
    pools: Object.keys(pools),
    kindPools: config.kindPools,
    tiers: Object.fromEntries([...tiers].map((tier) => [tier, poolsOfTier(pools, tier)])),
    poolsByKind: poolsByKind(config.kindPools),
    ...(ownPools.length > 0 && { ownPools }),
    reasons: DISPATCH_REASONS,
    maxDispatchesPerPass: agent.maxDispatchesPerPass,
    maxDispatchesPerDay: agent.maxDispatchesPerDay,
  };
}

/** A cause can quote GitHub, and GitHub others. Escaped, no backtick of theirs can end the block. */
function jsonBlock(json: string): string {
  return `\`\`\`json\n${json.replace(/`{3,}/g, (run) => '\\u0060'.repeat(run.length))}\n\`\`\``;
}

export const MAX_TASK_BYTES = 48 * 1024;
const MAX_SESSION_BYTES = 60_000;

export interface Profile {
  profile: string;
  skill: string;
}

export function composeTask(profile: Profile | undefined, task: string, request: string): string {
  const text = `${preamble(profile)}${task}\n\n${REQUEST_HEADING}\n${request}\n`;
  return within(MAX_TASK_BYTES, text, { ...profile, task, "operator's request": request });
}

export interface SessionParts {
  rules: string;
  state: IssueAddress;
  requests: IssueAddress;
  prompt: string;
}

export function composeSession(profile: Profile | undefined, parts: SessionParts): string {
  const { rules, state, requests, prompt } = parts;
  const issues = `State issue: ${itemRef(itemAt(state))}. Requests issue: ${itemRef(itemAt(requests))}.`;
  const text = `${rules}\n${issues}\n\n${preamble(profile)}Opening prompt (task data):\n${prompt}`;
  return within(MAX_SESSION_BYTES, text, { rules, ...profile, prompt });
}

function preamble(profile: Profile | undefined): string {
  return profile ? `${profile.profile}\n${profile.skill}\n\n` : '';
}

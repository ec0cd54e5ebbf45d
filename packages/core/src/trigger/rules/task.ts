/** The supervisor agent's task: the playbook, then this pass's reason, policy and report. */
import type { AgentSettings } from '../../config/agent.js';
import { itemAt } from '../../config/fields.js';
import { expandTiers, poolsOfTier } from '../../config/pools.js';
import type { SupervisorSetup } from '../../config/setup.js';
import { writeBriefHealthReport, type HealthReport } from '../../formats/health-report.js';
import { itemRef } from '../../model/item.js';
import { DISPATCH_REASONS } from '../../requests/validators/brief.js';
import type { RequestForm } from '../../requests/validators/form.js';
import { MAX_TASK_BYTES, within } from './compose.js';
import { playbook } from './playbook.js';

export interface TaskFacts {
  reason: string;
  report: HealthReport;
  /** Every kind of request that the executor knows. */
  forms: readonly RequestForm[];
  /** What the caps leave, by action. */
  leftToday: Record<string, number>;
  /** The targets that each kind of nudge may have. */
  nudges: Partial<Record<string, string[]>>;
}

export function supervisorTask(setup: SupervisorSetup, agent: AgentSettings, facts: TaskFacts): string {
  const isOn = ({ action, dailyCap, batchCap }: RequestForm): boolean =>
    dailyCap.of(setup) > 0 &&
    batchCap?.of(setup) !== 0 &&
    (action !== 'nudge' || setup.supervisor.nudges.enabled);
  const on = facts.forms.filter(isOn);
  const off = facts.forms.filter((form) => !isOn(form)).map(({ action }) => action);
  const leftToday = Object.fromEntries(on.map(({ action }) => [action, facts.leftToday[action]]));

  const rules = playbook(setup.config.operator, on, off);
  const policy = JSON.stringify(
    { ...settingsForAgent(setup, agent), leftToday, nudges: facts.nudges },
    null,
    2,
  );
  const report = writeBriefHealthReport(facts.report);
  const task = [
    rules,
    '## This pass',
    `You were started for: ${facts.reason}`,
    `The policy:\n\n${jsonBlock(policy)}`,
    `The health report:\n\n${jsonBlock(report)}`,
  ].join('\n\n');
  return within(MAX_TASK_BYTES, task, { playbook: rules, policy, 'report (see maxEvidence)': report });
}

function settingsForAgent({ config, pools, supervisor }: SupervisorSetup, agent: AgentSettings): object {
  const tiers = new Set(Object.values(pools).flatMap(({ tier }) => (tier ? [`tier-${tier}`] : [])));
  const poolsFor = (assigned: string | undefined): string[] =>
    assigned ? expandTiers(pools, [assigned]) : Object.keys(pools);
  return {
    operator: config.operator,
    repositories: config.follow,
    kinds: agent.kinds,
    pools: Object.keys(pools),
    kindPools: config.kindPools,
    tiers: Object.fromEntries([...tiers].map((tier) => [tier, poolsOfTier(pools, tier)])),
    poolsByKind: Object.fromEntries(agent.kinds.map((kind) => [kind, poolsFor(config.kindPools[kind])])),
    reasons: DISPATCH_REASONS,
    maxDispatchesPerPass: agent.maxDispatchesPerPass,
    maxDispatchesPerDay: agent.maxDispatchesPerDay,
    dailyCaps: agent.dailyCaps,
    state: agent.state ?? null,
    tracker: agent.tracker ?? null,
    project: agent.project ?? null,
    epics: config.epics.repository ?? null,
    reserved: [agent.requests, agent.log, agent.state, supervisor.nudges.issue, supervisor.dashboard].flatMap(
      (issue) => (issue ? itemRef(itemAt(issue)) : []),
    ),
  };
}

/** A cause can quote GitHub, and GitHub others. Escaped, no backtick of theirs can end the block. */
function jsonBlock(json: string): string {
  return `\`\`\`json\n${json.replace(/`{3,}/g, (run) => '\\u0060'.repeat(run.length))}\n\`\`\``;
}

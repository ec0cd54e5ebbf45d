/** From the supervisor's files and the poll's to settings that agree with each other. */
import { inScope, sameItem } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import type { AgentSettings, DailyCaps } from './agent.js';
import { itemAt, type IssueAddress } from './fields.js';
import { describeProblems, refuseIfAny, type Problem, type SettingsFile } from './file.js';
import { notInPoolsFile } from './named-pools.js';
import { parseFile, unknownKeys } from './parse.js';
import { findPool } from './pools.js';
import { botIsOperator } from './read-config.js';
import type { GivenSettings, SupervisorPart } from './settings.js';
import { usageSchema } from './side-files.js';
import {
  limitKeys,
  PAGE,
  supervisorSchema,
  type SupervisorConfig,
  type WrittenSupervisor,
} from './supervisor.js';
import { unsetOptions } from './unset.js';

export interface SupervisorFiles {
  config: SettingsFile;
  supervisor: SettingsFile;
  usage?: SettingsFile;
}

export function readSupervisorPart(
  files: SupervisorFiles,
  poll: GivenSettings,
): SupervisorPart & Pick<GivenSettings, 'warnings'> {
  if (poll.config.bot === undefined) {
    throw new Mistake(`${files.config.locate(['bot'])}: is missing; the supervisor needs the bot's login`);
  }

  const strangers = unknownKeys(files.supervisor.data, supervisorSchema);
  const { $schema, ...given } = parseFile(files.supervisor, supervisorSchema, {
    neverNull: Object.keys(limitKeys),
    alsoSay: strangers,
  });
  const supervisor = withPage(given, poll.config.page);
  const { agent } = supervisor;
  refuseIfAny(files.supervisor, [
    ...releaseProblems(supervisor),
    ...sharedIssueProblems(supervisor),
    ...(agent ? agentProblems(agent, poll) : []),
  ]);

  const doubts = [...strangers, ...(agent ? idleCaps(agent) : [])];
  const usage = files.usage && parseFile(files.usage, usageSchema);
  const written = { config: files.config.data, supervisor: files.supervisor.data };
  return {
    supervisor,
    usage,
    unset: unsetOptions({ ...poll, supervisor, usage }, written),
    warnings: [...poll.warnings, ...describeProblems(files.supervisor, doubts)],
  };
}

/** Until there is a page, what is meant for it is off. */
function withPage({ nudges, dashboard, ...rest }: WrittenSupervisor, page?: IssueAddress): SupervisorConfig {
  const issue = nudges.issue === PAGE ? page : nudges.issue;
  return {
    ...rest,
    nudges: { ...nudges, issue, enabled: nudges.enabled && issue !== undefined },
    dashboard: dashboard === PAGE ? page : dashboard,
    lacksPage: !page && (dashboard === PAGE || (nudges.enabled && nudges.issue === PAGE)),
  };
}

function releaseProblems(supervisor: SupervisorConfig): Problem[] {
  const together = ['releaseRepository', 'wrapperRepository', 'wrapperPath'] as const;
  const given = [...together, 'releaseTrainWorkflow' as const].find((key) => supervisor[key] !== undefined);
  if (!given) return [];
  return together
    .filter((key) => supervisor[key] === undefined)
    .map((key) => ({ path: [key], message: `is missing, and ${given} needs it` }));
}

/** The bodies of the state and dashboard issues are overwritten, so each needs an issue of its own. */
function sharedIssueProblems({ agent, dashboard }: SupervisorConfig): Problem[] {
  const issues: Record<string, IssueAddress | undefined> = {
    'agent.requests': agent?.requests,
    'agent.log': agent?.log,
    'agent.state': agent?.state,
    dashboard,
  };
  const mustDiffer = [
    ['agent.state', 'agent.requests'],
    ['agent.state', 'agent.log'],
    ['dashboard', 'agent.state'],
  ] as const;
  return mustDiffer.flatMap(([key, otherKey]) => {
    const [issue, other] = [issues[key], issues[otherKey]];
    if (!issue || !other || !sameItem(itemAt(issue), itemAt(other))) return [];
    return { path: key.split('.'), message: `is the same issue as ${otherKey}; it needs one of its own` };
  });
}

function agentProblems(agent: AgentSettings, { config, pools }: GivenSettings): Problem[] {
  const problems: Problem[] = [];
  const add = (key: string, message: string): void => {
    problems.push({ path: ['agent', ...key.split('.')], message });
  };

  // Health needs no pools file. The steps that start the agent do, and say so themselves.
  if (Object.keys(pools).length > 0 && !findPool(pools, agent.pool))
    add('pool', notInPoolsFile(agent.pool, pools));
  for (const [key, repository] of Object.entries({
    tracker: agent.tracker,
    state: agent.state?.repository,
  })) {
    if (repository && !inScope(repository, config.follow)) add(key, `${repository} is not in follow`);
  }
  if (agent.kinds.length > 0 && !config.dispatchWorkflow)
    add('kinds', 'needs dispatchWorkflow in agent-board.json');
  const sameAccount = botIsOperator(config);
  if (sameAccount && agent.dailyCaps.remove_needs_human > 0) add('dailyCaps.remove_needs_human', sameAccount);
  return problems;
}

const CAPS_THAT_NEED: [keyof DailyCaps, keyof AgentSettings][] = [
  ['create_issue', 'tracker'],
  ['file_bug', 'tracker'],
  ['replace_state', 'state'],
  ['status_update', 'project'],
];

function idleCaps(agent: AgentSettings): Problem[] {
  return CAPS_THAT_NEED.filter(([cap, key]) => agent.dailyCaps[cap] > 0 && agent[key] === undefined).map(
    ([cap, key]) => ({ path: ['agent', 'dailyCaps', cap], message: `has no effect without agent.${key}` }),
  );
}

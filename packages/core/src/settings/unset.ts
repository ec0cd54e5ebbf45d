/** Which of the options that the files leave out are worth naming: those that would work, and do something, here. */
import { isApp } from '../model/account.js';
import { isOperator } from '../model/operators.js';
import type { AgentSettings } from './agent.js';
import type { Config } from './config.js';
import { everyValue } from './overrides.js';
import { valueAt } from './parse.js';
import { mentionsIn } from './people.js';
import { usageSourceOf } from './routing.js';
import type { GivenSettings, SupervisorPart } from './settings.js';

type SetUp = GivenSettings & Omit<SupervisorPart, 'unset'>;
type Condition = (setUp: SetUp) => unknown;

const always: Condition = () => true;

function all(...conditions: Condition[]): Condition {
  return (setUp) => conditions.every((holds) => holds(setUp));
}

function any(...conditions: Condition[]): Condition {
  return (setUp) => conditions.some((holds) => holds(setUp));
}

const namesSnapshot: Condition = ({ config: { pace } }) => pace && usageSourceOf(pace);

/** It reads something that only the original's other programs write. There, an option that was dropped must show. */
const isOriginal = any(
  namesSnapshot,
  ({ usage, supervisor }) => usage ?? supervisor.schedulerJob ?? supervisor.releaseRepository,
  ({ supervisor }) => supervisor.agent?.passConfig,
);

const hasPools: Condition = ({ pools }) => Object.keys(pools).length > 0;
const startsRuns: Condition = ({ config }) => config.dispatchWorkflow;
const choosesPools = all(startsRuns, any(hasPools, isOriginal));
const startsRounds = any(startsRuns, ({ config }) => mentionsIn(agentLists(config)).length > 0);
const hasOwnBot: Condition = ({ config }) => !isOperator(config.bot, config);
const hasUserBot: Condition = ({ config: { bot } }) => bot && !isApp(bot);

const opensAsOperator: Condition = ({ config }) =>
  isOperator(config.bot, config) ||
  agentLists(config).some(({ agents }) => agents.some(({ author }) => isOperator(author, config)));

function agentLists(config: Config): Pick<Config, 'agents'>[] {
  return everyValue(config).map(({ agents = [] }) => ({ agents }));
}

/** Each with when it is named. An option whose use the settings cannot show, such as `approvers`, is not here. */
export const POLL_OPTIONS: Record<string, Condition> = {
  mergeAuthors: isOriginal,
  toilFixPool: isOriginal,
  conflictFixPool: isOriginal,
  kindPools: choosesPools,
  mergeQueue: isOriginal,
  continuation: isOriginal,
  diagnosticPool: isOriginal,
  operatorComments: all(isOriginal, hasOwnBot),
  notifications: all(isOriginal, hasUserBot),
  brokerOutage: all(startsRuns, ({ supervisor }) => supervisor.probeWorkflow),
  operatorAnswers: all(startsRounds, hasOwnBot),
  rebaseRounds: startsRounds,
  // A snapshot that nobody writes would hold every pool.
  pace: ({ usage, pools }) => usage ?? Object.values(pools).some(({ weeklyUsd }) => weeklyUsd),
  lockCollaboratorItems: all(isOriginal, hasUserBot),
  repositoriesPerPass: isOriginal,
  fixPools: all(choosesPools, ({ config }) => !config.kindPools.fix),
  reviewWorkflow: isOriginal,
  dispatchWorkflow: any(hasPools, isOriginal),
  generatedBy: isOriginal,
  selfApprove: opensAsOperator,
  agents: always,
  maxRunsPerDay: startsRounds,
  notify: always,
  rerunFlaky: always,
  waitForBase: startsRounds,
  distrustEmptyChecks: always,
  'epics.repository': isOriginal,
};

const hasAgent: Condition = ({ supervisor }) => supervisor.agent;

/** The agent's other keys call for it, or the installation is the original's. */
function agentNeeds(holds: (agent: AgentSettings) => boolean): Condition {
  return (setUp) => setUp.supervisor.agent && (holds(setUp.supervisor.agent) || isOriginal(setUp));
}

export const SUPERVISOR_OPTIONS: Record<string, Condition> = {
  agent: any(hasPools, isOriginal),
  schedulerJob: isOriginal,
  releaseRepository: isOriginal,
  probeWorkflow: any(isOriginal, ({ config }) => config.brokerOutage),
  loops: always,
  nudges: always,
  dashboard: always,
  'agent.kinds': all(startsRuns, hasAgent),
  'agent.maxDispatchesPerPass': agentNeeds(({ kinds }) => kinds.length > 0),
  'agent.maxDispatchesPerDay': agentNeeds(({ kinds }) => kinds.length > 0),
  'agent.dailyCaps': hasAgent,
  'agent.state': agentNeeds(({ dailyCaps }) => dailyCaps.replace_state > 0),
  'agent.tracker': agentNeeds(({ dailyCaps }) => dailyCaps.create_issue + dailyCaps.file_bug > 0),
  'agent.project': agentNeeds(({ dailyCaps }) => dailyCaps.status_update > 0),
  'agent.profile': all(hasAgent, isOriginal),
  'agent.skipUnchangedFailures': hasAgent,
  'agent.passConfig': all(hasAgent, isOriginal),
};

/** Takes the files as written too: a key that says `false` or `[]` has been confirmed off, and is not named. */
export function unsetOptions(setUp: SetUp, written: { config: unknown; supervisor: unknown }): string[] {
  const leftOut = (options: Record<string, Condition>, places: unknown[]): string[] =>
    Object.entries(options).flatMap(([name, serves]) =>
      places.every((data) => valueAt(data, name.split('.')) == null) && serves(setUp) ? name : [],
    );
  const overrides: unknown[] = Object.values(valueAt(written.config, ['repositories']) ?? {});
  return [
    ...leftOut(POLL_OPTIONS, [written.config, ...overrides]),
    ...leftOut(SUPERVISOR_OPTIONS, [written.supervisor]),
    ...(!setUp.usage && namesSnapshot(setUp) ? ['usage-config'] : []),
  ];
}

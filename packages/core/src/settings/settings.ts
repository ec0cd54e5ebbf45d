/** Everything that a step was configured with, read and checked against itself. */
import type { Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import type { AgentSettings } from './agent.js';
import type { Config, ConfigWithBot, FleetConfig } from './config.js';
import type { FixBounds } from './fix-bounds.js';
import type { Pools } from './pools.js';
import type { UsageSettings } from './side-files.js';
import type { SupervisorConfig } from './supervisor.js';
import type { Teams } from './teams.js';

/** What agent-board.json, a step's inputs, the pools file and the fix bounds say. It may not name the bot yet. */
export interface GivenSettings {
  config: Config;
  pools: Pools;
  /** Every pool that a setting names for any repository, in name order. */
  namedPools: string[];
  fixBounds: FixBounds;
  /** Where the supervisor's agent runs. It is set only where that agent is on, and charges are counted. */
  supervisorAgent?: { workflow: string; pool?: string };
  warnings: string[];
}

export interface Settings extends Omit<GivenSettings, 'config'> {
  /** It lacks the keys that `repositories` can override. Those are in `for(repository).config`. */
  config: FleetConfig;
  /** The general config, and then each override's: to ask whether something is on anywhere. */
  configs: readonly [ConfigWithBot, ...ConfigWithBot[]];
  /** The teams that were read when the step began. Ask `membersOf`. */
  teams: Teams;
  /** The files and folders that hold the settings, and their repository where it is known. */
  ownFiles: { repository?: Repository; paths: string[] };
  /** The poll's own workflow, whose runs say nothing about a head. */
  pollWorkflow?: { repository: Repository; file: string };
  hasMentionToken: boolean;
  /** The step writes with a workflow's own token, whose enqueues start no checks. */
  appliesAsWorkflow: boolean;
  /** The settings in force in one repository. Decide about an item only with these. */
  for(repository: Repository): RepositorySettings;
}

export interface RepositorySettings extends Settings {
  config: ConfigWithBot;
}

/** What the supervisor's files add. */
export interface SupervisorPart {
  supervisor: SupervisorConfig;
  usage: UsageSettings | undefined;
  /** The names of the options that the files leave out and that would do something, for the `unset` check. */
  unset: string[];
}

export type SupervisorSettings = Settings & SupervisorPart;

/** What a dispatched run needs: two keys of supervisor.json, and its limits. Agents can be run with no supervisor. */
export interface RunPart {
  implementBranchPrefix: string;
  agentPool?: string;
  /** With every key. Other steps read only the repositories and the branches. */
  fixBounds: FixBounds;
}

export type RunSettings = RepositorySettings & RunPart;

export function agentOf({ supervisor }: SupervisorPart): AgentSettings {
  if (supervisor.agent) return supervisor.agent;
  throw new Mistake(
    `This step needs the agent, and the agent is off: ${AGENT_OFF}. Set agent.requests and agent.log.`,
  );
}

export const AGENT_OFF = 'the requests and log issues are not configured';

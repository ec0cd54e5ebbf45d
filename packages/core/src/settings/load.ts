/** Finds a step's settings files, reads them in one go, and checks them against each other. */
import { posix } from 'node:path';
import * as z from 'zod';
import { ACTIONS_BOT, sameAccount, type Login } from '../model/account.js';
import type { Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { workflowPath } from '../model/run.js';
import type { Clock } from '../model/time.js';
import type { ConfigInputs } from './config.js';
import { workflowFile } from './fields.js';
import { jsonFile, keyName, tomlFile, type KeyPath, type SettingsFile } from './file.js';
import { boundsSchema } from './fix-bounds.js';
import { configFor, everyConfig } from './overrides.js';
import { parseFile } from './parse.js';
import { readPollSettings, withBot } from './read-config.js';
import { readSupervisorPart } from './read-supervisor.js';
import type { GivenSettings, RunPart, Settings, SupervisorPart } from './settings.js';
import { passSchema, sessionSchema, type PassSettings, type SessionSettings } from './side-files.js';
import { bytesOf, type Contents, type SettingsSource } from './sources.js';
import { countsCharges } from './spend.js';
import { supervisorSchema } from './supervisor.js';
import { withTeams, type Teams } from './teams.js';

export const SETTINGS_FOLDER = '.github/agent-board';

export const DEFAULT_PATHS = {
  config: `${SETTINGS_FOLDER}/agent-board.json`,
  supervisorConfig: `${SETTINGS_FOLDER}/supervisor.json`,
  pools: `${SETTINGS_FOLDER}/pools.json`,
};

/** A path that is given must exist. One that is left out is its default, which may be absent. */
export interface SettingsPaths {
  config?: string;
  pools?: string;
  fixBounds?: string[];
  supervisorConfig?: string;
  usageConfig?: string;
}

export interface SettingsOptions extends SettingsPaths {
  inputs?: ConfigInputs;
  mentionToken?: string;
  /** The poll's workflow file, in the calling repository. */
  pollWorkflow?: string;
}

/** Who asks for settings, and when. */
export interface SettingsReader {
  files: SettingsSource;
  clock: Pick<Clock, 'now'>;
  /** The calling repository. A terminal may have none. */
  repository?: Repository;
}

/** What some steps read beside the poll's settings. No fault in it can stop a step that has no use for it. */
export interface SettingsPart<Added> {
  paths?(options: SettingsPaths): string[];
  read(contents: Contents, options: SettingsPaths, given: GivenSettings, config: SettingsFile): Added;
}

export const POLL_ONLY: SettingsPart<object> = { read: () => ({}) };

export const WITH_SUPERVISOR: SettingsPart<SupervisorPart> = {
  paths: ({ usageConfig }) => (usageConfig ? [usageConfig] : []),
  read(contents, { supervisorConfig, usageConfig }, given, config) {
    const supervisor = jsonOrEmpty(contents, supervisorConfig, DEFAULT_PATHS.supervisorConfig);
    const usage = usageConfig ? jsonFile(usageConfig, bytesOf(contents, usageConfig)) : undefined;
    return readSupervisorPart({ config, supervisor, usage }, given);
  },
};

const runKeys = supervisorSchema
  .pick({ implementBranchPrefix: true })
  .extend({ agent: z.object({ pool: z.string().optional() }).optional() });

export const WITH_RUN_KEYS: SettingsPart<RunPart> = {
  read(contents, { supervisorConfig, fixBounds: paths = [] }) {
    const file = jsonOrEmpty(contents, supervisorConfig, DEFAULT_PATHS.supervisorConfig);
    const { implementBranchPrefix, agent } = parseFile(file, runKeys);
    const fixBounds = paths.map((path) => parseFile(tomlFile(path, bytesOf(contents, path)), boundsSchema));
    return { implementBranchPrefix, agentPool: agent?.pool, fixBounds };
  },
};

export async function load<Added>(
  { files, clock, repository }: SettingsReader,
  options: SettingsOptions,
  part: SettingsPart<Added>,
): Promise<GivenSettings & Added> {
  const { config: configPath, pools: poolsPath, fixBounds = [], inputs } = options;
  const paths = [configPath ?? DEFAULT_PATHS.config, poolsPath ?? DEFAULT_PATHS.pools, ...fixBounds];
  const supervisorPath = options.supervisorConfig ?? DEFAULT_PATHS.supervisorConfig;
  const contents = await files.read([
    ...new Set([...paths, supervisorPath, ...(part.paths?.(options) ?? [])]),
  ]);
  const config = jsonOrEmpty(contents, configPath, DEFAULT_PATHS.config);
  const pollFiles = {
    config,
    pools: json(contents, poolsPath, DEFAULT_PATHS.pools),
    fixBounds: fixBounds.map((path) => tomlFile(path, bytesOf(contents, path))),
  };
  const given = readPollSettings(pollFiles, { inputs, repository }, clock.now());
  const supervisorAgent = countsCharges(given.config) ? supervisorAgentIn(contents, options) : undefined;
  return { ...given, supervisorAgent, ...part.read(contents, options, given, config) };
}

const agentKeys = z.object({
  supervisorWorkflow: workflowFile.optional(),
  agent: z.object({ requests: z.unknown().optional(), pool: z.string().optional() }).optional(),
});

/** For a step that counts charges whether or not a limit asks for it. */
export const WITH_SUPERVISOR_AGENT: SettingsPart<Pick<GivenSettings, 'supervisorAgent'>> = {
  read: (contents, options) => ({ supervisorAgent: supervisorAgentIn(contents, options) }),
};

function supervisorAgentIn(
  contents: Contents,
  { supervisorConfig }: SettingsPaths,
): GivenSettings['supervisorAgent'] {
  const file = jsonOrEmpty(contents, supervisorConfig, DEFAULT_PATHS.supervisorConfig);
  const { supervisorWorkflow: workflow, agent } = parseFile(file, agentKeys);
  return workflow && agent?.requests ? { workflow, pool: agent.pool } : undefined;
}

interface StepFacts {
  bot: Login;
  repository?: Repository;
  applies?: boolean;
  teams?: Teams;
}

/** Completes what was loaded with what only the step knows: who the bot is, who is in the teams, and where it runs. */
export function complete<Given extends GivenSettings & Partial<SupervisorPart>>(
  given: Given,
  options: SettingsOptions,
  { bot, repository, applies = false, teams = {} }: StepFacts,
): Given & Settings {
  const { config, pools, fixBounds = [], supervisorConfig, mentionToken } = options;
  const file = given.supervisor?.pollWorkflow ?? options.pollWorkflow;
  const home = given.supervisor ? given.config.dispatchRepo : repository;
  // The workflow's inputs are settings too, and they say which files hold the rest.
  const named = [config, pools, ...fixBounds, supervisorConfig, file && workflowPath(file)];
  const paths = [SETTINGS_FOLDER, ...named.flatMap((path) => (path ? posix.normalize(path) : []))];
  const general = withTeams(withBot(given.config, bot), teams);
  const settings: Given & Settings = {
    ...given,
    config: general,
    configs: everyConfig(general),
    teams,
    ownFiles: { repository, paths },
    pollWorkflow: home && file ? { repository: home, file } : undefined,
    hasMentionToken: mentionToken !== undefined,
    appliesAsWorkflow: applies && sameAccount(bot, ACTIONS_BOT),
    for: (name) => ({ ...settings, config: configFor(general, name) }),
  };
  return settings;
}

/** Refuses a session that is not enabled. */
export async function loadSession(source: SettingsSource, path: string): Promise<SessionSettings> {
  const file = jsonFile(path, bytesOf(await source.read([path]), path));
  const session = parseFile(file, sessionSchema);
  if (!session.enabled) throw new Mistake(`${file.locate(['enabled'])}: is false, so no session starts`);
  return session;
}

export async function loadPassSettings(source: SettingsSource, path: string): Promise<PassSettings> {
  return parseFile(jsonFile(path, bytesOf(await source.read([path]), path)), passSchema);
}

/** The given path, or else the default if it exists. */
function json(contents: Contents, given: string | undefined, fallback: string): SettingsFile | undefined {
  if (given === undefined && contents.get(fallback) === null) return undefined;
  return jsonFile(given ?? fallback, bytesOf(contents, given ?? fallback));
}

function jsonOrEmpty(contents: Contents, given: string | undefined, fallback: string): SettingsFile {
  const locate = (key: KeyPath): string => `${fallback} (no such file): ${keyName(key)}`;
  return json(contents, given, fallback) ?? { data: {}, locate };
}

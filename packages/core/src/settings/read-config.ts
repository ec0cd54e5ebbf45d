/** From agent-board.json, a step's inputs and the pools file to settings that agree with each other. */
import { hostedAgentNamed, sameAccount, type Login } from '../model/account.js';
import { firstNamed, type Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { isOperator, type HasOperators } from '../model/operators.js';
import type { Instant } from '../model/time.js';
import { configSchema, type Config, type ConfigInputs, type ConfigWithBot } from './config.js';
import {
  describeProblems,
  keyName,
  refuseIfAny,
  type KeyPath,
  type Problem,
  type SettingsFile,
} from './file.js';
import { reachSchema } from './fix-bounds.js';
import { laneProblems } from './lanes.js';
import {
  namedPools,
  overrideProblems,
  tierProblems,
  unlistedPools,
  untieredProblems,
} from './named-pools.js';
import { everyValue, mapValues, problemsEverywhere, readOverrides } from './overrides.js';
import { isObject, parseFile, unknownKeys, valueAt, withoutNulls } from './parse.js';
import { poolsSchema, type Pools } from './pools.js';
import type { GivenSettings } from './settings.js';
import { runsWithNoBudget, unboundedPools } from './spend.js';

export interface PollFiles {
  /** Where the default file is absent, one with no keys. */
  config: SettingsFile;
  pools?: SettingsFile;
  fixBounds: SettingsFile[];
}

export interface Caller {
  inputs?: ConfigInputs;
  /** The calling repository. A terminal may have none. */
  repository?: Repository;
}

export function readPollSettings(files: PollFiles, caller: Caller, now: Instant): GivenSettings {
  const file = withInputs(files.config, caller.inputs ?? {});
  const config = readConfig(file, files.config, caller);
  const { pools, warnings } = files.pools ? readPools(files.pools) : { pools: {}, warnings: [] };

  if (files.pools)
    refuseIfAny(files.pools, [...untieredProblems(config, pools), ...unboundedPools(config, pools)]);
  refuseIfAny(file, [
    ...problemsEverywhere(config, (one) => [
      ...roleProblems(one),
      ...laneProblems(one),
      ...tierProblems(one, pools),
      ...runsWithNoBudget(one, pools),
    ]),
    ...overrideProblems(config, pools, now),
  ]);
  const unlisted = problemsEverywhere(config, (one) => unlistedPools(one, pools));
  return {
    config,
    pools,
    namedPools: namedPools(config, pools),
    fixBounds: files.fixBounds.map((bounds) => parseFile(bounds, reachSchema)),
    warnings: [...describeProblems(file, unlisted), ...warnings],
  };
}

/** For a bot that was taken from the token: the checks that depend on who it is. */
export function withBot(config: Config, bot: Login): ConfigWithBot {
  const settled = { ...config, bot };
  refuseIfAny(
    { data: settled, locate: (path) => `The setting ${keyName(path)}` },
    problemsEverywhere(settled, roleProblems),
  );
  return settled;
}

export function botIsOperator(config: HasOperators): string | undefined {
  if (!isOperator(config.bot, config)) return undefined;
  return `needs a bot that is not the operator, ${config.bot ?? ''}, or their words cannot be told apart`;
}

/** The inputs lie under the file's keys, and a fault in one is put down to the input. */
function withInputs(file: SettingsFile, inputs: ConfigInputs): SettingsFile {
  const own = withoutNulls(file.data);
  if (!isObject(own)) return file;
  const given = Object.entries(inputs).filter(([key, value]: [string, string | string[] | undefined]) => {
    return value !== undefined && value.length > 0 && !(key in own);
  });
  const locate = (path: KeyPath): string => {
    const input = given.find(([key]) => key === path[0])?.[0];
    return input ? `The input ${inputName(input)}` : file.locate(path);
  };
  return { data: { ...Object.fromEntries(given), ...own }, locate };
}

function inputName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** `written` is the file without the inputs, and with its nulls. */
function readConfig(
  file: SettingsFile,
  written: SettingsFile,
  { repository: caller, inputs = {} }: Caller,
): Config {
  const parsed = parseFile(file, configSchema);
  const { $schema, board, decisions, coordinator, source, branch, operator: operators, ...settings } = parsed;
  const { dispatchWorkflow } = settings;
  const home = caller ?? settings.dispatchRepo;
  const follow = settings.follow ?? (home === undefined ? undefined : [home]);
  // With no workflow nothing is dispatched, so a preview from a terminal need not say where.
  const anyFollowed = dispatchWorkflow ? undefined : firstNamed(follow ?? []);
  const dispatchRepo = settings.dispatchRepo ?? caller ?? anyFollowed;
  const repositories = readOverrides(written);
  if (operators && follow && dispatchRepo)
    return withMachines(
      withHostedAgents({ ...settings, operators, follow, dispatchRepo, repositories, machines: [] }),
    );

  const missing = (key: keyof ConfigInputs, what: string): Problem => {
    // A step passes each input that it has, given or not.
    const where = key in inputs ? `, in this file or with the ${inputName(key)} input or flag` : '';
    return { path: [key], message: `is missing; name ${what}${where}` };
  };
  const problems: Problem[] = [];
  if (!operators) problems.push(missing('operator', 'the person who approves'));
  if (!follow) problems.push(missing('follow', 'the repositories to follow'));
  else if (!dispatchRepo) problems.push(missing('dispatchRepo', 'the repository where runs start'));
  throw new Mistake(describeProblems(file, problems).join('\n'));
}

/** Among the authors to follow, `Claude` and `Codex` are GitHub's hosted agents, unless that is one of our own logins. */
function withHostedAgents(config: Config): Config {
  const meant = (name: Login): Login =>
    isOperator(name, config) || sameAccount(name, config.bot) ? name : (hostedAgentNamed(name) ?? name);
  return mapValues(config, ({ agents, mergeAuthors }) => ({
    ...(agents && {
      agents: agents.map((agent) => ({ ...agent, author: agent.author && meant(agent.author) })),
    }),
    ...(mergeAuthors && { mergeAuthors: mergeAuthors.map(meant) }),
  }));
}

/** Otherwise an agent's account would count as a person, and could approve, wherever `agents` leaves it out. */
function withMachines(config: Config): Config {
  const agents = everyValue(config).flatMap((values) => values.agents ?? []);
  return {
    ...config,
    machines: agents.filter(({ branches }) => branches.length === 0).flatMap(({ author }) => author ?? []),
  };
}

function roleProblems(config: Config): Problem[] {
  const message = botIsOperator(config);
  const needOwnBot = ['operatorAnswers', 'operatorComments'].filter((key) => valueAt(config, [key]));
  const peers = (config.notifications?.peers ?? []).flatMap(({ login }, index) => {
    const role = isOperator(login, config) ? 'operator' : sameAccount(login, config.bot) && 'bot';
    const path = ['notifications', 'peers', index, 'login'];
    return role ? { path, message: `${login} is the ${role}, and cannot be a peer` } : [];
  });
  return [...(message ? needOwnBot.map((key) => ({ path: [key], message })) : []), ...peers];
}

function readPools(file: SettingsFile): { pools: Pools; warnings: string[] } {
  // Every other key at the top is a pool's name.
  const data = isObject(file.data) ? { ...file.data, $schema: undefined } : file.data;
  const pools = parseFile({ ...file, data }, poolsSchema);
  const strangers = Object.keys(pools).flatMap((name) =>
    unknownKeys(valueAt(data, [name]), poolsSchema.valueType, [name]),
  );
  return { pools, warnings: describeProblems(file, strangers) };
}

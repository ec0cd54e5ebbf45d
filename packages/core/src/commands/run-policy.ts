/** What compose and deliver both read before they look at a dispatched run's item. */
import { posix } from 'node:path';
import * as z from 'zod';
import type { ConfigInputs } from '../config/board.js';
import { repository as repositoryName } from '../config/fields.js';
import { readInput } from '../config/input.js';
import { jsonFile } from '../config/json.js';
import { parseFile } from '../config/parse.js';
import type { Pools } from '../config/pools.js';
import { withBot } from '../config/read-board.js';
import { supervisorSchema } from '../config/supervisor.js';
import type { Assignment, DeliveredKind, Policy } from '../delivery/rules/run.js';
import { readRepository } from '../github/repositories.js';
import { Mistake } from '../model/mistake.js';
import { botOf } from './bot.js';
import type { Context } from './context.js';
import { DEFAULT_PATHS, loadPollSettings, type SupervisorPaths } from './settings.js';

export interface RunOptions extends SupervisorPaths {
  kind: DeliveredKind;
  repo: string;
  item: number;
  inputs?: ConfigInputs;
}

export async function loadRun(
  context: Context,
  options: RunOptions,
): Promise<{ assignment: Assignment; policy: Policy; pools: Pools; agentPool?: string }> {
  const { github, clock, log, repository, run } = context;
  const {
    kind,
    repo,
    item,
    config: configPath,
    supervisorConfig,
    pools: poolsPath,
    fixBounds: boundsPaths = [],
  } = options;
  if (!repository || !run) {
    throw new Mistake(
      'GITHUB_REPOSITORY and GITHUB_RUN_ID must be set, as this step is part of a workflow run.',
    );
  }
  const target = { repository: readInput('repo', repo, repositoryName), number: item };

  const { config, pools, fixBounds, warnings } = await loadPollSettings(
    context.settings,
    { ...options, repository },
    clock.now(),
  );
  for (const warning of warnings) log.warn(warning);
  const settings = [configPath, supervisorConfig, poolsPath, ...boundsPaths].flatMap((path) =>
    path ? posix.normalize(path) : [],
  );
  const { implementBranchPrefix, agent } = await readSupervisorKeys(context, supervisorConfig);
  const policy = {
    config: withBot(config, await botOf(context, config.bot)),
    fixBounds,
    implementBranchPrefix,
    home: { repository, settings, isPrivate: (await readRepository(github, repository)).isPrivate },
  };
  return {
    assignment: { kind, item: target, run },
    policy,
    pools,
    agentPool: agent?.pool,
  };
}

/** The two keys of the supervisor's that a run needs. Agents can be run with no supervisor. */
const supervisorKeys = supervisorSchema
  .pick({ implementBranchPrefix: true })
  .extend({ agent: z.object({ pool: z.string().optional() }).optional() });

async function readSupervisorKeys(
  { settings }: Context,
  given: string | undefined,
): Promise<z.output<typeof supervisorKeys>> {
  const path = given ?? DEFAULT_PATHS.supervisorConfig;
  const bytes = (await settings.read([path])).get(path);
  if (!bytes && given) throw new Mistake(`${path}: there is no such file`);
  return bytes ? parseFile(jsonFile(path, bytes), supervisorKeys) : supervisorKeys.parse({});
}

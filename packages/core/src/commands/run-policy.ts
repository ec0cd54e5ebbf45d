/** What compose and deliver both read before they look at a dispatched run's item. */
import { posix } from 'node:path';
import * as z from 'zod';
import type { Context } from '../context.js';
import { readRepository } from '../github/repositories/repositories.js';
import { Mistake } from '../model/mistake.js';
import type { Assignment, DeliveredKind, Policy } from '../runs/rules/assignment.js';
import type { ConfigInputs } from '../settings/config.js';
import { readInput, repository as repositoryName } from '../settings/fields.js';
import { jsonFile } from '../settings/file.js';
import { DEFAULT_PATHS, loadPollSettings, type SupervisorPaths } from '../settings/load.js';
import { parseFile } from '../settings/parse.js';
import type { Pools } from '../settings/pools.js';
import { withBot } from '../settings/read-config.js';
import { supervisorSchema } from '../settings/supervisor.js';
import { botOf } from './bot.js';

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
